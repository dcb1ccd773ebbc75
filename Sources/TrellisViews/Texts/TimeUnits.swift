import Foundation
import TrellisCore

/// Writes a length of time in words, with months of 30 days and years of 365.
struct TimeUnits: Codable, Hashable, Sendable {
  private typealias Field = Date.ComponentsFormatStyle.Field

  private static let all: [(field: Field, seconds: Double, name: String)] = [
    (.year, 31_536_000, "year"), (.month, 2_592_000, "month"), (.week, 604_800, "week"), (.day, 86400, "day"),
    (.hour, 3600, "hour"), (.minute, 60, "minute"), (.second, 1, "second"),
  ]

  private let allowed: Set<Field>
  private let count: Int

  init(_ allowed: Set<Date.ComponentsFormatStyle.Field>, count: Int) {
    self.allowed = allowed.isEmpty ? [.second] : allowed
    self.count = max(1, count)
  }

  /// The length from which a unit larger than a field would be needed.
  static func secondsAbove(_ field: Date.ComponentsFormatStyle.Field) -> Double {
    all.prefix { $0.field != field }.last { $0.field != .week }?.seconds ?? .infinity
  }

  /// The smallest unit that is shown.
  func step(for time: Double) -> Double { units(for: time).last?.seconds ?? 1 }

  func words(for time: Double, in locale: Locale) -> (String, step: Double) {
    var rest: Double = time.isFinite ? time : 0
    var parts: [String] = []
    for unit in units(for: time) {
      let number: Double = (rest / unit.seconds).rounded(.down)
      rest -= number * unit.seconds
      guard number > 0 || parts.isEmpty else { continue }
      parts.append(
        ICU.format(number, skeleton: "unit/\(unit.name) unit-width-full-name", locale: locale.identifier)?.text ?? "")
    }
    let joined: String = parts.dropFirst().reduce(parts[0]) {
      ICU.joinUnits($0, $1, locale: locale.identifier) ?? $0 + " " + $1
    }
    return (joined, step(for: time))
  }

  private func units(for time: Double) -> [(field: Field, seconds: Double, name: String)] {
    let usable: [(field: Field, seconds: Double, name: String)] = Self.all.filter { allowed.contains($0.field) }
    return Array(usable[(usable.firstIndex { $0.seconds <= time } ?? usable.count - 1)...].prefix(count))
  }
}
