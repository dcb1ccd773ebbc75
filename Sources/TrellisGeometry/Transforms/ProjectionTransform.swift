import Foundation

/// A transform of the plane that may have perspective. It multiplies the row (x, y, 1).
public struct ProjectionTransform: Equatable, Sendable {
  public var m11: CGFloat = 1
  public var m12: CGFloat = 0
  public var m13: CGFloat = 0
  public var m21: CGFloat = 0
  public var m22: CGFloat = 1
  public var m23: CGFloat = 0
  public var m31: CGFloat = 0
  public var m32: CGFloat = 0
  public var m33: CGFloat = 1

  /// Creates the identity.
  public init() {}

  /// Creates the same transform as an affine one.
  public init(_ m: CGAffineTransform) {
    (m11, m12, m21, m22, m31, m32) = (m.a, m.b, m.c, m.d, m.tx, m.ty)
  }

  public var isIdentity: Bool { self == ProjectionTransform() }
  public var isAffine: Bool { m13 == 0 && m23 == 0 && m33 == 1 }

  /// Returns the transform that applies this one and then `rhs`.
  public func concatenating(_ rhs: ProjectionTransform) -> ProjectionTransform {
    var result: ProjectionTransform = self
    (result.m11, result.m12, result.m13) = rhs.multiplying(m11, m12, m13)
    (result.m21, result.m22, result.m23) = rhs.multiplying(m21, m22, m23)
    (result.m31, result.m32, result.m33) = rhs.multiplying(m31, m32, m33)
    return result
  }

  /// Becomes the transform that undoes this one, and returns whether there is one.
  @discardableResult
  public mutating func invert() -> Bool {
    guard isInvertible else { return false }
    let (m, scale): (ProjectionTransform, CGFloat) = (self, determinant)
    func minor(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat) -> CGFloat { (a * b - c * d) / scale }
    (m11, m12) = (minor(m.m22, m.m33, m.m23, m.m32), minor(m.m13, m.m32, m.m12, m.m33))
    (m13, m21) = (minor(m.m12, m.m23, m.m13, m.m22), minor(m.m23, m.m31, m.m21, m.m33))
    (m22, m23) = (minor(m.m11, m.m33, m.m13, m.m31), minor(m.m13, m.m21, m.m11, m.m23))
    (m31, m32) = (minor(m.m21, m.m32, m.m22, m.m31), minor(m.m12, m.m31, m.m11, m.m32))
    m33 = m.isAffine ? 1 : minor(m.m11, m.m22, m.m12, m.m21)
    return true
  }

  /// Returns the transform that undoes this one, or this one if none does.
  public func inverted() -> ProjectionTransform {
    var result: ProjectionTransform = self
    result.invert()
    return result
  }

  package var determinant: CGFloat {
    let (first, second): (CGFloat, CGFloat) = (m22 * m33 - m23 * m32, m21 * m33 - m23 * m31)
    let third: CGFloat = m21 * m32 - m22 * m31
    return m11 * first - m12 * second + m13 * third
  }

  package var isInvertible: Bool { determinant.isFinite && abs(determinant) > 1e-12 }
  /// `nil` if there is perspective.
  package var affine: CGAffineTransform? { isAffine ? CGAffineTransform(m11, m12, m21, m22, m31, m32) : nil }

  /// The same transform with `point` as its origin.
  package func about(_ point: CGPoint) -> ProjectionTransform {
    if let affine { return ProjectionTransform(affine.about(point)) }
    return ProjectionTransform(CGAffineTransform(translationX: -point.x, y: -point.y)).concatenating(self)
      .concatenating(ProjectionTransform(CGAffineTransform(translationX: point.x, y: point.y)))
  }

  /// Where a point goes, or `nil` if that is behind the viewer.
  package func project(_ point: CGPoint) -> CGPoint? {
    let (x, y, w): (CGFloat, CGFloat, CGFloat) = multiplying(point.x, point.y, 1)
    return w > 1e-9 ? CGPoint(x: x / w, y: y / w) : nil
  }

  /// A rectangle that holds all of where `rect` goes. One that reaches behind the viewer could show anywhere.
  package func bounds(of rect: CGRect) -> CGRect {
    if let affine { return rect.applying(affine) }
    if rect.isNull { return rect }
    let corners: [CGPoint] = rect.corners.compactMap(project)
    return corners.count == 4 ? CGRect(around: corners) : CGRect(x: -1e7, y: -1e7, width: 2e7, height: 2e7)
  }

  fileprivate func multiplying(_ x: CGFloat, _ y: CGFloat, _ w: CGFloat) -> (CGFloat, CGFloat, CGFloat) {
    func column(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat) -> CGFloat { x * a + y * b + w * c }
    return (column(m11, m21, m31), column(m12, m22, m32), column(m13, m23, m33))
  }
}

extension CGPoint {
  /// Returns where a transform takes the point.
  public func applying(_ m: ProjectionTransform) -> CGPoint {
    let (x, y, w): (CGFloat, CGFloat, CGFloat) = m.multiplying(x, y, 1)
    return CGPoint(x: x / w, y: y / w)
  }
}
