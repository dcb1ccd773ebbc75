import Foundation
import TrellisCore

/// Some keyframes of one track.
public protocol KeyframeTrackContent<Value> {
  associatedtype Value: Animatable = Body.Value
  associatedtype Body: KeyframeTrackContent where Body.Value == Value

  /// The keyframes.
  @KeyframeTrackContentBuilder<Value> var body: Body { get }
}

/// Keyframes, one after another.
public struct _Keyframes<Value: Animatable>: KeyframeTrackContent {
  let steps: [KeyframeStep<Value.AnimatableData>]

  public var body: _Keyframes<Value> { self }
}

extension KeyframeTrackContent {
  var steps: [KeyframeStep<Value.AnimatableData>] { (self as? _Keyframes<Value>)?.steps ?? body.steps }
}

/// Makes a track's keyframes from the statements of a closure.
@resultBuilder
public struct KeyframeTrackContentBuilder<Value: Animatable> {
  public static func buildExpression(_ content: some KeyframeTrackContent<Value>) -> _Keyframes<Value> {
    _Keyframes(steps: content.steps)
  }
  public static func buildBlock(_ parts: _Keyframes<Value>...) -> _Keyframes<Value> { buildArray(parts) }
  public static func buildArray(_ parts: [_Keyframes<Value>]) -> _Keyframes<Value> {
    _Keyframes(steps: parts.flatMap(\.steps))
  }
  public static func buildOptional(_ part: _Keyframes<Value>?) -> _Keyframes<Value> { part ?? buildArray([]) }
  public static func buildEither(first: _Keyframes<Value>) -> _Keyframes<Value> { first }
  public static func buildEither(second: _Keyframes<Value>) -> _Keyframes<Value> { second }
}

/// Goes straight to a value, at a pace that a curve sets.
public struct LinearKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let body: _Keyframes<Value>

  public init(_ to: Value, duration: TimeInterval, timingCurve: UnitCurve = .linear) {
    body = _Keyframes(steps: [KeyframeStep(target: to.animatableData, duration: duration, form: .line(timingCurve))])
  }
}

/// Goes to a value along a curve that joins its neighbours smoothly.
public struct CubicKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let body: _Keyframes<Value>

  public init(_ to: Value, duration: TimeInterval, startVelocity: Value? = nil, endVelocity: Value? = nil) {
    body = _Keyframes(steps: [
      KeyframeStep(
        target: to.animatableData, duration: duration,
        form: .cubic(start: startVelocity?.animatableData, end: endVelocity?.animatableData))
    ])
  }
}

/// Springs towards a value, by default until it settles.
public struct SpringKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let body: _Keyframes<Value>

  public init(_ to: Value, duration: TimeInterval? = nil, spring: Spring = Spring(), startVelocity: Value? = nil) {
    body = _Keyframes(steps: [
      KeyframeStep(
        target: to.animatableData, duration: duration ?? spring.settlingDuration,
        form: .spring(spring, start: startVelocity?.animatableData))
    ])
  }
}

/// Jumps to a value.
public struct MoveKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let body: _Keyframes<Value>

  public init(_ to: Value) {
    body = _Keyframes(steps: [KeyframeStep(target: to.animatableData, duration: 0, form: .line(.linear))])
  }
}
