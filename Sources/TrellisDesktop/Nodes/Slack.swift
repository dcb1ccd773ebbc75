import Foundation

/// How far a part of a picture can move, in pixels, before any of its edges snaps to another pixel.
///
/// Within that, or a whole number of pixels from it, its nodes can be used again.
struct Slack {
  /// More than any rounding error.
  static let bias: CGFloat = 1e-6
  /// For a part that is drawn exactly where it is, between pixels.
  static let none: Slack = Slack(low: SIMD2(repeating: -bias / 4), high: SIMD2(repeating: bias / 4))

  private var low: SIMD2<Double> = SIMD2(repeating: -.infinity)
  /// Just too far.
  private var high: SIMD2<Double> = SIMD2(repeating: .infinity)

  var isNone: Bool { (high - low).max() <= Self.bias }

  /// Returns the nearest corner of a pixel, and leaves only the slack within which that stays the same.
  mutating func snap(_ point: CGPoint) -> CGPoint {
    let shifted: SIMD2<Double> = SIMD2(point.x + 0.5001, point.y + 0.5001)
    let snapped: SIMD2<Double> = shifted.rounded(.down)
    narrow(to: Slack(low: snapped - shifted, high: snapped - shifted + 1))
    return CGPoint(x: snapped.x, y: snapped.y)
  }

  mutating func narrow(to other: Slack) {
    low = pointwiseMax(low, other.low)
    high = pointwiseMin(high, other.high)
  }

  /// By how many whole pixels the nodes move if the part moves some distance, and the slack that is left there.
  /// `nil` if they would differ.
  func moving(by distance: CGPoint) -> (pixels: CGPoint, rest: Slack)? {
    guard low.x.isFinite else { return (distance.floored, self) }
    let wanted: SIMD2<Double> = SIMD2(distance.x, distance.y)
    let whole: SIMD2<Double> = (wanted - low).rounded(.down)
    let used: SIMD2<Double> = wanted - whole
    guard all(used .< high) else { return nil }
    return (CGPoint(x: whole.x, y: whole.y), Slack(low: low - used, high: high - used))
  }
}
