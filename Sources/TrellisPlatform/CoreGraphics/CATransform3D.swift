// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation
import TrellisCore

/// Stands in for Core Animation's matrix, for making a `ProjectionTransform`. Points are rows, as there.
public struct CATransform3D: Equatable, Sendable {
  public var m11: CGFloat = 1
  public var m12: CGFloat = 0
  public var m13: CGFloat = 0
  public var m14: CGFloat = 0
  public var m21: CGFloat = 0
  public var m22: CGFloat = 1
  public var m23: CGFloat = 0
  public var m24: CGFloat = 0
  public var m31: CGFloat = 0
  public var m32: CGFloat = 0
  public var m33: CGFloat = 1
  public var m34: CGFloat = 0
  public var m41: CGFloat = 0
  public var m42: CGFloat = 0
  public var m43: CGFloat = 0
  public var m44: CGFloat = 1
}

extension CATransform3D {
  fileprivate init(rows: [SIMD4<Double>]) {
    self.rows = rows
  }

  fileprivate var rows: [SIMD4<Double>] {
    get {
      [SIMD4(m11, m12, m13, m14), SIMD4(m21, m22, m23, m24), SIMD4(m31, m32, m33, m34), SIMD4(m41, m42, m43, m44)]
    }
    set {
      (m11, m12, m13, m14) = (newValue[0].x, newValue[0].y, newValue[0].z, newValue[0].w)
      (m21, m22, m23, m24) = (newValue[1].x, newValue[1].y, newValue[1].z, newValue[1].w)
      (m31, m32, m33, m34) = (newValue[2].x, newValue[2].y, newValue[2].z, newValue[2].w)
      (m41, m42, m43, m44) = (newValue[3].x, newValue[3].y, newValue[3].z, newValue[3].w)
    }
  }
}

public let CATransform3DIdentity: CATransform3D = CATransform3D()

/// Returns the transform that applies `a`, and then `b`.
public func CATransform3DConcat(_ a: CATransform3D, _ b: CATransform3D) -> CATransform3D {
  CATransform3D(rows: a.rows.map { row in (0..<4).reduce(.zero) { $0 + row[$1] * b.rows[$1] } })
}

public func CATransform3DMakeTranslation(_ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
  var result: CATransform3D = CATransform3D()
  result.rows[3] = SIMD4(x, y, z, 1)
  return result
}

public func CATransform3DMakeScale(_ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
  CATransform3D(rows: CATransform3D().rows.map { $0 * SIMD4(x, y, z, 1) })
}

public func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
  var result: CATransform3D = CATransform3D()
  for (index, basis) in [SIMD3<Double>(1, 0, 0), SIMD3(0, 1, 0), SIMD3(0, 0, 1)].enumerated() {
    result.rows[index] = SIMD4(basis.turned(by: .radians(angle), about: SIMD3(x, y, z)), 0)
  }
  return result
}

public func CATransform3DTranslate(_ t: CATransform3D, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
  CATransform3DConcat(CATransform3DMakeTranslation(x, y, z), t)
}

public func CATransform3DScale(_ t: CATransform3D, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
  CATransform3DConcat(CATransform3DMakeScale(x, y, z), t)
}

public func CATransform3DRotate(_ t: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat)
  -> CATransform3D
{
  CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), t)
}

extension ProjectionTransform {
  /// Creates the transform that a matrix gives to a flat picture.
  public init(_ m: CATransform3D) {
    self.init()
    (m11, m12, m13) = (m.rows[0].x, m.rows[0].y, m.rows[0].w)
    (m21, m22, m23) = (m.rows[1].x, m.rows[1].y, m.rows[1].w)
    (m31, m32, m33) = (m.rows[3].x, m.rows[3].y, m.rows[3].w)
  }
}
