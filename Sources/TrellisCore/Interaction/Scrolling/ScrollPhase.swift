import Foundation
import TrellisGraph

/// What a scroll view is doing.
public enum ScrollPhase: Hashable, Sendable {
  /// It is still.
  case idle
  /// A press has stopped it, and may go on to drag it.
  case tracking
  /// The user is moving it.
  case interacting
  /// It is coming to rest after the user has let go.
  case decelerating
  /// It is on its way to where the app has sent it.
  case animating

  /// Whether it is anything but idle.
  public var isScrolling: Bool { self != .idle }
}

/// The state of a scroll view when its phase changes.
public struct ScrollPhaseChangeContext {
  /// Its sizes and its offset.
  public let geometry: ScrollGeometry
  /// How fast its offset was growing, in points a millisecond, if the user has just let go.
  public let velocity: CGVector?
}

struct ScrollPhaseChange: Equatable {
  /// Counts from one in each scroll view.
  let number: Int
  let old: ScrollPhase
  let new: ScrollPhase
  let velocity: CGVector?
}

extension View {
  /// Calls `action` when the first scroll view in this view starts, stops or changes its way of moving.
  nonisolated public func onScrollPhaseChange(
    _ action: @escaping (_ oldPhase: ScrollPhase, _ newPhase: ScrollPhase) -> Void
  ) -> some View {
    onScrollPhaseChange { old, new, _ in action(old, new) }
  }

  /// Calls `action` with the phases, the geometry and the velocity when the phase of the first scroll view changes.
  nonisolated public func onScrollPhaseChange(
    _ action: @escaping (_ oldPhase: ScrollPhase, _ newPhase: ScrollPhase, _ context: ScrollPhaseChangeContext) -> Void
  ) -> some View {
    modifier(ScrollPhaseAction(action: action))
  }
}

private struct ScrollPhaseAction {
  let action: (ScrollPhase, ScrollPhase, ScrollPhaseChangeContext) -> Void
}

extension ScrollPhaseAction: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    var told: (view: Int, number: Int) = (0, 0)
    context.effect(of: "onScrollPhaseChange") {
      element.firstScrollView.map { ($0, $0.ensuredTravel.phaseChanges.value) }
    } _: { (news: (ScrollElement, [ScrollPhaseChange])?) in
      guard let (view, changes) = news, let geometry = view.query({ view.scrollGeometry }) else { return }
      for change in changes where view.identity != told.view || change.number > told.number {
        told = (view.identity, change.number)
        modifier.value.action(
          change.old, change.new, ScrollPhaseChangeContext(geometry: geometry, velocity: change.velocity))
      }
    }
    return element
  }
}
