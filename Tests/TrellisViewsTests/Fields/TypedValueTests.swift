import SwiftUI
import Testing
import TrellisTesting

/// In these tables, `nil` means that the text is refused and the field keeps its value.
@MainActor
struct TypedValueTests {
  private func typing<Value: Equatable>(
    _ text: String, in locale: String, over old: Value, field: @escaping (Binding<Value>) -> some View
  ) throws -> Value? {
    let value: Box<Value> = Box(old)
    let view: some View = Live { field(value.binding) }.environment(\.locale, Locale(identifier: locale))
    let host: TestHost = TestHost(view, tracing: false)
    try host.tap("Field")
    host.press("a", modifiers: .control)
    for character: Character in text { host.press(KeyEquivalent(character)) }
    host.press(.return)
    return value.value == old ? nil : value.value
  }

  private func typing<Format: ParseableFormatStyle>(
    _ text: String, in locale: String, over old: Format.FormatInput, format: Format
  ) throws -> Format.FormatInput? where Format.FormatOutput == String, Format.FormatInput: Equatable {
    try typing(text, in: locale, over: old) { TextField("Field", value: $0, format: format) }
  }

  nonisolated private static let numbers: [(String, String, Double?)] = [
    ("de_DE", "12,50", 12.5), ("de_DE", "1.234,5", 1234.5), ("de_DE", "-,5", -0.5), ("de_DE", "12.50", nil),
    ("de_DE", "0.125", nil), ("de_DE", "1,234.5", nil), ("en_US", "12.50", 12.5), ("en_US", "1,234", 1234),
    ("en_US", "1e3", 1000), ("en_US", "12,50", nil), ("en_US", "1,2,3", nil), ("en_US", "12abc", nil),
    ("en_US", "1.2.3", nil), ("en_US", "5-", nil), ("en_US", "12 34", nil), ("en_US", "NaN", nil),
    ("en_US", "1e999", nil), ("en_US", "5²", nil), ("fr_FR", "1 234,5", 1234.5), ("fr_FR", "1\u{202F}234", 1234),
    ("fr_FR", "1.234", nil), ("ar_EG", "١٢٫٥", 12.5), ("ar_EG", "12.5", 12.5), ("ar_EG", "١٢,٥", nil),
    ("de_CH", "1'234.5", 1234.5), ("sv_SE", "−3,5", -3.5), ("ja_JP", "１２．５", 12.5),
  ]

  @Test(arguments: numbers)
  func aNumberIsReadInTheLocaleOrRefused(locale: String, text: String, expected: Double?) throws {
    #expect(try typing(text, in: locale, over: 7.0, format: .number) == expected)
    let formatter: NumberFormatter = NumberFormatter()
    formatter.numberStyle = .decimal
    #expect(try typing(text, in: locale, over: 7.0) { TextField("Field", value: $0, formatter: formatter) } == expected)
  }

  @Test func groupsAreAsLongAsTheLocales() throws {
    #expect(try typing("12,34,567", in: "hi_IN", over: 7.0, format: .number) == 1_234_567)
    #expect(try typing("12,34,567", in: "en_US", over: 7.0, format: .number) == nil)
  }

  @Test func moneyIsReadWithOrWithoutItsSign() throws {
    let euros: Decimal.FormatStyle.Currency = .currency(code: "EUR")
    #expect(try typing("12,10", in: "de_DE", over: 7, format: euros) == Decimal(string: "12.1"))
    #expect(try typing("-1.200 €", in: "de_DE", over: 7, format: euros) == -1200)
    #expect(try typing("eur 3", in: "en_US", over: 7, format: euros) == 3)
    #expect(try typing("12 $", in: "de_DE", over: 7, format: euros) == nil)
    #expect(try typing("(€3.00)", in: "en_US", over: 7, format: euros.sign(strategy: .accounting)) == -3)
    let formatter: NumberFormatter = NumberFormatter()
    formatter.numberStyle = .currency
    let typed: Double?? = try typing("12,50", in: "de_DE", over: nil) {
      TextField("Field", value: $0, formatter: formatter)
    }
    #expect(typed == 12.5)
  }

  @Test func percentagesAndIntegersLoseNothing() throws {
    #expect(try typing("7 %", in: "de_DE", over: 1.0, format: .percent) == 0.07)
    #expect(try typing("12", in: "en_US", over: 7, format: IntegerFormatStyle<Int>.Percent()) == 12)
    #expect(try typing("12.5", in: "en_US", over: 7, format: IntegerFormatStyle<Int>()) == nil)
    #expect(try typing("300", in: "en_US", over: 7, format: IntegerFormatStyle<UInt8>()) == nil)
    #expect(try typing("\(Int.max)", in: "en_US", over: 7, format: IntegerFormatStyle<Int>()) == .max)
    #expect(
      try typing("1.2K", in: "en_US", over: 1234, format: IntegerFormatStyle<Int>().notation(.compactName)) == nil)
  }

  @Test(arguments: ["en_US", "de_DE", "de_AT", "fr_FR", "fr_CH", "es_ES", "nl_NL", "ar_EG", "he_IL", "fa_IR", "hi_IN"])
  func whatAFormatWritesIsReadBack(name: String) throws {
    let locale: Locale = Locale(identifier: name)
    let money: FloatingPointFormatStyle<Double>.Currency = .currency(code: locale.currency?.identifier ?? "")
      .precision(.fractionLength(1))
    #expect(try typing(money.locale(locale).format(-12345.5), in: name, over: 7, format: money) == -12345.5)
    #expect(try typing(0.125.formatted(.percent.locale(locale)), in: name, over: 7.0, format: .percent) == 0.125)
    let day: Date = Date(timeIntervalSince1970: 1_772_460_000)
    let style: Date.FormatStyle = Date.FormatStyle(date: .abbreviated, time: .shortened)
    #expect(try typing(style.locale(locale).format(day), in: name, over: .distantPast, format: style) == day)
  }

  nonisolated private static let dates: [(String, String, String?)] = [
    ("en_US", "3/2/2026", "2026-03-02"), ("en_US", "03/02/2026", "2026-03-02"), ("de_DE", "3.2.2026", "2026-02-03"),
    ("ar_EG", "3/2/2026", "2026-02-03"), ("en_US", "2/30/2026", nil), ("en_US", "13/2/2026", nil),
    ("en_US", "3.2.2026", nil), ("de_DE", "3/2/2026", nil), ("en_US", "3/2/2026x", nil),
  ]

  @Test(arguments: dates)
  func aDateIsReadInTheLocaleOrRefused(locale: String, text: String, expected: String?) throws {
    let day: Date? = try expected.map { try Date($0 + "T00:00:00Z", strategy: .iso8601) }
    #expect(try typing(text, in: locale, over: .distantPast, format: Date.FormatStyle(date: .numeric)) == day)
    let formatter: DateFormatter = DateFormatter()
    formatter.dateStyle = .short
    let typed: Date? = try typing(text, in: locale, over: .distantPast) {
      TextField("Field", value: $0, formatter: formatter)
    }
    #expect(typed == day)
  }

  @Test func aScaleIsUndoneAsItIsApplied() throws {
    let cents: IntegerFormatStyle<Int>.Currency = .currency(code: "USD").scale(0.01)
    #expect(try typing("12.50", in: "en_US", over: 7, format: cents) == 1250)
    #expect(try typing("12.505", in: "en_US", over: 7, format: cents) == nil)
    #expect(try typing("1.5", in: "en_US", over: 7, format: IntegerFormatStyle<Int16>().scale(0.1)) == 15)
    let formatter: NumberFormatter = NumberFormatter()
    formatter.positiveFormat = "0.0%"
    #expect(try typing("12%", in: "en_US", over: 7.0) { TextField("Field", value: $0, formatter: formatter) } == 0.12)
  }

  @Test(arguments: [("dd.MM.yyyy", "03.02.26"), ("yyyy-MM-dd", "03-02-26"), ("d.M.y", "3.2.6")])
  func aShortYearIsNotTakenForOneInAntiquity(pattern: String, text: String) throws {
    let formatter: DateFormatter = DateFormatter()
    formatter.dateFormat = pattern
    let typed: Date? = try typing(text, in: "de_DE", over: .distantPast) {
      TextField("Field", value: $0, formatter: formatter)
    }
    #expect(typed == nil)
  }

  @Test func aCenturyIsNotGuessed() throws {
    #expect(try typing("3/2/26", in: "en_US", over: .distantPast, format: Date.FormatStyle(date: .numeric)) == nil)
  }

  @Test(arguments: [("29.3.2026, 2:30", nil), ("25.10.2026, 2:30", nil), ("25.10.2026, 3:30", 1_792_895_400)])
  func aTimeMustComeOnceInItsZone(text: String, seconds: Double?) throws {
    let berlin: TimeZone = try #require(TimeZone(identifier: "Europe/Berlin"))
    let typed: Date? = try typing(text, in: "de_DE", over: .distantPast) {
      TextField("Field", value: $0, format: Date.FormatStyle(date: .numeric, time: .shortened))
        .environment(\.timeZone, berlin)
    }
    #expect(typed?.timeIntervalSince1970 == seconds)
  }
}
