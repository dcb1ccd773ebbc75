import Foundation
import TrellisCore

/// A pinch on a touchpad, or a turn of the wheel with Control held.
public struct MagnifyGesture {
  /// How far a pinch has got.
  public struct Value: Equatable, Sendable {
    /// When this step was, by the host's clock.
    public var time: Date
    /// 1 at the start.
    public var magnification: CGFloat
    /// The change of the magnification in a second.
    public var velocity: CGFloat
    /// Where it began, in proportion to the view's size.
    public var startAnchor: UnitPoint
    /// Where it began in the view.
    public var startLocation: CGPoint
  }

  /// How far the magnification must be from 1 before the gesture begins.
  public var minimumScaleDelta: CGFloat

  /// Creates the gesture.
  public init(minimumScaleDelta: CGFloat = 0.01) {
    self.minimumScaleDelta = minimumScaleDelta
  }
}

extension MagnifyGesture: Gesture {
  public var body: Never { noBody(Self.self) }

  public func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Value> {
    node.followPinch(event, from: 1, threshold: minimumScaleDelta) { magnification, _ in magnification }.map {
      Value(
        time: $0.time, magnification: $0.amount, velocity: $0.velocity,
        startAnchor: node.site.anchor(at: event.location), startLocation: node.site.convert(event.location, to: .local))
    }
  }
}

/// A twist on a touchpad, or a turn of the wheel with Alt held.
public struct RotateGesture {
  /// How far a twist has got.
  public struct Value: Equatable, Sendable {
    /// When this step was, by the host's clock.
    public var time: Date
    /// Clockwise from the start.
    public var rotation: Angle
    /// The change of the rotation in a second.
    public var velocity: Angle
    /// Where it began, in proportion to the view's size.
    public var startAnchor: UnitPoint
    /// Where it began in the view.
    public var startLocation: CGPoint
  }

  /// How far it must turn before the gesture begins.
  public var minimumAngleDelta: Angle

  /// Creates the gesture.
  public init(minimumAngleDelta: Angle = .degrees(1)) {
    self.minimumAngleDelta = minimumAngleDelta
  }
}

extension RotateGesture: Gesture {
  public var body: Never { noBody(Self.self) }

  public func _advance(_ node: _GestureNode, by event: _GestureEvent) -> _GestureOutcome<Value> {
    node.followPinch(event, from: 0, threshold: minimumAngleDelta.radians) { _, rotation in rotation.radians }.map {
      Value(
        time: $0.time, rotation: .radians($0.amount), velocity: .radians($0.velocity),
        startAnchor: node.site.anchor(at: event.location), startLocation: node.site.convert(event.location, to: .local))
    }
  }
}

/// The older form of `MagnifyGesture`, whose value is the magnification alone.
public struct MagnificationGesture {
  /// How far the magnification must be from 1 before the gesture begins.
  public var minimumScaleDelta: CGFloat

  /// Creates the gesture.
  public init(minimumScaleDelta: CGFloat = 0.01) {
    self.minimumScaleDelta = minimumScaleDelta
  }
}

extension MagnificationGesture: Gesture {
  public typealias Value = CGFloat

  public var body: some Gesture<CGFloat> { MagnifyGesture(minimumScaleDelta: minimumScaleDelta).map(\.magnification) }
}

/// The older form of `RotateGesture`, whose value is the angle alone.
public struct RotationGesture {
  /// How far it must turn before the gesture begins.
  public var minimumAngleDelta: Angle

  /// Creates the gesture.
  public init(minimumAngleDelta: Angle = .degrees(1)) {
    self.minimumAngleDelta = minimumAngleDelta
  }
}

extension RotationGesture: Gesture {
  public typealias Value = Angle

  public var body: some Gesture<Angle> { RotateGesture(minimumAngleDelta: minimumAngleDelta).map(\.rotation) }
}

private struct PinchReading {
  let amount: Double
  let velocity: Double
  let time: Date
}

private struct PinchProgress {
  var speed: Speedometer = Speedometer()
  /// `nil` until the pinch has gone far enough.
  var reading: PinchReading? = nil
}

extension _GestureNode {
  /// Follows one of a pinch's two quantities.
  fileprivate func followPinch(
    _ event: _GestureEvent, from rest: Double, threshold: Double, _ quantity: (Double, Angle) -> Double
  ) -> _GestureOutcome<PinchReading> {
    var progress: PinchProgress = self[PinchProgress.self] ?? PinchProgress()
    guard case .pinch(let magnification, let rotation) = event.kind else {
      return _GestureOutcome(progress.reading.map(GesturePhase.ended) ?? .failed)
    }
    let amount: Double = quantity(magnification, rotation)
    let velocity: Double = progress.speed.velocity(at: [amount, 0], time: event.time).x
    if amount != progress.reading?.amount ?? rest, progress.reading != nil || abs(amount - rest) >= threshold {
      progress.reading = PinchReading(
        amount: amount, velocity: velocity, time: Date(timeIntervalSinceReferenceDate: event.time))
    }
    self[PinchProgress.self] = progress
    return _GestureOutcome(progress.reading.map(GesturePhase.active) ?? .possible(nil))
  }
}
