import Foundation

extension EnvironmentValues {
  package var formatContext: FormatContext {
    get { values[FormatContext.self, default: ProcessLocale.standard] }
    set { values[FormatContext.self, default: newValue] = newValue }
  }

  /// The locale in which text is translated, and values are written and read. By default it is the user's.
  public var locale: Locale {
    get {
      let context: FormatContext = formatContext
      let isCurrent: Bool = context.user.identifier == Locale.current.identifier
      return context.chosenLocale ?? (isCurrent ? .current : Locale(identifier: context.user.identifier))
    }
    set {
      let old: FormatContext = formatContext
      formatContext = FormatContext(
        user: old.user, locale: newValue, calendar: old.chosenCalendar, timeZone: old.chosenTimeZone)
    }
  }

  /// The calendar in which dates are shown and chosen. By default it is the user's, with the weeks of `locale`.
  public var calendar: Calendar {
    get { formatContext.chosenCalendar ?? formatContext.calendar }
    set {
      let old: FormatContext = formatContext
      formatContext = FormatContext(
        user: old.user, locale: old.chosenLocale, calendar: newValue, timeZone: old.chosenTimeZone)
    }
  }

  /// The time zone in which dates are shown and chosen. By default it is the calendar's.
  public var timeZone: TimeZone {
    get { formatContext.timeZone }
    set {
      let old: FormatContext = formatContext
      formatContext = FormatContext(
        user: old.user, locale: old.chosenLocale, calendar: old.chosenCalendar, timeZone: newValue)
    }
  }
}
