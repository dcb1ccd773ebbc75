import Foundation
import TrellisCore

/// A value that follows the clock, for a `Text` that keeps itself current.
public struct TimeDataSource<Value> {
  /// What the value is measured from, if anything.
  fileprivate let origin: Date?
  fileprivate let value: (Date) -> Value
  /// The seconds that pass from one value to the next.
  fileprivate let distance: (Value, Value) -> Double
}

extension TimeDataSource where Value == Date {
  /// The present.
  public static var currentDate: TimeDataSource<Date> {
    TimeDataSource(origin: nil, value: { $0 }, distance: { $1.timeIntervalSince($0) })
  }
}

extension TimeDataSource where Value == Duration {
  /// The time since a date, which is negative before it.
  public static func durationOffset(to date: Date) -> TimeDataSource<Duration> {
    TimeDataSource(
      origin: date, value: { .seconds(min(max($0.timeIntervalSince(date), -1e15), 1e15)) },
      distance: { ($1 - $0) / .seconds(1) })
  }
}

extension Text {
  /// Creates text that shows a value which follows the clock, and that keeps itself current.
  public init<Value, Format: DiscreteFormatStyle>(_ source: TimeDataSource<Value>, format: Format)
  where Format.FormatInput == Value, Format.FormatOutput == String {
    self.init(LiveDate.formatted(AnyLiveFormat(Following(source: source, format: format) { $0 })))
  }

  /// Creates text that shows a value which follows the clock, and that keeps itself current.
  public init<Value, Format: DiscreteFormatStyle>(_ source: TimeDataSource<Value>, format: Format)
  where Format.FormatInput == Value, Format.FormatOutput == AttributedString {
    self.init(LiveDate.formatted(AnyLiveFormat(Following(source: source, format: format) { String($0.characters) })))
  }

  /// Creates text that shows a value in a format that has attributes.
  public init<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
  where Format.FormatInput: Equatable, Format.FormatOutput == AttributedString {
    self.init(format.format(input))
  }
}

extension LocalizedStringKey.StringInterpolation {
  /// Inserts a value that follows the clock.
  public mutating func appendInterpolation<Value, Format: DiscreteFormatStyle>(
    _ source: TimeDataSource<Value>, format: Format
  )
  where Format.FormatInput == Value, Format.FormatOutput == String {
    appendInterpolation(Text(source, format: format))
  }

  /// Inserts a value that follows the clock.
  public mutating func appendInterpolation<Value, Format: DiscreteFormatStyle>(
    _ source: TimeDataSource<Value>, format: Format
  )
  where Format.FormatInput == Value, Format.FormatOutput == AttributedString {
    appendInterpolation(Text(source, format: format))
  }
}

private struct Following<Format: DiscreteFormatStyle>: LiveFormat {
  /// A format may change at every nanosecond, and a screen does not.
  private static var shortestWait: Double { 1.0 / 60 }

  let source: TimeDataSource<Format.FormatInput>
  let format: Format
  let characters: (Format.FormatOutput) -> String

  func reading(at now: Date, in context: FormatContext) -> (string: String, wait: Double?) {
    let local: Format = context.applied(to: format)
    let value: Format.FormatInput = source.value(now)
    let wait: Double? = local.discreteInput(after: value).map { max(source.distance(value, $0), Self.shortestWait) }
    return (characters(local.format(value)), wait)
  }

  static func == (first: Self, second: Self) -> Bool {
    first.source.origin == second.source.origin && first.format == second.format
  }
}
