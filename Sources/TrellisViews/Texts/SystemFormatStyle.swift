import Foundation
import TrellisCore

/// Formats for the time to or from a date, which a `Text` can keep current.
public enum SystemFormatStyle {
  /// The time since a start, as in 01:02.34.
  public struct Stopwatch: _ClockFormatStyle {
    fileprivate let start: Date
    fileprivate let face: TimeDial
    public var _locale: Locale = .autoupdatingCurrent

    public func _reading(at date: Date) -> (string: String, next: Date?) {
      let reading: TimeDial.Reading = face.reading(
        of: max(0, date.timeIntervalSince(start)), rounding: .down, in: _locale)
      return (reading.string, start + reading.seconds + reading.step)
    }
  }

  /// The time that is left of an interval or has passed of it, as in 1:02.
  public struct Timer: _ClockFormatStyle {
    fileprivate let interval: Range<Date>
    fileprivate let countsDown: Bool
    fileprivate let face: TimeDial
    public var _locale: Locale = .autoupdatingCurrent

    public func _reading(at date: Date) -> (string: String, next: Date?) {
      let shown: Date = min(max(date, interval.lowerBound), interval.upperBound)
      let seconds: Double =
        countsDown ? interval.upperBound.timeIntervalSince(shown) : shown.timeIntervalSince(interval.lowerBound)
      let reading: TimeDial.Reading = face.reading(of: seconds, rounding: countsDown ? .up : .down, in: _locale)
      let next: Date =
        countsDown
        ? interval.upperBound - reading.seconds + reading.step : interval.lowerBound + reading.seconds + reading.step
      return (reading.string, date < interval.upperBound ? min(next, interval.upperBound) : nil)
    }
  }

  /// How far a date is from an anchor, as in 5 minutes, 3 seconds.
  public struct DateOffset: _ClockFormatStyle {
    fileprivate let anchor: Date
    fileprivate let units: TimeUnits
    fileprivate let sign: NumberFormatStyleConfiguration.SignDisplayStrategy
    public var _locale: Locale = .autoupdatingCurrent

    public func _reading(at date: Date) -> (string: String, next: Date?) {
      let offset: Double = date.timeIntervalSince(anchor)
      let (words, step): (String, Double) = units.words(for: abs(offset), in: _locale)
      let mark: String = sign == .never ? "" : offset < 0 ? "-" : sign == .automatic ? "" : "+"
      return (mark + words, anchor + ((offset / step).rounded(.down) + 1) * step)
    }
  }

  /// A date as it is from another, as in 5 minutes ago. One that is far away is given in full.
  public struct DateReference: _ClockFormatStyle {
    fileprivate let target: Date
    fileprivate let units: TimeUnits
    fileprivate let threshold: Date.RelativeFormatStyle.Field
    public var _locale: Locale = .autoupdatingCurrent

    public func _reading(at date: Date) -> (string: String, next: Date?) {
      let offset: Double = date.timeIntervalSince(target)
      let limit: Double = TimeUnits.secondsAbove(threshold)
      guard abs(offset) < limit else {
        return (
          target.formatted(Date.FormatStyle(date: .long, time: .omitted, locale: _locale)),
          offset < 0 ? target - limit + 1 : nil
        )
      }
      let step: Double = units.step(for: abs(offset))
      let whole: Double = (offset / step).rounded(.towardZero) * step
      let style: Date.AnchoredRelativeFormatStyle = Date.AnchoredRelativeFormatStyle(
        anchor: target, presentation: .named, locale: _locale)
      return (style.format(target + whole), target + ((offset / step).rounded(.down) + 1) * step)
    }
  }
}

/// A format that changes in steps as its date goes on.
public protocol _ClockFormatStyle: DiscreteFormatStyle, Sendable
where FormatInput == Date, FormatOutput == AttributedString {
  var _locale: Locale { get set }

  /// The string, and the date at which it may next change.
  func _reading(at date: Date) -> (string: String, next: Date?)
}

extension _ClockFormatStyle {
  public func format(_ input: Date) -> AttributedString { AttributedString(_reading(at: input).string) }
  public func discreteInput(after input: Date) -> Date? { _reading(at: input).next }

  /// Finds the last change by halving, since time seldom runs backwards.
  public func discreteInput(before input: Date) -> Date? {
    let shown: String = _reading(at: input).string
    let distances: [Double] = (0..<42).map { 0.001 * pow(2, Double($0)) }
    guard var far: Double = distances.first(where: { _reading(at: input - $0).string != shown }) else { return nil }
    var near: Double = 0
    while far - near > 0.001 {
      let middle: Double = (near + far) / 2
      if _reading(at: input - middle).string == shown { near = middle } else { far = middle }
    }
    return input - far
  }

  public func locale(_ locale: Locale) -> Self {
    var copy: Self = self
    copy._locale = locale
    return copy
  }
}

extension FormatStyle where Self == SystemFormatStyle.Stopwatch {
  /// Counts up from a start, with at most some fields of hours, minutes, seconds and fractions.
  public static func stopwatch(
    startingAt startDate: Date, showsHours: Bool = true, maxFieldCount: Int = 4,
    maxPrecision: Duration = .milliseconds(10)
  ) -> Self {
    Self(
      start: startDate,
      face: TimeDial(showsHours: showsHours, fieldCount: maxFieldCount, precision: maxPrecision, padsFirstField: true))
  }
}

extension FormatStyle where Self == SystemFormatStyle.Timer {
  /// Counts down to the end of an interval.
  public static func timer(
    countingDownIn interval: Range<Date>, showsHours: Bool = true, maxFieldCount: Int = 3,
    maxPrecision: Duration = .seconds(1)
  ) -> Self {
    Self(
      interval: interval, countsDown: true,
      face: TimeDial(showsHours: showsHours, fieldCount: maxFieldCount, precision: maxPrecision, padsFirstField: false)
    )
  }

  /// Counts up from the start of an interval.
  public static func timer(
    countingUpIn interval: Range<Date>, showsHours: Bool = true, maxFieldCount: Int = 3,
    maxPrecision: Duration = .seconds(1)
  ) -> Self {
    Self(
      interval: interval, countsDown: false,
      face: TimeDial(showsHours: showsHours, fieldCount: maxFieldCount, precision: maxPrecision, padsFirstField: false)
    )
  }
}

extension FormatStyle where Self == SystemFormatStyle.DateOffset {
  /// Says how far a date is from an anchor, in at most some of the allowed units.
  public static func offset(
    to anchor: Date,
    allowedFields: Set<Date.ComponentsFormatStyle.Field> = [.year, .month, .day, .hour, .minute, .second],
    maxFieldCount: Int = 2, sign: NumberFormatStyleConfiguration.SignDisplayStrategy = .automatic
  ) -> Self {
    Self(anchor: anchor, units: TimeUnits(allowedFields, count: maxFieldCount), sign: sign)
  }
}

extension FormatStyle where Self == SystemFormatStyle.DateReference {
  /// Refers to a date in the largest allowed unit, or in full once it is further than `thresholdField` counts.
  public static func reference(
    to date: Date, allowedFields: Set<Date.RelativeFormatStyle.Field> = [.year, .month, .day, .hour, .minute],
    maxFieldCount: Int = 2, thresholdField: Date.RelativeFormatStyle.Field = .day
  ) -> Self {
    Self(target: date, units: TimeUnits(allowedFields, count: 1), threshold: thresholdField)
  }
}
