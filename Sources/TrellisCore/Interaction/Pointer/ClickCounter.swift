import Foundation

/// Tells the presses of a double or triple click from single ones.
package struct ClickCounter {
  private static let interval: Duration = .milliseconds(400)
  /// In points. It is less than a terminal's cell.
  private static let reach: CGFloat = 5

  private var last: (point: CGPoint, time: ContinuousClock.Instant, count: Int)? = nil

  package init() {}

  package mutating func count(at point: CGPoint, time: ContinuousClock.Instant = .now) -> Int {
    var count: Int = 1
    if let last, time - last.time <= Self.interval,
      max(abs(point.x - last.point.x), abs(point.y - last.point.y)) <= Self.reach
    {
      count = last.count + 1
    }
    last = (point, time, count)
    return count
  }
}
