import Foundation

/// A damped spring. One whose numbers make no sense, such as a duration of zero, is at rest at once.
public struct Spring: Hashable, Sendable {
  /// In radians a second, if there were no damping.
  private let frequency: Double
  /// Below 1 the spring overshoots.
  public let dampingRatio: Double
  public let mass: Double

  /// Creates a spring from the time that it seems to take, and a bounce from -1 to 1.
  public init(duration: TimeInterval = 0.5, bounce: Double = 0) {
    self.init(response: duration, dampingRatio: bounce >= 0 ? max(0, 1 - bounce) : 1 / (1 + bounce))
  }

  /// Creates a spring from the period that it would have with no damping.
  public init(response: Double, dampingRatio: Double) {
    (frequency, self.dampingRatio, mass) = (2 * .pi / response, dampingRatio, 1)
  }

  /// Creates a spring from its physical constants. Unless it is allowed more, its damping is at most critical.
  public init(mass: Double = 1, stiffness: Double, damping: Double, allowOverDamping: Bool = false) {
    let ratio: Double = damping / (2 * (mass * stiffness).squareRoot())
    (frequency, dampingRatio, self.mass) = (
      (stiffness / mass).squareRoot(), allowOverDamping ? ratio : min(ratio, 1), mass
    )
  }

  /// Creates a spring that has come within `epsilon` of rest after about some time.
  public init(settlingDuration: TimeInterval, dampingRatio: Double, epsilon: Double = 0.001) {
    let unit: Spring = Spring(response: 1, dampingRatio: dampingRatio)
    self.init(
      response: settlingDuration / unit.settlingDuration(target: 1.0, epsilon: epsilon), dampingRatio: dampingRatio)
  }

  public static var smooth: Spring { smooth() }
  public static var snappy: Spring { snappy() }
  public static var bouncy: Spring { bouncy() }

  /// A spring with no bounce.
  public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: extraBounce)
  }

  /// A spring with a little bounce.
  public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: 0.15 + extraBounce)
  }

  /// A spring with more bounce.
  public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: 0.3 + extraBounce)
  }

  public var duration: TimeInterval { 2 * .pi / frequency }
  public var response: Double { duration }
  public var bounce: Double { dampingRatio <= 1 ? 1 - dampingRatio : 1 / dampingRatio - 1 }
  public var stiffness: Double { mass * frequency * frequency }
  public var damping: Double { 2 * dampingRatio * mass * frequency }
  /// How long a move of 1 from rest takes to stay within 0.001 of its end.
  public var settlingDuration: TimeInterval { settlingDuration(target: 1.0, epsilon: 0.001) }

  private var isValid: Bool { frequency > 0 && frequency < 1e9 && dampingRatio >= 0 && dampingRatio < 1e6 }

  /// Returns how long a move takes to stay within `epsilon` of its end.
  public func settlingDuration<V: VectorArithmetic>(target: V, initialVelocity: V = .zero, epsilon: Double)
    -> TimeInterval
  {
    guard isValid, epsilon > 0 else { return 0 }
    let (distance, speed): (Double, Double) = (
      target.magnitudeSquared.squareRoot(), initialVelocity.magnitudeSquared.squareRoot()
    )
    let root: Double = abs(1 - dampingRatio * dampingRatio).squareRoot()
    let decay: Double = frequency * (dampingRatio > 1 ? 1 / (dampingRatio + root) : dampingRatio)
    guard decay > 0 else { return .infinity }
    // The motion is within (distance + push × min(t, reach)) × exp(-decay × t), and a few rounds solve that for t.
    let (push, reach): (Double, Double) = (speed + decay * distance, 1 / (frequency * root))
    return (0..<6).reduce(0) { time, _ in max(0, log((distance + push * min(time, reach)) / epsilon) / decay) }
  }

  /// Returns where a value that started at zero is after some time.
  public func value<V: VectorArithmetic>(target: V, initialVelocity: V = .zero, time: TimeInterval) -> V {
    let (even, odd): (Double, Double) = modes(at: time)
    return target.scaled(by: isValid ? 1 - even - dampingRatio * frequency * odd : 1) + initialVelocity.scaled(by: odd)
  }

  /// Returns how fast a value that started at zero is moving after some time.
  public func velocity<V: VectorArithmetic>(target: V, initialVelocity: V = .zero, time: TimeInterval) -> V {
    guard isValid else { return .zero }
    let (even, odd): (Double, Double) = modes(at: time)
    return target.scaled(by: frequency * frequency * odd)
      + initialVelocity.scaled(by: even - dampingRatio * frequency * odd)
  }

  /// Moves a value and its velocity on by some time.
  public func update<V: VectorArithmetic>(value: inout V, velocity: inout V, target: V, deltaTime: TimeInterval) {
    let rest: V = target - value
    value += self.value(target: rest, initialVelocity: velocity, time: deltaTime)
    velocity = self.velocity(target: rest, initialVelocity: velocity, time: deltaTime)
  }

  /// The two free motions: the decaying cosine, and the decaying sine over its frequency, or their hyperbolic kin.
  private func modes(at time: Double) -> (even: Double, odd: Double) {
    guard isValid else { return (0, 0) }
    let decay: Double = dampingRatio * frequency
    let rate: Double = frequency * abs(1 - dampingRatio * dampingRatio).squareRoot()
    if rate < 1e-6 { return (exp(-decay * time), time * exp(-decay * time)) }
    if dampingRatio < 1 { return (exp(-decay * time) * cos(rate * time), exp(-decay * time) * sin(rate * time) / rate) }
    let (slow, fast): (Double, Double) = (exp((rate - decay) * time), exp((-rate - decay) * time))
    return ((slow + fast) / 2, (slow - fast) / (2 * rate))
  }
}
