import Foundation
import TrellisGraph

/// The time to or from a date, as text that keeps itself current.
package enum LiveDate: Equatable, Sendable {
  case relative(Date)
  case offset(Date)
  case timer(Date)
  case interval(ClosedRange<Date>, pause: Date?, countsDown: Bool, showsHours: Bool)
  case formatted(AnyLiveFormat)

  private static let units: [(seconds: Int, name: String)] = [
    (31_536_000, "year"), (2_592_000, "month"), (86400, "day"), (3600, "hour"), (60, "minute"), (1, "second"),
  ]

  /// Call it from a rule, which then runs again when the string changes.
  func string(in environment: EnvironmentValues) -> String {
    let context: FormatContext = environment.formatContext
    guard let link: HostLink = environment.hostLink else { return reading(at: Date(), in: context).string }
    return MainActor.assumeIsolated {
      guard let clock: WallClock = link.services?.wallClock else { return reading(at: Date(), in: context).string }
      let (string, wait): (String, Double?) = reading(at: clock.now, in: context)
      wait.map(clock.wakeReader(after:))
      return string
    }
  }

  /// The string, and the seconds until it may change, if it ever will.
  package func reading(at now: Date, in context: FormatContext) -> (string: String, wait: Double?) {
    switch self {
    case .formatted(let format):
      return format.base.reading(at: now, in: context)
    case .relative(let date), .offset(let date):
      let (seconds, isOffset): (Int, Bool) = (Self.whole(abs(now.timeIntervalSince(date))), self == .offset(date))
      let locale: String = context.locale(for: .messages).identifier
      let first: Int = Self.units.firstIndex { $0.seconds <= seconds } ?? Self.units.count - 1
      var (rest, parts, step): (Int, [String], Int) = (seconds, [], 1)
      for unit in Self.units[first...].prefix(isOffset ? 1 : 2) {
        let count: Int = rest / unit.seconds
        let skeleton: String = "unit/\(unit.name) unit-width-\(isOffset ? "full-name" : "short")"
        if count > 0 || parts.isEmpty, let part = ICU.format(Double(count), skeleton: skeleton, locale: locale) {
          parts.append(part.text)
        }
        (rest, step) = (rest % unit.seconds, unit.seconds)
      }
      let sign: String = isOffset ? now < date ? "-" : "+" : ""
      let both: String? = parts.count == 2 ? ICU.joinUnits(parts[0], parts[1], locale: locale) : nil
      return (sign + (both ?? parts.joined(separator: " ")), Self.wait(from: now, countingFrom: date, in: step))
    case .timer(let date):
      let clock: String = Self.clock(abs(now.timeIntervalSince(date)), showsHours: true)
      return (context.localizingDigits(in: clock), Self.wait(from: now, countingFrom: date, in: 1))
    case .interval(let range, let pause, let countsDown, let showsHours):
      let end: Date = min(range.upperBound, pause ?? .distantFuture)
      let shown: Date = max(range.lowerBound, min(now, end))
      let seconds: Double =
        countsDown ? range.upperBound.timeIntervalSince(shown).rounded(.up) : shown.timeIntervalSince(range.lowerBound)
      let wait: Double = max(
        range.lowerBound.timeIntervalSince(now),
        Self.wait(from: now, countingFrom: countsDown ? range.upperBound : range.lowerBound, in: 1))
      return (context.localizingDigits(in: Self.clock(seconds, showsHours: showsHours)), now < end ? wait : nil)
    }
  }

  private static func whole(_ seconds: Double) -> Int { seconds < 1e15 ? Int(seconds) : 0 }

  private static func wait(from now: Date, countingFrom date: Date, in step: Int) -> Double {
    let steps: Double = now.timeIntervalSince(date) / Double(step)
    return (steps.rounded(.down) + 1 - steps) * Double(step)
  }

  private static func clock(_ time: Double, showsHours: Bool) -> String {
    let seconds: Int = whole(time)
    return showsHours && seconds >= 3600
      ? String(format: "%ld:%02ld:%02ld", seconds / 3600, seconds / 60 % 60, seconds % 60)
      : String(format: "%ld:%02ld", seconds / 60, seconds % 60)
  }
}

/// A way to write something that follows the clock.
package protocol LiveFormat: Equatable {
  /// The string, and the seconds until it may change, if it ever will.
  func reading(at now: Date, in context: FormatContext) -> (string: String, wait: Double?)
}

/// Any such way. It is never changed, which makes it safe to share.
package struct AnyLiveFormat: Equatable, @unchecked Sendable {
  let base: any LiveFormat

  package init(_ base: some LiveFormat) {
    self.base = base
  }

  package static func == (first: AnyLiveFormat, second: AnyLiveFormat) -> Bool {
    func isEqual<Format: LiveFormat>(_ format: Format) -> Bool { format == second.base as? Format }
    return isEqual(first.base)
  }
}

extension Text {
  package init(_ date: LiveDate) {
    self.init(parts: [Text(verbatim: "")], attributes: TextAttributes(.init(date: date)))
  }

  /// Creates text that counts the time that is left of an interval, or that has passed of it.
  public init(
    timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
  ) {
    self.init(LiveDate.interval(timerInterval, pause: pauseTime, countsDown: countsDown, showsHours: showsHours))
  }
}

extension LocalizedStringKey.StringInterpolation {
  /// Inserts a count of the time that is left of an interval, or that has passed of it.
  public mutating func appendInterpolation(
    timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
  ) {
    appendInterpolation(
      Text(timerInterval: timerInterval, pauseTime: pauseTime, countsDown: countsDown, showsHours: showsHours))
  }
}
