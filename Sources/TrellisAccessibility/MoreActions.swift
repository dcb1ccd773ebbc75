import Foundation
import TrellisCore

/// A request to zoom a view.
public struct AccessibilityZoomGestureAction: Sendable {
  public enum Direction: Hashable, Sendable {
    case zoomIn, zoomOut
  }

  public let direction: Direction
  /// The centre of the view, since no pointer is involved.
  public let location: UnitPoint = .center
  /// The same, in points from the view's top-left corner.
  public let point: CGPoint
}

/// How a touch screen's reader passes touches on.
public struct AccessibilityDirectTouchOptions: OptionSet, Sendable {
  public static let silentOnTouch: AccessibilityDirectTouchOptions = AccessibilityDirectTouchOptions(rawValue: 1)
  public static let requiresActivation: AccessibilityDirectTouchOptions = AccessibilityDirectTouchOptions(rawValue: 2)

  public let rawValue: UInt

  public init(rawValue: UInt) {
    self.rawValue = rawValue
  }
}

extension View {
  /// Gives the view the actions `scroll top`, `scroll leading`, `scroll bottom` and `scroll trailing`.
  nonisolated public func accessibilityScrollAction(_ handler: @escaping (Edge) -> Void) -> some View {
    let kinds: [AccessibilityActionKind] = Edge.allCases.map {
      AccessibilityActionKind(named: Text(verbatim: "scroll \($0)"))
    }
    return accessibilityActions(kinds) { kind in kinds.firstIndex(of: kind).map { handler(Edge.allCases[$0]) } }
  }

  /// Gives the view the actions `zoom in` and `zoom out`.
  nonisolated public func accessibilityZoomAction(_ handler: @escaping (AccessibilityZoomGestureAction) -> Void)
    -> some View
  {
    modifier(Zooming(handler: handler))
  }

  /// Gives the view the trait `allowsDirectInteraction`. The options are for a touch screen's reader.
  nonisolated public func accessibilityDirectTouch(
    _ isDirectTouchArea: Bool = true, options: AccessibilityDirectTouchOptions = []
  ) -> some View {
    accessibilityAddTraits(isDirectTouchArea ? .allowsDirectInteraction : [])
  }
}

private struct Zooming {
  let handler: (AccessibilityZoomGestureAction) -> Void
  @State var size: CGSize = .zero
}

extension Zooming: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let kinds: [AccessibilityActionKind] = ["zoom in", "zoom out"].map {
      AccessibilityActionKind(named: Text(verbatim: $0))
    }
    content
      .accessibilityActions(kinds) {
        handler(
          AccessibilityZoomGestureAction(
            direction: $0 == kinds[0] ? .zoomIn : .zoomOut, point: UnitPoint.center.point(in: size)))
      }
      .onGeometryChange(for: CGSize.self, of: \.size) { size = $0 }
  }
}
