import Foundation
import TrellisCore

/// How often a timeline may update. It is always `normal` here.
public enum TimelineScheduleMode: Hashable, Sendable {
  case normal, lowFrequency
}

/// The dates at which a timeline view updates.
public protocol TimelineSchedule {
  associatedtype Entries: Sequence where Entries.Element == Date
  typealias Mode = TimelineScheduleMode

  /// Returns the dates in order, starting with the last that is not after `startDate`, if there is one.
  func entries(from startDate: Date, mode: Mode) -> Entries
}

/// Dates at even intervals. With an interval that is not positive, there is only the first.
public struct PeriodicTimelineSchedule: TimelineSchedule, Sendable {
  private let start: Date
  private let interval: TimeInterval

  public init(from startDate: Date, by interval: TimeInterval) {
    start = startDate
    self.interval = interval
  }

  public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
    let isValid: Bool = interval > 0 && interval.isFinite
    let first: Double = isValid ? max(0, (startDate.timeIntervalSince(start) / interval).rounded(.down)) : 0
    return (0..<(isValid ? Int.max : 1)).lazy.map { [start, interval] in
      isValid ? start + (first + Double($0)) * interval : start
    }
  }
}

extension TimelineSchedule where Self == PeriodicTimelineSchedule {
  public static func periodic(from startDate: Date, by interval: TimeInterval) -> Self {
    Self(from: startDate, by: interval)
  }
}

/// The start of each minute.
public struct EveryMinuteTimelineSchedule: TimelineSchedule, Sendable {
  public init() {}

  public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
    PeriodicTimelineSchedule(from: Date(timeIntervalSince1970: 0), by: 60).entries(from: startDate, mode: mode)
  }
}

extension TimelineSchedule where Self == EveryMinuteTimelineSchedule {
  public static var everyMinute: Self { Self() }
}

/// The dates of a sequence.
public struct ExplicitTimelineSchedule<Entries: Sequence<Date>>: TimelineSchedule {
  private let dates: Entries

  public init(_ dates: Entries) {
    self.dates = dates
  }

  public func entries(from startDate: Date, mode: Mode) -> Entries { dates }
}

extension TimelineSchedule {
  public static func explicit<Dates>(_ dates: Dates) -> ExplicitTimelineSchedule<Dates>
  where Self == ExplicitTimelineSchedule<Dates> { Self(dates) }
}

/// Every frame, or no more often than some interval.
public struct AnimationTimelineSchedule: TimelineSchedule, Sendable {
  private let interval: Double?
  private let isPaused: Bool

  public init(minimumInterval: Double? = nil, paused: Bool = false) {
    interval = minimumInterval.flatMap { $0 > 1.0 / 60 ? $0 : nil }
    isPaused = paused
  }

  var isEveryFrame: Bool { interval == nil && !isPaused }

  public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
    PeriodicTimelineSchedule(from: startDate, by: isPaused ? 0 : interval ?? 1.0 / 60).entries(
      from: startDate, mode: mode)
  }
}

extension TimelineSchedule where Self == AnimationTimelineSchedule {
  public static var animation: Self { Self() }

  public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> Self {
    Self(minimumInterval: minimumInterval, paused: paused)
  }
}
