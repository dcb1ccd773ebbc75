import Foundation

// Methods and not operators, since apps define their own operators on points.

extension CGPoint {
  @inlinable package var isFinite: Bool { x.isFinite && y.isFinite }
  @inlinable package var length: CGFloat { (x * x + y * y).squareRoot() }
  /// A quarter turn clockwise.
  var perpendicular: CGPoint { CGPoint(x: -y, y: x) }

  @inlinable package func scaled(by factor: CGFloat) -> CGPoint { CGPoint(x: x * factor, y: y * factor) }
  @inlinable package func vector(to other: CGPoint) -> CGPoint { CGPoint(x: other.x - x, y: other.y - y) }
  @inlinable package func dot(_ other: CGPoint) -> CGFloat { x * other.x + y * other.y }
  func cross(_ other: CGPoint) -> CGFloat { x * other.y - y * other.x }

  @inlinable package func distance(from other: CGPoint) -> CGFloat { hypot(x - other.x, y - other.y) }

  /// A vector of length 1, or zero if the points are the same.
  func direction(to other: CGPoint) -> CGPoint {
    let vector: CGPoint = vector(to: other)
    return vector.length > 0 ? vector.scaled(by: 1 / vector.length) : .zero
  }

  func mixed(with other: CGPoint, by amount: CGFloat) -> CGPoint {
    CGPoint(x: x + (other.x - x) * amount, y: y + (other.y - y) * amount)
  }
}

extension CGRect {
  /// Null if there are no points.
  @inlinable package init(around points: [CGPoint]) {
    guard var low: CGPoint = points.first else {
      self = .null
      return
    }
    var high: CGPoint = low
    for point: CGPoint in points {
      low = CGPoint(x: Swift.min(low.x, point.x), y: Swift.min(low.y, point.y))
      high = CGPoint(x: Swift.max(high.x, point.x), y: Swift.max(high.y, point.y))
    }
    self.init(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
  }

  @inlinable package var isFinite: Bool { origin.isFinite && size.width.isFinite && size.height.isFinite }

  /// Clockwise from the top left.
  @inlinable package var corners: [CGPoint] {
    [CGPoint(x: minX, y: minY), CGPoint(x: maxX, y: minY), CGPoint(x: maxX, y: maxY), CGPoint(x: minX, y: maxY)]
  }

  /// Larger by `distance` on every side. A negative one stops at the centre, where `insetBy` would give null.
  @inlinable package func outset(by distance: CGFloat) -> CGRect {
    let (dx, dy): (CGFloat, CGFloat) = (Swift.max(distance, -size.width / 2), Swift.max(distance, -size.height / 2))
    return CGRect(x: origin.x - dx, y: origin.y - dy, width: size.width + 2 * dx, height: size.height + 2 * dy)
  }
}

extension UnitPoint {
  @inlinable package func point(in rect: CGRect) -> CGPoint { point(in: rect.size).moved(by: rect.origin) }
}
