import Foundation
import TrellisGraph

/// The plural forms behind the formats that `NSLocalizedString` has handed out, which a plain string cannot carry.
enum PluralFormats {
  private static let translations: Locked<[String: Translation]> = Locked([:])

  static func format(of translation: Translation) -> String {
    let format: String = translation.plainFormat
    if translation.isPlural { translations.withValue { $0[format] = translation } }
    return format
  }

  fileprivate static func fill(_ format: String, with arguments: [any CVarArg], locale: Locale?) -> String {
    let translation: Translation? = translations.withValue { $0.isEmpty ? nil : $0[format] }
    let chosen: String = translation?.format(for: arguments.map { Double(numeric: $0) }) ?? format
    return String(format: chosen, locale: locale, arguments: arguments)
  }

  fileprivate static func fillForUser(_ format: String, with arguments: [any CVarArg]) -> String {
    fill(format, with: arguments, locale: ProcessLocale.standard.locale(for: .numbers))
  }
}

// A variadic function would be ambiguous with Foundation's. The compiler prefers one with a fixed number of arguments.
extension String {
  /// Fills in a format, in the plural form that the argument calls for.
  public init(format: String, _ first: any CVarArg) { self = PluralFormats.fill(format, with: [first], locale: nil) }

  /// Fills in a format, in the plural forms that the arguments call for.
  public init(format: String, _ first: any CVarArg, _ second: any CVarArg) {
    self = PluralFormats.fill(format, with: [first, second], locale: nil)
  }

  /// Fills in a format, in the plural forms that the arguments call for.
  public init(format: String, _ first: any CVarArg, _ second: any CVarArg, _ third: any CVarArg) {
    self = PluralFormats.fill(format, with: [first, second, third], locale: nil)
  }

  /// Fills in a format with a locale's numbers, in the plural form that the argument calls for.
  public init(format: String, locale: Locale?, _ first: any CVarArg) {
    self = PluralFormats.fill(format, with: [first], locale: locale)
  }

  /// Fills in a format with a locale's numbers, in the plural forms that the arguments call for.
  public init(format: String, locale: Locale?, _ first: any CVarArg, _ second: any CVarArg) {
    self = PluralFormats.fill(format, with: [first, second], locale: locale)
  }

  /// Fills in a format with a locale's numbers, in the plural forms that the arguments call for.
  public init(format: String, locale: Locale?, _ first: any CVarArg, _ second: any CVarArg, _ third: any CVarArg) {
    self = PluralFormats.fill(format, with: [first, second, third], locale: locale)
  }

  /// Fills in a format with the user's numbers, in the plural form that the argument calls for.
  public static func localizedStringWithFormat(_ format: String, _ first: any CVarArg) -> String {
    PluralFormats.fillForUser(format, with: [first])
  }

  /// Fills in a format with the user's numbers, in the plural forms that the arguments call for.
  public static func localizedStringWithFormat(_ format: String, _ first: any CVarArg, _ second: any CVarArg) -> String
  {
    PluralFormats.fillForUser(format, with: [first, second])
  }

  /// Fills in a format with the user's numbers, in the plural forms that the arguments call for.
  public static func localizedStringWithFormat(
    _ format: String, _ first: any CVarArg, _ second: any CVarArg, _ third: any CVarArg
  ) -> String {
    PluralFormats.fillForUser(format, with: [first, second, third])
  }
}
