import Foundation

/// A curve from (0, 0) to (1, 1), which turns the time that has passed into progress.
public struct UnitCurve: Hashable, Sendable {
  private enum Form: Hashable {
    case bezier(UnitPoint, UnitPoint)
    case circularIn, circularOut, circularInOut
  }

  private let form: Form

  public static let linear: UnitCurve = .bezier(0, 0, 1, 1)
  public static let easeIn: UnitCurve = .bezier(0.42, 0, 1, 1)
  public static let easeOut: UnitCurve = .bezier(0, 0, 0.58, 1)
  public static let easeInOut: UnitCurve = .bezier(0.42, 0, 0.58, 1)
  /// The older name of `easeInOut`.
  public static let easeInEaseOut: UnitCurve = .easeInOut
  public static let circularEaseIn: UnitCurve = UnitCurve(form: .circularIn)
  public static let circularEaseOut: UnitCurve = UnitCurve(form: .circularOut)
  public static let circularEaseInOut: UnitCurve = UnitCurve(form: .circularInOut)

  /// A cubic Bézier curve. The control points' x values are kept between 0 and 1.
  public static func bezier(startControlPoint: UnitPoint, endControlPoint: UnitPoint) -> UnitCurve {
    bezier(startControlPoint.x, startControlPoint.y, endControlPoint.x, endControlPoint.y)
  }

  package static func bezier(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) -> UnitCurve {
    func point(_ x: Double, _ y: Double) -> UnitPoint { UnitPoint(x: x > 0 ? min(x, 1) : 0, y: y.isFinite ? y : 0) }
    return UnitCurve(form: .bezier(point(x1, y1), point(x2, y2)))
  }

  /// The curve with its axes exchanged.
  public var inverse: UnitCurve {
    switch form {
    case .bezier(let first, let second): .bezier(first.y, first.x, second.y, second.x)
    case .circularIn: .circularEaseOut
    case .circularOut: .circularEaseIn
    case .circularInOut: self
    }
  }

  /// Returns the progress at a fraction of the time.
  public func value(at progress: Double) -> Double {
    guard progress > 0, progress < 1 else { return progress >= 1 ? 1 : 0 }
    func arc(_ x: Double) -> Double { 1 - (1 - x * x).squareRoot() }
    switch form {
    case .circularIn: return arc(progress)
    case .circularOut: return 1 - arc(1 - progress)
    case .circularInOut: return progress < 0.5 ? arc(2 * progress) / 2 : 1 - arc(2 - 2 * progress) / 2
    case .bezier(let first, let second):
      if first.x == first.y, second.x == second.y { return progress }
      // x never falls as the parameter grows, so halving finds it.
      var (low, high): (Double, Double) = (0, 1)
      for _ in 0..<28 {
        let middle: Double = (low + high) / 2
        if Self.cubic(first.x, second.x, at: middle) < progress { low = middle } else { high = middle }
      }
      return Self.cubic(first.y, second.y, at: (low + high) / 2)
    }
  }

  /// Returns the curve's slope at a fraction of the time.
  public func velocity(at progress: Double) -> Double {
    let middle: Double = progress > 0 ? min(progress, 1) : 0
    let (before, after): (Double, Double) = (max(0, middle - 1e-4), min(1, middle + 1e-4))
    return (value(at: after) - value(at: before)) / (after - before)
  }

  private static func cubic(_ first: Double, _ second: Double, at t: Double) -> Double {
    3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t
  }
}
