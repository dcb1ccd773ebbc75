import Foundation

extension Animation {
  /// Sums of frame times fall a hair short of the durations that they are meant to reach.
  private static let allowance: Double = 1e-9

  /// Returns how much of the change `value` has been made after some time, or `nil` once it is over.
  public func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
    switch form {
    case .curve(let curve, let duration):
      return time + Self.allowance < duration ? value.scaled(by: curve.value(at: time / duration)) : nil
    case .spring(let spring, let own):
      let velocity: V = own.map(value.scaled) ?? context.initialVelocity ?? .zero
      let end: Double = context.springEnd ?? spring.end(of: value, velocity: velocity)
      context.springEnd = end
      if time + Self.allowance >= spring.duration { context.isLogicallyComplete = true }
      return time < end ? spring.value(target: value, initialVelocity: velocity, time: time) : nil
    case .custom(let custom):
      return custom.base.animate(value: value, time: time, context: &context)
    case .delayed(let base, let delay):
      return time + Self.allowance < delay
        ? .zero : base.animate(value: value, time: max(0, time - delay), context: &context)
    case .sped(let base, let speed):
      return base.animate(value: value, time: time * speed, context: &context)
    case .completing(let base, let duration):
      defer { context.isLogicallyComplete = time + Self.allowance >= duration }
      return base.animate(value: value, time: time, context: &context)
    case .repeated(let base, let count, let reverses):
      let cycle: Double = context.cycle ?? base.duration(for: value, in: context.environment)
      context.cycle = cycle
      guard cycle.isFinite else { return base.animate(value: value, time: time, context: &context) }
      let round: Double = cycle > 0 ? ((time + Self.allowance) / cycle).rounded(.down) : .infinity
      guard round < count.map(Double.init) ?? .infinity else { return nil }
      var inner: AnimationContext<V> = AnimationContext(state: context.state, environment: context.environment)
      let made: V = base.animate(value: value, time: max(0, time - round * cycle), context: &inner) ?? value
      context.state = inner.state
      return reverses && round.truncatingRemainder(dividingBy: 2) == 1 ? value - made : made
    }
  }

  /// Returns how fast the value is moving after some time, if that is known.
  public func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V? {
    switch form {
    case .curve(let curve, let duration):
      time < duration ? value.scaled(by: curve.velocity(at: time / duration) / duration) : .zero
    case .spring(let spring, let own):
      spring.velocity(
        target: value, initialVelocity: own.map(value.scaled) ?? context.initialVelocity ?? .zero, time: time)
    case .custom(let custom): custom.base.velocity(value: value, time: time, context: context)
    case .delayed(let base, let delay):
      time < delay ? .zero : base.velocity(value: value, time: time - delay, context: context)
    case .sped(let base, let speed):
      base.velocity(value: value, time: time * speed, context: context)?.scaled(by: speed)
    case .completing(let base, _): base.velocity(value: value, time: time, context: context)
    case .repeated: nil
    }
  }

  /// Returns whether this animation takes over from one that is running.
  public func shouldMerge<V: VectorArithmetic>(
    previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
  ) -> Bool {
    guard case .custom(let custom) = form else { return takesOverSprings && previous.takesOverSprings }
    return custom.base.shouldMerge(previous: previous, value: value, time: time, context: &context)
  }

  var takesOverSprings: Bool {
    switch form {
    case .spring(_, nil): true
    case .completing(let base, _): base.takesOverSprings
    default: false
    }
  }

  var isEndless: Bool {
    switch form {
    case .curve, .spring, .custom: false
    case .delayed(let base, _), .sped(let base, _), .completing(let base, _): base.isEndless
    case .repeated(let base, let count, _): count == nil || base.isEndless
    }
  }

  private func duration<V: VectorArithmetic>(for value: V, in environment: EnvironmentValues) -> Double {
    switch form {
    case .curve(_, let duration): duration
    case .spring(let spring, let own): spring.end(of: 1.0, velocity: own ?? 0)
    case .delayed(let base, let delay): max(0, delay + base.duration(for: value, in: environment))
    case .sped(let base, let speed): base.duration(for: value, in: environment) / speed
    case .repeated(let base, let count, _):
      count.map { Double($0) * base.duration(for: value, in: environment) } ?? .infinity
    case .completing(let base, _): base.duration(for: value, in: environment)
    case .custom: Self.firstTime { made(of: value, at: $0, in: environment) == nil }
    }
  }

  /// As `animate` does on its first frame.
  func made<V: VectorArithmetic>(of value: V, at time: Double, in environment: EnvironmentValues) -> V? {
    var context: AnimationContext<V> = AnimationContext(environment: environment)
    return animate(value: value, time: time, context: &context)
  }

  /// How long the animation takes until it looks finished.
  package var seemingDuration: Double {
    Animation.firstTime { time in
      var context: AnimationContext<Double> = AnimationContext(environment: EnvironmentValues())
      return animate(value: 1.0, time: time, context: &context) == nil || context.isLogicallyComplete
    }
  }

  /// Searches up to about an hour for when something comes true.
  static func firstTime(when isTrue: (Double) -> Bool) -> Double {
    guard !isTrue(0) else { return 0 }
    var (low, high): (Double, Double) = (0, 1.0 / 64)
    while !isTrue(high) {
      guard high < 4096 else { return .infinity }
      (low, high) = (high, high * 2)
    }
    for _ in 0..<30 { if isTrue((low + high) / 2) { high = (low + high) / 2 } else { low = (low + high) / 2 } }
    return high
  }
}

extension Spring {
  /// It ends within a thousandth of the change, or of what its velocity amounts to.
  fileprivate func end<V: VectorArithmetic>(of value: V, velocity: V) -> Double {
    let scale: Double = max(
      value.magnitudeSquared.squareRoot(), velocity.magnitudeSquared.squareRoot() * duration / (2 * .pi))
    return settlingDuration(target: value, initialVelocity: velocity, epsilon: scale / 1000)
  }
}
