import Foundation
import TrellisGraph

/// The time to or from a date, as text that keeps itself current. The words are English.
enum LiveDate: Equatable, Sendable {
  case relative(Date)
  case offset(Date)
  case timer(Date)
  case interval(ClosedRange<Date>, pause: Date?, countsDown: Bool, showsHours: Bool)

  private static let units: [(seconds: Int, name: String, short: String?)] = [
    (31_536_000, "year", "yr"), (2_592_000, "month", "mth"), (86400, "day", nil), (3600, "hour", "hr"),
    (60, "minute", "min"), (1, "second", "sec"),
  ]

  /// Call it from a rule, which then runs again when the string changes.
  func string(in environment: EnvironmentValues) -> String {
    guard let link: HostLink = environment.hostLink else { return reading(at: Date()).string }
    return MainActor.assumeIsolated {
      guard let clock: WallClock = link.services?.wallClock else { return reading(at: Date()).string }
      let (string, wait): (String, Double?) = reading(at: clock.now)
      wait.map(clock.wakeReader(after:))
      return string
    }
  }

  /// The string, and the seconds until it may change, if it ever will.
  func reading(at now: Date) -> (string: String, wait: Double?) {
    switch self {
    case .relative(let date), .offset(let date):
      let (seconds, isOffset): (Int, Bool) = (Self.whole(abs(now.timeIntervalSince(date))), self == .offset(date))
      let first: Int = Self.units.firstIndex { $0.seconds <= seconds } ?? Self.units.count - 1
      var (rest, parts, step): (Int, [String], Int) = (seconds, [], 1)
      for unit in Self.units[first...].prefix(isOffset ? 1 : 2) {
        let (count, short): (Int, String?) = (rest / unit.seconds, isOffset ? nil : unit.short)
        if count > 0 || parts.isEmpty { parts.append("\(count) \(short ?? unit.name + (count == 1 ? "" : "s"))") }
        (rest, step) = (rest % unit.seconds, unit.seconds)
      }
      let sign: String = isOffset ? now < date ? "-" : "+" : ""
      return (sign + parts.joined(separator: ", "), Self.wait(from: now, countingFrom: date, in: step))
    case .timer(let date):
      return (
        Self.clock(abs(now.timeIntervalSince(date)), showsHours: true), Self.wait(from: now, countingFrom: date, in: 1)
      )
    case .interval(let range, let pause, let countsDown, let showsHours):
      let end: Date = min(range.upperBound, pause ?? .distantFuture)
      let shown: Date = max(range.lowerBound, min(now, end))
      let seconds: Double =
        countsDown ? range.upperBound.timeIntervalSince(shown).rounded(.up) : shown.timeIntervalSince(range.lowerBound)
      let wait: Double = max(
        range.lowerBound.timeIntervalSince(now),
        Self.wait(from: now, countingFrom: countsDown ? range.upperBound : range.lowerBound, in: 1))
      return (Self.clock(seconds, showsHours: showsHours), now < end ? wait : nil)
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

extension Text {
  init(_ date: LiveDate) {
    self.init(parts: [Text(verbatim: date.reading(at: Date()).string)], attributes: TextAttributes(.init(date: date)))
  }

  /// Creates text that counts the time that is left of an interval, or that has passed of it.
  public init(
    timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
  ) {
    self.init(LiveDate.interval(timerInterval, pause: pauseTime, countsDown: countsDown, showsHours: showsHours))
  }
}
