import Foundation

/// How a change is spread over time. One whose duration is zero, negative, infinite or not a number is over at once.
public struct Animation: Hashable, Sendable {
  enum Form: Hashable, Sendable {
    case curve(UnitCurve, duration: Double)
    /// With no velocity of its own, it takes over from the springs that are running.
    case spring(Spring, initialVelocity: Double?)
    case custom(Custom)
    indirect case delayed(Animation, by: Double)
    indirect case sped(Animation, by: Double)
    /// It counts as logically complete after some time, and not before unless it is over.
    indirect case completing(Animation, after: Double)
    /// With no count, for ever.
    indirect case repeated(Animation, count: Int?, reverses: Bool)
  }

  struct Custom: Hashable, Sendable {
    let base: any CustomAnimation

    static func == (first: Custom, second: Custom) -> Bool { AnyHashable(first.base) == AnyHashable(second.base) }
    func hash(into hasher: inout Hasher) { hasher.combine(AnyHashable(base)) }
  }

  let form: Form

  init(form: Form) {
    self.form = form
  }

  /// Creates an animation that behaves as `base` says.
  public init(_ base: some CustomAnimation) {
    form = .custom(Custom(base: base))
  }

  /// Returns the animation with a wait before it.
  public func delay(_ delay: TimeInterval) -> Animation {
    Animation(form: .delayed(self, by: delay.isFinite ? delay : 0))
  }

  /// Returns the animation with its duration divided by `speed`.
  public func speed(_ speed: Double) -> Animation {
    speed > 0 && speed.isFinite ? Animation(form: .sped(self, by: speed)) : .linear(duration: 0)
  }

  /// Returns the animation, counting as logically complete after some time.
  public func logicallyComplete(after duration: TimeInterval) -> Animation {
    Animation(form: .completing(self, after: duration > 0 ? duration : 0))
  }

  /// Returns the animation played several times. Going back counts as once.
  public func repeatCount(_ repeatCount: Int, autoreverses: Bool = true) -> Animation {
    Animation(form: .repeated(self, count: max(1, repeatCount), reverses: autoreverses))
  }

  /// Returns the animation played until its view goes, or its value changes again.
  public func repeatForever(autoreverses: Bool = true) -> Animation {
    Animation(form: .repeated(self, count: nil, reverses: autoreverses))
  }
}

extension Animation {
  /// A spring with a response of 0.55 seconds, and no bounce.
  public static let `default`: Animation = .spring(response: 0.55, dampingFraction: 1)

  public static var linear: Animation { linear(duration: 0.35) }
  public static var easeIn: Animation { easeIn(duration: 0.35) }
  public static var easeOut: Animation { easeOut(duration: 0.35) }
  public static var easeInOut: Animation { easeInOut(duration: 0.35) }

  /// Moves at one speed.
  public static func linear(duration: TimeInterval) -> Animation { timingCurve(.linear, duration: duration) }

  /// Starts slowly.
  public static func easeIn(duration: TimeInterval) -> Animation { timingCurve(.easeIn, duration: duration) }

  /// Ends slowly.
  public static func easeOut(duration: TimeInterval) -> Animation { timingCurve(.easeOut, duration: duration) }

  /// Starts and ends slowly.
  public static func easeInOut(duration: TimeInterval) -> Animation { timingCurve(.easeInOut, duration: duration) }

  /// Follows a curve.
  public static func timingCurve(_ curve: UnitCurve, duration: TimeInterval) -> Animation {
    Animation(form: .curve(curve, duration: duration > 0 && duration.isFinite ? duration : 0))
  }

  /// Follows a cubic Bézier curve with two control points.
  public static func timingCurve(
    _ p1x: Double, _ p1y: Double, _ p2x: Double, _ p2y: Double, duration: TimeInterval = 0.35
  ) -> Animation {
    timingCurve(.bezier(p1x, p1y, p2x, p2y), duration: duration)
  }
}
