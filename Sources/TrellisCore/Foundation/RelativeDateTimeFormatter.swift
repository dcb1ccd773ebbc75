import Foundation

/// Writes a date as its distance from another, as in "2 hours ago".
public final class RelativeDateTimeFormatter: Formatter {
  /// Whether a distance that has a name, such as "yesterday", is given by it.
  public enum DateTimeStyle: Sendable {
    case numeric, named
  }

  /// How long the words are.
  public enum UnitsStyle: Sendable {
    case full, spellOut, short, abbreviated
  }

  /// Whether to use names such as "yesterday".
  public var dateTimeStyle: DateTimeStyle = .numeric
  /// How long the words are.
  public var unitsStyle: UnitsStyle = .full
  /// The calendar that days and months are counted in.
  public var calendar: Calendar! = .current
  /// The language of the words.
  public var locale: Locale! = .current

  /// Returns how far `date` is from `referenceDate`.
  public func localizedString(for date: Date, relativeTo referenceDate: Date) -> String {
    let units: Date.RelativeFormatStyle.UnitsStyle =
      switch unitsStyle {
      case .full: .wide
      case .spellOut: .spellOut
      case .short: .abbreviated
      case .abbreviated: .narrow
      }
    return Date.AnchoredRelativeFormatStyle(
      anchor: date, presentation: dateTimeStyle == .named ? .named : .numeric, unitsStyle: units,
      locale: locale ?? .current, calendar: calendar ?? .current
    ).format(referenceDate)
  }

  /// Returns a distance in seconds from now, which is negative for the past.
  public func localizedString(fromTimeInterval timeInterval: TimeInterval) -> String {
    let now: Date = Date()
    return localizedString(for: now + timeInterval, relativeTo: now)
  }

  /// Returns how far a date is from now, or `nil` for anything but a date.
  public override func string(for obj: Any) -> String? {
    (obj as? Date).map { localizedString(for: $0, relativeTo: Date()) }
  }
}
