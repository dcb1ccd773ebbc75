import Foundation

/// A way of your own to move a value over time.
@preconcurrency
public protocol CustomAnimation: Hashable, Sendable {
  /// Returns how much of the change `value` has been made after some time, or `nil` once it is over.
  func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V?
  /// Returns how fast the value is moving, if that is known.
  func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V?
  /// Returns whether to take over a running animation, with its time and state, instead of running beside it.
  func shouldMerge<V: VectorArithmetic>(
    previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
  ) -> Bool
}

extension CustomAnimation {
  public func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V? { nil }

  public func shouldMerge<V: VectorArithmetic>(
    previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
  ) -> Bool { false }
}

/// What one run of an animation keeps from frame to frame.
public struct AnimationContext<Value: VectorArithmetic> {
  public var state: AnimationState<Value> = AnimationState()
  /// Set it when the animation seems over, though it may still be settling.
  public var isLogicallyComplete: Bool = false
  /// The environment at the root of the window.
  public let environment: EnvironmentValues

  /// How fast the value was moving when a spring took it over.
  var initialVelocity: Value? = nil
  /// How long the animation, or what it repeats, lasts, once that has been worked out.
  var springEnd: Double? = nil
  var cycle: Double? = nil

  /// Returns the same context with other state.
  public func withState<Other: VectorArithmetic>(_ state: AnimationState<Other>) -> AnimationContext<Other> {
    AnimationContext<Other>(state: state, isLogicallyComplete: isLogicallyComplete, environment: environment)
  }
}

/// Values that a custom animation keeps.
public struct AnimationState<Value: VectorArithmetic> {
  private var values: KeyedValues = KeyedValues()

  public init() {}

  /// The value for a key.
  public subscript<Key: AnimationStateKey>(key: Key.Type) -> Key.Value {
    get { values[key, default: Key.defaultValue] }
    set { values[key, default: Key.defaultValue] = newValue }
  }
}

/// A key for a value that a custom animation keeps.
public protocol AnimationStateKey {
  associatedtype Value

  /// The value until one is set.
  static var defaultValue: Value { get }
}
