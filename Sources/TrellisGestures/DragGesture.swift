import Foundation
import TrellisCore

/// A move of the pointer with the button down.
public struct DragGesture {
  /// Where a drag began and where it is.
  public struct Value: Equatable, Sendable {
    /// How long a drag would coast at its last speed, in seconds.
    private static let coast: CGFloat = 0.25

    /// When this step was, by the host's clock. Only differences mean anything.
    public var time: Date
    public var location: CGPoint
    public var startLocation: CGPoint
    /// In points a second.
    public let velocity: CGSize
    /// Where the view was in the window at the press.
    package let startFrame: CGRect

    /// The way from the start.
    public var translation: CGSize { CGSize(width: location.x - startLocation.x, height: location.y - startLocation.y) }

    /// Where the drag would come to rest if it were let go now.
    public var predictedEndLocation: CGPoint {
      CGPoint(x: location.x + velocity.width * Self.coast, y: location.y + velocity.height * Self.coast)
    }

    /// The way from the start to where the drag would come to rest.
    public var predictedEndTranslation: CGSize {
      CGSize(width: predictedEndLocation.x - startLocation.x, height: predictedEndLocation.y - startLocation.y)
    }
  }

  /// How far the pointer must move in the window before the drag begins.
  public var minimumDistance: CGFloat
  /// What the values are measured in.
  public var coordinateSpace: CoordinateSpace

  /// Creates the gesture.
  @_disfavoredOverload
  public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {
    self.minimumDistance = minimumDistance
    self.coordinateSpace = coordinateSpace
  }

  /// Creates the gesture.
  public init(minimumDistance: CGFloat = 10, coordinateSpace: some CoordinateSpaceProtocol) {
    self.init(minimumDistance: minimumDistance, coordinateSpace: coordinateSpace.coordinateSpace)
  }
}

extension DragGesture: Gesture {
  private struct Progress {
    let start: CGPoint
    var speed: Speedometer = Speedometer()
    /// `nil` until the pointer has gone far enough.
    var value: Value? = nil
  }

  public var body: Never { noBody(Self.self) }

  public func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Value> {
    if event.kind == .down { node[Progress.self] = Progress(start: event.location) }
    guard var progress = node[Progress.self] else { return _GestureOutcome(.failed) }
    defer { node[Progress.self] = progress }
    let location: CGPoint = node.site.convert(event.location, to: coordinateSpace)
    if let value = progress.value, value.location == location, event.kind != .up {
      return _GestureOutcome(.active(value))
    }
    let velocity: SIMD2<Double> = progress.speed.velocity(at: [location.x, location.y], time: event.time)
    if progress.value == nil, event.location.distance(from: progress.start) < minimumDistance {
      return _GestureOutcome(event.kind == .up ? .failed : .possible(nil))
    }
    let value: Value = Value(
      time: Date(timeIntervalSinceReferenceDate: event.time), location: location,
      startLocation: node.site.convert(progress.start, to: coordinateSpace),
      velocity: CGSize(width: velocity.x, height: velocity.y), startFrame: node.site.frameInWindow)
    progress.value = value
    return _GestureOutcome(event.kind == .up ? .ended(value) : .active(value))
  }
}
