import Foundation
import TrellisCore

/// A press that is held still. Its value is true from the press on, and it ends when the time is up.
public struct LongPressGesture {
  /// How long the press must last, in seconds.
  public var minimumDuration: Double
  /// How far the pointer may move meanwhile.
  public var maximumDistance: CGFloat

  /// Creates the gesture. With a duration that is not above zero, it ends at the press.
  public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {
    self.minimumDuration = minimumDuration
    self.maximumDistance = maximumDistance
  }
}

extension LongPressGesture: Gesture {
  public var body: Never { noBody(Self.self) }

  public func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Bool> {
    if event.kind == .down { node[_GestureEvent.self] = event }
    guard let press = node[_GestureEvent.self] else { return _GestureOutcome(.failed) }
    let deadline: Double = press.time + minimumDuration
    guard event.time + 1e-9 < deadline else { return _GestureOutcome(.ended(true)) }
    if event.kind == .up || event.location.distance(from: press.location) > maximumDistance {
      return _GestureOutcome(.failed)
    }
    return _GestureOutcome(.possible(true), deadline: deadline)
  }
}

extension View {
  /// Calls `action` once the view has been pressed for some time, and `onPressingChanged` as the wait starts and stops.
  nonisolated public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
    onPressingChanged: ((Bool) -> Void)? = nil
  ) -> some View {
    gesture(
      LongPressGesture(minimumDuration: minimumDuration, maximumDistance: maximumDistance)
        .onUnderWay { onPressingChanged?($0) }
        .onEnded { _ in action() })
  }

  /// Calls `action` once the view has been pressed for some time, and `pressing` as the wait starts and stops.
  @_disfavoredOverload
  nonisolated public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)?,
    perform action: @escaping () -> Void
  ) -> some View {
    onLongPressGesture(
      minimumDuration: minimumDuration, maximumDistance: maximumDistance, perform: action, onPressingChanged: pressing)
  }
}
