import Foundation
import TrellisGraph

/// Keeps Foundation's own methods, for `super`.
class UnchangedDateFormatter: DateFormatter, @unchecked Sendable {}

/// Makes every `DateFormatter` honour `doesRelativeDateFormatting`, which on Linux is stored and never read.
/// There is never an instance: `MethodTable` copies these methods into `DateFormatter` itself.
final class RelativeDateFormatting: UnchangedDateFormatter, @unchecked Sendable {
  /// Returns false, and changes nothing, if this toolchain's class is laid out otherwise.
  static func install() -> Bool {
    MethodTable.copy(
      2, overridesOf: RelativeDateFormatting.self, into: DateFormatter.self, unchanged: UnchangedDateFormatter.self)
  }

  override func string(from date: Date) -> String {
    relativeDates?.text(forSecondsSince1970: date.timeIntervalSince1970) ?? super.string(from: date)
  }

  override func date(from string: String) -> Date? {
    // ICU reads the names of days only as they are written inside a sentence.
    super.date(from: string)
      ?? relativeDates?.secondsSince1970(in: string.lowercased()).map(Date.init(timeIntervalSince1970:))
  }

  /// `nil` unless days go by their names. As on Apple's platforms, a format of the app's own turns that off.
  private var relativeDates: ICU.RelativeDates? {
    guard doesRelativeDateFormatting, dateStyle != .none else { return nil }
    let styled: DateFormatter = DateFormatter()
    styled.locale = locale
    styled.calendar = calendar
    styled.dateStyle = dateStyle
    styled.timeStyle = timeStyle
    guard styled.dateFormat == dateFormat else { return nil }
    var components: Locale.Components = Locale.Components(identifier: locale.identifier)
    components.calendar = calendar.identifier
    return ICU.RelativeDates(
      dateStyle: Self.icuStyle(dateStyle), timeStyle: Self.icuStyle(timeStyle),
      locale: Locale(components: components).identifier, timeZone: timeZone.identifier)
  }

  private static func icuStyle(_ style: Style) -> Int32 {
    switch style {
    case .full: 0
    case .long: 1
    case .medium: 2
    case .short: 3
    case .none: -1
    }
  }
}
