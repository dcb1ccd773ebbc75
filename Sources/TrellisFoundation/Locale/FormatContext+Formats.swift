import Foundation

// A format or a formatter takes from its context whatever it has not been given by name.

extension FormatContext {
  package func applied<Format: FormatStyle>(to format: Format) -> Format {
    let isUnset: Bool = format.locale(.autoupdatingCurrent) == format || format.locale(.current) == format
    if isUnset, let measures = format as? any MeasurementFormat { return measures.following(self) as? Format ?? format }
    guard let dated = format as? any CalendarFormat else {
      return isUnset ? format.locale(locale(for: Self.category(of: format))) : format
    }
    let zoned: Format = dated.filling(calendar: calendar) as? Format ?? format
    return isUnset ? zoned.locale(dateLocale) : zoned
  }

  /// A copy if anything must change, since apps share their formatters.
  package func applied(to formatter: Formatter) -> Formatter {
    switch formatter.copyIfStandard() {
    case let numbers as NumberFormatter:
      let isMoney: Bool = [.currency, .currencyISOCode, .currencyPlural, .currencyAccounting].contains(
        numbers.numberStyle)
      let wanted: Locale = locale(for: isMoney ? .money : .numbers)
      guard numbers.locale.isUsers, numbers.locale.identifier != wanted.identifier else { return formatter }
      numbers.locale = wanted
      return numbers
    case let dates as DateFormatter:
      if isStandard, dateLocale.identifier == Locale.current.identifier { return formatter }
      let isUnset: Bool = dates.locale.isUsers
      let hasUsualCalendar: Bool = dates.calendar.identifier == Calendar.current.identifier
      let hasUsualZone: Bool = dates.timeZone == DateFormatter().timeZone
      let zone: TimeZone = hasUsualZone ? timeZone : dates.timeZone
      if isUnset { dates.locale = dateLocale }
      if isUnset, hasUsualCalendar { dates.calendar = calendar }
      dates.timeZone = zone
      return dates
    case let distances as RelativeDateTimeFormatter:
      if distances.locale?.isUsers ?? true { distances.locale = locale(for: .messages) }
      if distances.calendar == .current { distances.calendar = calendar }
      return distances
    case let lengths as DateComponentsFormatter:
      if lengths.calendar?.locale?.isUsers ?? true { lengths.calendar = calendar }
      return lengths
    default:
      return formatter
    }
  }

  private static func category<Format: FormatStyle>(of format: Format) -> UserLocale.Category {
    if let number = format as? any NumberFormat { return number.currency == nil ? .numbers : .money }
    // Lists, names and lengths of time are mostly words.
    return Format.FormatInput.self is any Numeric.Type ? .numbers : .messages
  }
}

extension Locale {
  fileprivate var isUsers: Bool { self == .current || self == .autoupdatingCurrent }
}

extension Formatter {
  /// `nil` for a class that has no locale, and for a subclass, whose copy would lose what it adds.
  package func copyIfStandard() -> Formatter? {
    let standard: [Formatter.Type] = [
      NumberFormatter.self, DateFormatter.self, RelativeDateTimeFormatter.self, DateComponentsFormatter.self,
    ]
    return standard.contains { $0 == type(of: self) } ? copy() as? Formatter : nil
  }
}

/// A format that has a calendar, and perhaps a time zone.
private protocol CalendarFormat {
  var calendar: Calendar { get set }

  mutating func fill(timeZone: TimeZone)
}

extension CalendarFormat {
  func filling(calendar wanted: Calendar) -> Self {
    var copy: Self = self
    if calendar == .autoupdatingCurrent { copy.calendar = wanted }
    copy.fill(timeZone: wanted.timeZone)
    return copy
  }
}

extension Date.FormatStyle: CalendarFormat {
  fileprivate mutating func fill(timeZone wanted: TimeZone) {
    if timeZone == .autoupdatingCurrent { timeZone = wanted }
  }
}

extension Date.IntervalFormatStyle: CalendarFormat {
  fileprivate mutating func fill(timeZone wanted: TimeZone) {
    if timeZone == .autoupdatingCurrent { timeZone = wanted }
  }
}

// The calendar holds this one's time zone.
extension Date.RelativeFormatStyle: CalendarFormat {
  fileprivate func fill(timeZone: TimeZone) {}
}
