import Foundation

/// A point in a view, as fractions of its width and height from the top-leading corner.
public struct UnitPoint: Hashable, Sendable {
  public var x: CGFloat
  public var y: CGFloat

  /// Creates a point from two fractions.
  @inlinable public init(x: CGFloat, y: CGFloat) {
    self.x = x
    self.y = y
  }

  /// Creates the top-leading point.
  @inlinable public init() {
    self.init(x: 0, y: 0)
  }

  public static let zero: UnitPoint = UnitPoint(x: 0, y: 0)
  public static let topLeading: UnitPoint = UnitPoint(x: 0, y: 0)
  public static let top: UnitPoint = UnitPoint(x: 0.5, y: 0)
  public static let topTrailing: UnitPoint = UnitPoint(x: 1, y: 0)
  public static let leading: UnitPoint = UnitPoint(x: 0, y: 0.5)
  public static let center: UnitPoint = UnitPoint(x: 0.5, y: 0.5)
  public static let trailing: UnitPoint = UnitPoint(x: 1, y: 0.5)
  public static let bottomLeading: UnitPoint = UnitPoint(x: 0, y: 1)
  public static let bottom: UnitPoint = UnitPoint(x: 0.5, y: 1)
  public static let bottomTrailing: UnitPoint = UnitPoint(x: 1, y: 1)

  @inlinable package subscript(axis: Axis) -> CGFloat { axis == .horizontal ? x : y }

  @inlinable package func point(in size: CGSize) -> CGPoint {
    CGPoint(x: x == 0 ? 0 : size.width * x, y: y == 0 ? 0 : size.height * y)
  }
}
