import Foundation

/// A map that takes (x, y) to (ax + cy + tx, bx + dy + ty). Foundation has none on Linux.
public struct CGAffineTransform: Hashable, Codable, Sendable {
  public var a: CGFloat
  public var b: CGFloat
  public var c: CGFloat
  public var d: CGFloat
  public var tx: CGFloat
  public var ty: CGFloat

  /// Creates a transform from its six entries.
  public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
    (self.a, self.b, self.c, self.d, self.tx, self.ty) = (a, b, c, d, tx, ty)
  }

  /// Creates a transform from its six entries.
  public init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat) {
    self.init(a: a, b: b, c: c, d: d, tx: tx, ty: ty)
  }

  /// Creates a translation.
  public init(translationX tx: CGFloat, y ty: CGFloat) { self.init(1, 0, 0, 1, tx, ty) }

  /// Creates a scaling about the origin.
  public init(scaleX sx: CGFloat, y sy: CGFloat) { self.init(sx, 0, 0, sy, 0, 0) }

  /// Creates a rotation about the origin, in radians.
  public init(rotationAngle angle: CGFloat) {
    // Quarter turns are exact, so that edges which should be upright are.
    func exact(_ value: CGFloat) -> CGFloat { abs(value) < 1e-14 ? 0 : value }
    let (cosine, sine): (CGFloat, CGFloat) = (exact(cos(angle)), exact(sin(angle)))
    self.init(cosine, sine, -sine, cosine, 0, 0)
  }

  public static var identity: CGAffineTransform { CGAffineTransform(1, 0, 0, 1, 0, 0) }
  public var isIdentity: Bool { self == .identity }

  /// Returns the transform that applies this one and then `other`.
  public func concatenating(_ other: CGAffineTransform) -> CGAffineTransform {
    let corner: CGPoint = CGPoint(x: tx, y: ty).applying(other)
    let first: CGSize = CGSize(width: a, height: b).applying(other)
    let second: CGSize = CGSize(width: c, height: d).applying(other)
    return CGAffineTransform(first.width, first.height, second.width, second.height, corner.x, corner.y)
  }

  /// Returns the transform that translates and then applies this one.
  public func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
    CGAffineTransform(translationX: x, y: y).concatenating(self)
  }

  /// Returns the transform that scales and then applies this one.
  public func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
    CGAffineTransform(scaleX: x, y: y).concatenating(self)
  }

  /// Returns the transform that rotates and then applies this one.
  public func rotated(by angle: CGFloat) -> CGAffineTransform {
    CGAffineTransform(rotationAngle: angle).concatenating(self)
  }

  /// Returns the transform that undoes this one, or this one if none does.
  public func inverted() -> CGAffineTransform {
    let scale: CGFloat = determinant
    guard scale != 0 else { return self }
    return CGAffineTransform(
      d / scale, -b / scale, -c / scale, a / scale, (c * ty - d * tx) / scale, (b * tx - a * ty) / scale)
  }

  package var determinant: CGFloat { a * d - b * c }
  var isTranslation: Bool { a == 1 && b == 0 && c == 0 && d == 1 }

  /// The same transform with `point` as its origin.
  package func about(_ point: CGPoint) -> CGAffineTransform {
    var result: CGAffineTransform = translatedBy(x: -point.x, y: -point.y)
    (result.tx, result.ty) = (result.tx + point.x, result.ty + point.y)
    return result
  }
}

/// A direction and a distance. Foundation has none on Linux.
public struct CGVector: Hashable, Codable, Sendable {
  public var dx: CGFloat
  public var dy: CGFloat

  /// Creates a vector from its components.
  public init(dx: CGFloat, dy: CGFloat) { (self.dx, self.dy) = (dx, dy) }

  /// Creates a vector from whole numbers.
  public init(dx: Int, dy: Int) { self.init(dx: CGFloat(dx), dy: CGFloat(dy)) }

  /// Creates the zero vector.
  public init() { self.init(dx: 0, dy: 0) }

  public static var zero: CGVector { CGVector() }
}

extension CGPoint {
  /// Returns where a transform takes the point.
  public func applying(_ transform: CGAffineTransform) -> CGPoint {
    CGPoint(x: transform.a * x + transform.c * y + transform.tx, y: transform.b * x + transform.d * y + transform.ty)
  }
}

extension CGSize {
  /// Returns the size transformed as a vector, which no translation affects.
  public func applying(_ transform: CGAffineTransform) -> CGSize {
    CGSize(width: transform.a * width + transform.c * height, height: transform.b * width + transform.d * height)
  }
}

extension CGRect {
  /// Returns the smallest rectangle that holds the transformed corners.
  public func applying(_ transform: CGAffineTransform) -> CGRect {
    if origin.x == .infinity { return self }
    let start: CGPoint = origin.applying(transform)
    let across: CGSize = CGSize(width: size.width * transform.a, height: size.width * transform.b)
    let down: CGSize = CGSize(width: size.height * transform.c, height: size.height * transform.d)
    return CGRect(
      x: start.x + Swift.min(0, across.width) + Swift.min(0, down.width),
      y: start.y + Swift.min(0, across.height) + Swift.min(0, down.height),
      width: abs(across.width) + abs(down.width), height: abs(across.height) + abs(down.height))
  }
}
