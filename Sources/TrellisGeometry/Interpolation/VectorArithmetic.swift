import Foundation

/// A value that can be added and scaled, and so interpolated.
public protocol VectorArithmetic: AdditiveArithmetic {
  /// Multiplies each component by `rhs`.
  mutating func scale(by rhs: Double)
  /// The dot product of the value with itself.
  var magnitudeSquared: Double { get }
}

extension VectorArithmetic {
  /// Returns the value with each component multiplied by `rhs`.
  @inlinable public func scaled(by rhs: Double) -> Self {
    var result: Self = self
    result.scale(by: rhs)
    return result
  }

  /// Moves the value a fraction of the way to `other`.
  @inlinable public mutating func interpolate(towards other: Self, amount: Double) {
    self += (other - self).scaled(by: amount)
  }

  /// Returns the value that lies a fraction of the way to `other`.
  @inlinable public func interpolated(towards other: Self, amount: Double) -> Self {
    self + (other - self).scaled(by: amount)
  }
}

extension VectorArithmetic where Self: BinaryFloatingPoint {
  @inlinable public mutating func scale(by rhs: Double) { self *= Self(rhs) }
  @inlinable public var magnitudeSquared: Double { Double(self) * Double(self) }
}

extension Double: VectorArithmetic {}
extension Float: VectorArithmetic {}
extension CGFloat: VectorArithmetic {}

/// Two values that are animated together.
public struct AnimatablePair<First: VectorArithmetic, Second: VectorArithmetic>: VectorArithmetic {
  public var first: First
  public var second: Second

  /// Creates a pair.
  @inlinable public init(_ first: First, _ second: Second) {
    self.first = first
    self.second = second
  }

  @inlinable public static var zero: Self { Self(.zero, .zero) }
  @inlinable public var magnitudeSquared: Double { first.magnitudeSquared + second.magnitudeSquared }

  @inlinable public static func + (lhs: Self, rhs: Self) -> Self {
    Self(lhs.first + rhs.first, lhs.second + rhs.second)
  }
  @inlinable public static func - (lhs: Self, rhs: Self) -> Self {
    Self(lhs.first - rhs.first, lhs.second - rhs.second)
  }

  @inlinable public mutating func scale(by rhs: Double) {
    first.scale(by: rhs)
    second.scale(by: rhs)
  }
}

extension AnimatablePair: Sendable where First: Sendable, Second: Sendable {}

/// The animatable data of a type that has none.
public struct EmptyAnimatableData: VectorArithmetic, Sendable {
  @inlinable public init() {}

  @inlinable public static var zero: Self { Self() }
  @inlinable public var magnitudeSquared: Double { 0 }

  @inlinable public static func + (lhs: Self, rhs: Self) -> Self { lhs }
  @inlinable public static func - (lhs: Self, rhs: Self) -> Self { lhs }

  @inlinable public mutating func scale(by rhs: Double) {}
}
