import Foundation

/// All that decides how a value is written in one place: the user's locale, and what views have set in its stead.
///
/// It is one immutable object, so that every text can inherit it for the price of a pointer.
package final class FormatContext: Equatable, Sendable {
  /// The common languages whose digits are ASCII in every region. They need no question to ICU.
  static let languagesWithPlainDigits: Set<Substring> = [
    "en", "de", "fr", "es", "it", "pt", "nl", "sv", "da", "nb", "fi", "pl", "cs", "ru", "uk", "tr", "ja", "ko", "zh",
  ]

  /// Writes numbers as source code does, for text that a program reads.
  package static let plain: FormatContext = FormatContext(user: UserLocale(identifier: "en_US_POSIX"))

  package let user: UserLocale
  package let chosenLocale: Locale?
  package let chosenCalendar: Calendar?
  package let chosenTimeZone: TimeZone?
  /// Whether this is the process's own, in whose language a text is translated when it is made.
  package let isStandard: Bool
  private let hasPlainDigits: Bool

  package init(
    user: UserLocale, locale: Locale? = nil, calendar: Calendar? = nil, timeZone: TimeZone? = nil,
    isStandard: Bool = false
  ) {
    self.user = user
    // The current locale stands for all the user's choices, of which it can hold only a part.
    chosenLocale = locale.flatMap { $0 == .autoupdatingCurrent || $0 == .current ? nil : $0 }
    chosenCalendar = calendar
    chosenTimeZone = timeZone
    self.isStandard = isStandard
    let name: String = chosenLocale?.identifier ?? user.name(for: .numbers)
    hasPlainDigits = name.utf8.count <= 5 && Self.languagesWithPlainDigits.contains(name.prefix { $0 != "_" })
  }

  /// The context of code outside views, which may name a locale.
  package static func outsideViews(locale: Locale) -> FormatContext {
    FormatContext(user: ProcessLocale.standard.user, locale: locale)
  }

  /// The languages to translate into, the favourite first.
  package var languages: [String] { chosenLocale.map { [$0.identifier] } ?? user.languages }

  package func locale(for category: UserLocale.Category) -> Locale {
    chosenLocale ?? Locale(identifier: user.name(for: category))
  }

  /// The locale of dates. A calendar that a view has set may bring its own.
  package var dateLocale: Locale { chosenLocale ?? chosenCalendar?.ownLocale ?? locale(for: .dates) }

  package var timeZone: TimeZone {
    let system: TimeZone = NSTimeZone.default
    return chosenTimeZone ?? chosenCalendar.flatMap { $0.timeZone == system ? nil : $0.timeZone } ?? user.timeZone
      ?? system
  }

  /// The calendar, in the time zone. Its weeks are the locale's unless it has been given its own.
  package var calendar: Calendar {
    var calendar: Calendar = chosenCalendar ?? Locale(identifier: user.name(for: .dates)).calendar
    if chosenCalendar?.ownLocale == nil { calendar.locale = dateLocale }
    calendar.timeZone = timeZone
    return calendar
  }

  /// Replaces each ASCII digit with the locale's.
  package func localizingDigits(in string: String) -> String {
    if hasPlainDigits { return string }
    let locale: Locale = locale(for: .numbers)
    if locale.numberingSystem == "latn" { return string }
    return string.reduce(into: "") { result, character in
      let digit: Int? = character.isASCII ? character.wholeNumberValue : nil
      result += digit?.formatted(.number.locale(locale)) ?? String(character)
    }
  }

  /// A whole number, which American English writes without loading a locale.
  package func string<Value: BinaryInteger>(for number: Value) -> String {
    guard isAmerican else { return IntegerFormatStyle<Value>(locale: locale(for: .numbers)).format(number) }
    let digits: String = String(number.magnitude)
    var grouped: [UInt8] = number < 0 ? [UInt8(ascii: "-")] : []
    for (index, digit) in digits.utf8.enumerated() {
      if index > 0, (digits.utf8.count - index).isMultiple(of: 3) { grouped.append(UInt8(ascii: ",")) }
      grouped.append(digit)
    }
    return String(decoding: grouped, as: UTF8.self)
  }

  /// A fraction as a whole percentage, which American English writes without loading a locale.
  package func percentage(_ fraction: Double) -> String {
    let whole: Int = Int((fraction * 100).rounded())
    return isAmerican ? "\(whole)%" : whole.formatted(.percent.locale(locale(for: .numbers)))
  }

  /// Gives a number that Swift has written the locale's digits and decimal separator. Other text stays as it is.
  package func localizing(numeral: String) -> String {
    guard !isAmerican, Double(numeral) != nil, let separator: String = locale(for: .numbers).decimalSeparator else {
      return numeral
    }
    return localizingDigits(in: numeral.replacing(".", with: separator))
  }

  private var isAmerican: Bool { chosenLocale == nil && user.name(for: .numbers) == UserLocale.defaultName }

  package static func == (first: FormatContext, second: FormatContext) -> Bool {
    first === second
      || first.user == second.user && first.chosenLocale == second.chosenLocale
        && first.chosenCalendar == second.chosenCalendar && first.chosenTimeZone == second.chosenTimeZone
  }
}

extension Calendar {
  /// The locale, if somebody has named one.
  fileprivate var ownLocale: Locale? {
    locale.flatMap { $0.identifier.isEmpty || $0 == .current || $0 == .autoupdatingCurrent ? nil : $0 }
  }
}
