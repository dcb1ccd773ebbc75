import Foundation

/// Spreads a distance over frames, fast at first: a notch of a wheel, or what is left of a flick.
struct Glide {
  /// The time in which all but 1/e of the way is covered, in seconds.
  static let notchTime: Double = 0.045
  static let flickTime: Double = 0.3

  /// Pixels to a point.
  var scale: Double = 1

  private var remaining: SIMD2<Double> = .zero
  /// What is less than a whole pixel, kept for later. After a whole step, pixels are moved and not painted again.
  private var fraction: SIMD2<Double> = .zero
  private var timeConstant: Double = Glide.notchTime
  private var lastTime: Double? = nil

  var isMoving: Bool { remaining != .zero }

  /// Adds to the way to go. Turning back drops what was left.
  mutating func add(_ distance: SIMD2<Double>, timeConstant: Double) {
    guard distance.sum().isFinite else { return }
    if (remaining * distance).sum() < 0 || timeConstant != self.timeConstant { stop() }
    remaining += distance
    self.timeConstant = timeConstant
  }

  mutating func stop() {
    (remaining, lastTime) = (.zero, nil)
  }

  /// Returns the whole pixels of a distance that is to be covered at once.
  mutating func take(_ distance: SIMD2<Double>) -> SIMD2<Double> {
    guard distance.sum().isFinite else { return .zero }
    let whole: SIMD2<Double> = ((fraction + distance) * scale).rounded(.toNearestOrEven) / scale
    fraction += distance - whole
    return whole
  }

  /// Returns how far to go in the frame at `time`.
  mutating func step(to time: Double) -> SIMD2<Double> {
    let elapsed: Double = max(0, lastTime.map { time - $0 } ?? 1 / 60)
    let rest: SIMD2<Double> = remaining * exp(-elapsed / timeConstant)
    let isOver: Bool = (rest * rest).sum() < 1
    let distance: SIMD2<Double> = isOver ? remaining : remaining - rest
    (remaining, lastTime) = isOver ? (.zero, nil) : (rest, time)
    return take(distance)
  }
}
