import Foundation

/// The user's languages, and the locale that they chose for each kind of value. A name is ICU's, such as "sr_Latn_RS".
package struct UserLocale: Equatable, Sendable {
  /// What POSIX lets a user choose apart.
  package enum Category: CaseIterable, Sendable {
    case messages, numbers, money, dates, collation, measures

    fileprivate var variable: String {
      switch self {
      case .messages: "LC_MESSAGES"
      case .numbers: "LC_NUMERIC"
      case .money: "LC_MONETARY"
      case .dates: "LC_TIME"
      case .collation: "LC_COLLATE"
      case .measures: "LC_MEASUREMENT"
      }
    }
  }

  /// What stands for the C locale, and for none.
  package static let defaultName: String = "en_US"

  /// The favourite comes first. There is always one.
  let languages: [String]
  /// The name of the one locale that comes closest to all the categories, which `Locale.current` has.
  package let identifier: String
  /// Whether any of the languages is written from right to left.
  let readsRightToLeft: Bool
  /// `nil` for the system's.
  let timeZone: TimeZone?
  /// Each category's locale, or nothing if they are all the same.
  private let categories: [Category: String]

  /// A user who has one locale for everything.
  package init(identifier: String, timeZone: TimeZone? = nil) {
    languages = [identifier]
    readsRightToLeft = languages.contains(where: LanguageChoice.isRightToLeft)
    self.identifier = identifier
    self.timeZone = timeZone
    categories = [:]
  }

  /// Reads the variables in POSIX's order. One that is empty, or names no language, counts as not set.
  init(variables: (String) -> String?) {
    func name(_ variable: String) -> String? { variables(variable).flatMap { Self.name(posix: $0[...]) } }
    let forAll: String? = name("LC_ALL")
    let fallback: String = name("LANG") ?? Self.defaultName
    let names: [String] = Category.allCases.map { forAll ?? name($0.variable) ?? fallback }
    // Scripts set LC_ALL to C to be sure of English, so that overrules the list, as it does for gettext.
    let list: String = ["C", "POSIX"].contains(variables("LC_ALL")) ? "" : variables("LANGUAGE") ?? ""
    languages = list.split(separator: ":").compactMap(Self.name(posix:)) + [names[0]]
    readsRightToLeft = languages.contains(where: LanguageChoice.isRightToLeft)
    timeZone = nil
    if names.allSatisfy({ $0 == names[0] }) {
      identifier = names[0]
      categories = [:]
    } else {
      categories = Dictionary(uniqueKeysWithValues: zip(Category.allCases, names))
      identifier = Self.blend(categories.mapValues(Locale.init(identifier:)))
    }
  }

  /// Whether one locale serves for every kind of value.
  package var isUniform: Bool { categories.isEmpty }

  func name(for category: Category) -> String { categories[category] ?? identifier }

  /// Turns "sr_RS.UTF-8@latin" into "sr_Latn_RS". `nil` if it names no language.
  private static func name(posix: Substring) -> String? {
    let plain: Substring = posix.prefix { $0 != "." && $0 != "@" }
    if plain == "C" || plain == "POSIX" { return defaultName }
    let parts: [Substring] = plain.split { $0 == "_" || $0 == "-" }
    guard let language: String = parts.first?.lowercased(), language.utf8.count <= 3,
      parts.allSatisfy({ $0.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) } }), ICU.isLanguage(language)
    else { return nil }
    let script: String? =
      switch posix.drop(while: { $0 != "@" }).prefix(while: { $0 != "." }) {
      case "@latin", "@iqtelif": "Latn"
      case "@cyrillic": "Cyrl"
      case "@devanagari": "Deva"
      default: parts.dropFirst().first { $0.count == 4 }?.capitalized
      }
    let region: String? = parts.dropFirst().first { (2...3).contains($0.count) }?.uppercased()
    return [language, script, region].compactMap(\.self).joined(separator: "_")
  }

  /// Foundation takes everything from one locale. This one always writes and reads numbers as the user does, since a
  /// wrong separator changes a value. It is otherwise that of dates, as far as ICU can combine the two.
  private static func blend(_ locales: [Category: Locale]) -> String {
    guard let numbers: Locale = locales[.numbers], let dates: Locale = locales[.dates] else { return defaultName }
    func sample(_ locale: Locale) -> String { (-1_234_567.5).formatted(.number.locale(locale)) }
    var moved: Locale.Components = Locale.Components(identifier: dates.identifier)
    moved.languageComponents.region = numbers.region
    let base: Locale = [dates, Locale(components: moved)].first { sample($0) == sample(numbers) } ?? numbers
    var blend: Locale.Components = Locale.Components(identifier: base.identifier)
    func difference<Value: Equatable>(_ category: Category, _ read: (Locale) -> Value?) -> Value? {
      locales[category].flatMap(read).flatMap { $0 == read(base) ? nil : $0 }
    }
    blend.calendar = difference(.dates) { $0.calendar.identifier }
    blend.hourCycle = difference(.dates) { $0.hourCycle }
    blend.firstDayOfWeek = difference(.dates) { $0.firstDayOfWeek }
    blend.currency = difference(.money) { $0.currency }
    blend.measurementSystem = difference(.measures) { $0.measurementSystem }
    return Locale(components: blend).identifier
  }
}
