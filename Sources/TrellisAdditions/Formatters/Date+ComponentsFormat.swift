import Foundation

extension Date {
  /// Writes the time between two dates, as in "2 hours, 5 minutes".
  public struct ComponentsFormat: Foundation.FormatStyle, Sendable {
    /// A unit that may be shown.
    public enum Field: Int, CaseIterable, Codable, Hashable, Sendable {
      case year, month, week, day, hour, minute, second
    }

    /// How units are written.
    public enum Style: Codable, Hashable, Sendable {
      case wide, abbreviated, condensedAbbreviated, narrow
    }

    /// With `nil`, it is a clock's face.
    private var style: Style?
    public var fields: Set<Field>?
    public var calendar: Calendar
    public var locale: Locale

    public init(
      style: Style, locale: Locale = .autoupdatingCurrent, calendar: Calendar = .autoupdatingCurrent,
      fields: Set<Field>? = nil
    ) {
      (self.style, self.locale, self.calendar, self.fields) = (style, locale, calendar, fields)
    }

    fileprivate static var clock: Self {
      var format: Self = Self(style: .narrow, fields: [.hour, .minute, .second])
      format.style = nil
      return format
    }

    public func format(_ range: Range<Date>) -> String {
      let formatter: DateComponentsFormatter = DateComponentsFormatter()
      formatter.calendar = calendar
      formatter.calendar?.locale = locale
      let units: [NSCalendar.Unit] = [.year, .month, .weekOfMonth, .day, .hour, .minute, .second]
      formatter.allowedUnits = NSCalendar.Unit((fields ?? Set(Field.allCases)).map { units[$0.rawValue] })
      formatter.unitsStyle =
        switch style {
        case .wide: .full
        case .abbreviated: .short
        case .condensedAbbreviated: .brief
        case .narrow: .abbreviated
        case nil: .positional
        }
      return formatter.string(from: range.lowerBound, to: range.upperBound) ?? ""
    }

    public func locale(_ locale: Locale) -> Self {
      var copy: Self = self
      copy.locale = locale
      return copy
    }
  }
}

extension FormatStyle where Self == Date.ComponentsFormat {
  /// Hours, minutes and seconds, as in "1:05:00".
  public static var timeDuration: Self { .clock }

  /// Returns a style that names each unit.
  public static func components(style: Self.Style, fields: Set<Self.Field>? = nil) -> Self {
    Self(style: style, fields: fields)
  }
}
