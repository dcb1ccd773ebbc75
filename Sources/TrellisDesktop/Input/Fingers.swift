import Foundation

/// Turns the totals that GTK reports for a pinch into steps.
struct Fingers {
  private var scale: Double = 1
  private var angle: Double = 0

  /// Returns the factor since the last call.
  mutating func spread(to total: Double) -> Double {
    guard total > 0, total.isFinite else { return 1 }
    return total / exchange(&scale, with: total)
  }

  /// Returns the radians since the last call. GTK's angle wraps round at a whole turn.
  mutating func turn(to total: Double) -> Double {
    guard total.isFinite else { return 0 }
    return (total - exchange(&angle, with: total)).remainder(dividingBy: 2 * .pi)
  }
}
