import Foundation
import TrellisCore

extension Text {
  /// A way to show a date.
  public enum DateStyle: Equatable, Sendable {
    /// The day alone, as in June 3, 2019.
    case date
    /// The time alone, as in 11:23 PM.
    case time
    /// How far it is from now, as in 2 hr, 5 min.
    case relative
    /// How long ago it was, as in +2 hours.
    case offset
    /// How far it is from now, as in 2:05:09.
    case timer
  }

  /// Creates text that shows a value in a format.
  public init<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
  where Format.FormatInput: Equatable, Format.FormatOutput == String {
    self.init(deferring: FormattedValue(value: input, format: format))
  }

  /// Creates text that shows a date in the environment's locale, calendar and time zone.
  public init(_ date: Date, style: DateStyle) {
    switch style {
    case .date: self.init(date, format: Date.FormatStyle(date: .long, time: .omitted))
    case .time: self.init(date, format: Date.FormatStyle(date: .omitted, time: .shortened))
    case .relative: self.init(LiveDate.relative(date))
    case .offset: self.init(LiveDate.offset(date))
    case .timer: self.init(LiveDate.timer(date))
    }
  }

  /// Creates text that shows the start and the end of a time.
  public init(_ dates: ClosedRange<Date>) {
    self.init(dates.lowerBound..<dates.upperBound, format: Date.IntervalFormatStyle())
  }

  /// Creates text that shows the start and the end of an interval.
  public init(_ interval: DateInterval) {
    self.init(interval.start...interval.end)
  }

  /// Creates text that shows a value as a formatter writes it.
  public init<Subject: ReferenceConvertible>(_ subject: Subject, formatter: Formatter) {
    self.init(writing: subject, with: formatter)
  }

  /// Creates text that shows a date, which is not `ReferenceConvertible` on Linux, as a formatter writes it.
  public init(_ subject: Date, formatter: Formatter) {
    self.init(writing: subject, with: formatter)
  }

  /// Creates text that shows an object as a formatter writes it.
  public init<Subject: NSObject>(_ subject: Subject, formatter: Formatter) {
    // Foundation's date formatter knows only the value type.
    if let date = subject as? NSDate, formatter.string(for: subject) == nil {
      self.init(writing: date as Date, with: formatter)
    } else {
      self.init(writing: subject, with: formatter)
    }
  }

  private init(writing subject: some Equatable & CustomStringConvertible, with formatter: Formatter) {
    let written: String = formatter.string(for: subject) ?? subject.description
    if let copy: Formatter = formatter.copyIfStandard() {
      self.init(deferring: FormatterValue(value: subject, formatter: copy, written: written))
    } else {
      self.init(verbatim: written)
    }
  }
}

extension LocalizedStringKey.StringInterpolation {
  /// Inserts a value in a format.
  public mutating func appendInterpolation<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
  where Format.FormatInput: Equatable, Format.FormatOutput == String {
    appendInterpolation(Text(input, format: format))
  }

  /// Inserts a date in the environment's locale, calendar and time zone.
  public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
    appendInterpolation(Text(date, style: style))
  }

  /// Inserts the start and the end of a time.
  public mutating func appendInterpolation(_ dates: ClosedRange<Date>) { appendInterpolation(Text(dates)) }

  /// Inserts the start and the end of an interval.
  public mutating func appendInterpolation(_ interval: DateInterval) { appendInterpolation(Text(interval)) }

  /// Inserts a value as a formatter writes it, or with `nil` its description.
  public mutating func appendInterpolation<Subject: ReferenceConvertible>(_ subject: Subject, formatter: Formatter?) {
    appendInterpolation(formatter.map { Text(subject, formatter: $0) } ?? Text(verbatim: subject.description))
  }

  /// Inserts a date as a formatter writes it, or with `nil` its description.
  public mutating func appendInterpolation(_ subject: Date, formatter: Formatter?) {
    appendInterpolation(formatter.map { Text(subject, formatter: $0) } ?? Text(verbatim: subject.description))
  }

  /// Inserts an object as a formatter writes it, or with `nil` its description.
  public mutating func appendInterpolation<Subject: NSObject>(_ subject: Subject, formatter: Formatter?) {
    appendInterpolation(formatter.map { Text(subject, formatter: $0) } ?? Text(verbatim: subject.description))
  }
}

private struct FormattedValue<Format: FormatStyle>: DeferredString
where Format.FormatInput: Equatable, Format.FormatOutput == String {
  let value: Format.FormatInput
  let format: Format

  func string(in context: FormatContext) -> String { context.applied(to: format).format(value) }

  static func == (first: Self, second: Self) -> Bool {
    areSameOrNaN(first.value, second.value) && first.format == second.format
  }
}

/// A value as a formatter writes it. The formatter is a copy, since the app may change its own for the next text.
private struct FormatterValue<Value: Equatable>: DeferredString {
  let value: Value
  let formatter: Formatter
  /// What the formatter wrote when the text was made, which stands for its settings in a comparison.
  let written: String

  func string(in context: FormatContext) -> String {
    if context.isStandard, context.user.isUniform { return written }
    return context.applied(to: formatter).string(for: value) ?? written
  }

  static func == (first: Self, second: Self) -> Bool {
    areSameOrNaN(first.value, second.value) && first.written == second.written
  }
}
