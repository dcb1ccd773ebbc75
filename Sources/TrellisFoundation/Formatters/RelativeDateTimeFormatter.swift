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
  /// Where in a sentence the text goes, which decides its first letter.
  public var formattingContext: Formatter.Context = .unknown

  private static let units: [(component: Calendar.Component, field: Date.AnchoredRelativeFormatStyle.Field)] = [
    (.year, .year), (.month, .month), (.weekOfMonth, .week), (.day, .day), (.hour, .hour), (.minute, .minute),
    (.second, .second),
  ]

  /// Returns how far `date` is from `referenceDate`, in whole units of the largest kind that fits.
  public func localizedString(for date: Date, relativeTo referenceDate: Date) -> String {
    let components: Set<Calendar.Component> = Set(Self.units.map(\.component))
    return localizedString(from: (calendar ?? .current).dateComponents(components, from: referenceDate, to: date))
  }

  /// Returns the largest of the components that is not zero, as a distance from now.
  public func localizedString(from components: DateComponents) -> String {
    let given = Self.units.filter { components.value(for: $0.component) != nil }
    guard let unit = given.first(where: { components.value(for: $0.component) != 0 }) ?? given.last else { return "" }
    let width: Date.RelativeFormatStyle.UnitsStyle =
      switch unitsStyle {
      case .full: .wide
      case .spellOut: .spellOut
      case .short: .abbreviated
      case .abbreviated: .narrow
      }
    let capitals: FormatStyleCapitalizationContext =
      switch formattingContext {
      case .beginningOfSentence: .beginningOfSentence
      case .standalone: .standalone
      case .listItem: .listItem
      default: .unknown
      }
    // Foundation's style rounds, so it is given two dates that are a whole number of units apart.
    var plain: Calendar = Calendar(identifier: .gregorian)
    plain.timeZone = .gmt
    let start: Date = Date(timeIntervalSinceReferenceDate: 0)
    let end: Date? = plain.date(byAdding: unit.component, value: components.value(for: unit.component) ?? 0, to: start)
    return Date.AnchoredRelativeFormatStyle(
      anchor: end ?? start, allowedFields: [unit.field], presentation: dateTimeStyle == .named ? .named : .numeric,
      unitsStyle: width, locale: locale ?? .current, calendar: plain, capitalizationContext: capitals
    ).format(start)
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

  public override func copy(with zone: NSZone? = nil) -> Any {
    let copy: RelativeDateTimeFormatter = RelativeDateTimeFormatter()
    copy.dateTimeStyle = dateTimeStyle
    copy.unitsStyle = unitsStyle
    copy.calendar = calendar
    copy.locale = locale
    copy.formattingContext = formattingContext
    return copy
  }
}
