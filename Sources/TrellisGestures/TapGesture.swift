import Foundation
import TrellisCore

/// One click, or several in quick succession.
public struct TapGesture {
  /// How many clicks it takes.
  public var count: Int

  /// Creates the gesture. A count of less than one is taken as one.
  public init(count: Int = 1) {
    self.count = count
  }
}

extension TapGesture: Gesture {
  public var body: Never { noBody(Self.self) }

  public func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Void> {
    SpatialTapGesture(count: count, coordinateSpace: CoordinateSpace.global)._advance(node, by: event).map { _ in }
  }
}

/// One click, or several in quick succession, and where the last was.
public struct SpatialTapGesture {
  /// Where a click was.
  public struct Value: Equatable, Sendable {
    public var location: CGPoint
  }

  /// How many clicks it takes.
  public var count: Int
  /// What the location is measured from.
  public var coordinateSpace: CoordinateSpace

  /// Creates the gesture. A count of less than one is taken as one.
  @_disfavoredOverload
  public init(count: Int = 1, coordinateSpace: CoordinateSpace = .local) {
    self.count = count
    self.coordinateSpace = coordinateSpace
  }

  /// Creates the gesture. A count of less than one is taken as one.
  public init(count: Int = 1, coordinateSpace: some CoordinateSpaceProtocol) {
    self.init(count: count, coordinateSpace: coordinateSpace.coordinateSpace)
  }
}

extension SpatialTapGesture: Gesture {
  private struct Progress {
    let start: CGPoint
    let presses: Int
  }

  public var body: Never { noBody(Self.self) }

  public func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Value> {
    if event.kind == .down {
      node[Progress.self] = Progress(start: event.location, presses: (node[Progress.self]?.presses ?? 0) + 1)
    }
    guard let progress = node[Progress.self], event.kind != .timeout,
      event.location.distance(from: progress.start) < _GestureEvent.slop
    else { return _GestureOutcome(.failed) }
    guard event.kind == .up, progress.presses >= count else { return _GestureOutcome(.possible(nil)) }
    return _GestureOutcome(.ended(Value(location: node.site.convert(event.location, to: coordinateSpace))))
  }
}

extension View {
  /// Calls `action` when what the view draws is clicked some number of times.
  nonisolated public func onTapGesture(count: Int, perform action: @escaping () -> Void) -> some View {
    gesture(TapGesture(count: count).onEnded(action))
  }

  /// Calls `action` with the place at which the view is clicked.
  @_disfavoredOverload
  nonisolated public func onTapGesture(
    count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform action: @escaping (CGPoint) -> Void
  ) -> some View {
    gesture(SpatialTapGesture(count: count, coordinateSpace: coordinateSpace).onEnded { action($0.location) })
  }

  /// Calls `action` with the place at which the view is clicked.
  nonisolated public func onTapGesture(
    count: Int = 1, coordinateSpace: some CoordinateSpaceProtocol, perform action: @escaping (CGPoint) -> Void
  ) -> some View {
    onTapGesture(count: count, coordinateSpace: coordinateSpace.coordinateSpace, perform: action)
  }
}
