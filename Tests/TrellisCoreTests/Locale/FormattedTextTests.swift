import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct FormattedTextTests {
  /// 2 March 2026, at 14:00 GMT.
  private let day: Date = Date(timeIntervalSince1970: 1_772_460_000)
  private let german: Locale = Locale(identifier: "de_DE")
  private let tokyo: TimeZone = TimeZone(identifier: "Asia/Tokyo")!

  /// Every kind of space is a plain one.
  private func texts(in locale: String? = nil, @ViewBuilder _ content: () -> some View) -> [String] {
    let view: some View = VStack(content: content).environment(\.locale, locale.map(Locale.init) ?? .current)
    return TestHost(view).texts.map { String($0.map { $0.isWhitespace ? " " : $0 }) }
  }

  @Test(arguments: [
    ("en_US", ["1,000", "Row 5: 42", "-7", "1,234.50", "0.500000", "12 and 12,345"]),
    ("de_DE", ["1.000", "Row 5: 42", "-7", "1.234,50", "0,500000", "12 and 12.345"]),
    ("ar_EG", ["١٬٠٠٠", "Row 5: ٤٢", "\u{061C}-٧", "١٬٢٣٤٫٥٠", "٠٫٥٠٠٠٠٠", "١٢ and ١٢٬٣٤٥"]),
  ])
  func interpolatedNumbersFollowTheLocale(locale: String, expected: [String]) {
    let shown: [String] = texts(in: locale) {
      Text("\(1000)")
      Text("Row 5: \(42)")
      Text("\(-7)")
      Text("\(1234.5, specifier: "%.2f")")
      Text("\(0.5)")
      Text("**\(12)** and \(12345)").italic()
    }
    #expect(shown == expected)
  }

  @Test(arguments: [Int.min, -1000, -999, -1, 0, 999, 1000, 12_345, 123_456, 1_234_567, Int.max])
  func theShortcutForAmericanNumbersAgreesWithFoundation(number: Int) {
    #expect(TestHost(Text("\(number)")).texts == [number.formatted(.number.locale(Locale(identifier: "en_US")))])
  }

  @Test func formatsAndFormattersFollowTheLocale() {
    let numbers: NumberFormatter = NumberFormatter()
    numbers.numberStyle = .decimal
    let dates: DateFormatter = DateFormatter()
    dates.dateStyle = .long
    let shown: [String] = texts(in: "de_DE") {
      Text(day, format: .dateTime.hour().minute())
      Text("Only \(1234.5, format: .currency(code: "EUR"))")
      Text(day, style: .date)
      Text(day...day + 3600)
      Text(1234.5 as NSNumber, formatter: numbers)
      Text("On \(day, formatter: dates)")
      Text(["a", "b"], format: .list(type: .and))
      LabeledContent("Share", value: 0.25, format: .percent)
      Text(Date() - 7530, style: .relative)
    }
    #expect(
      shown == [
        "14:00", "Only 1.234,50 €", "2. März 2026", "2.3.2026, 14:00–15:00 Uhr", "1.234,5", "On 2. März 2026",
        "a und b", "Share", "25 %", "2 Std., 5 Min.",
      ])
    #expect(numbers.string(from: 1234.5) == "1,234.5")
  }

  @Test func datesFollowTheTimeZoneAndTheCalendar() {
    let times: DateFormatter = DateFormatter()
    times.dateFormat = "HH:mm"
    let shown: [String] = texts {
      Group {
        Text(day, style: .time)
        Text(day, formatter: times)
        Text(day, format: Date.FormatStyle(time: .shortened, timeZone: .gmt))
      }
      .environment(\.timeZone, tokyo)
      Text(day, format: .dateTime.year()).environment(\.calendar, Calendar(identifier: .buddhist))
    }
    #expect(shown == ["11:00 PM", "23:00", "2:00 PM", "2569 BE"])
  }

  @Test func aFormatKeepsALocaleThatItNames() {
    #expect(texts(in: "fr_FR") { Text(1234.5, format: .number.locale(german)) } == ["1.234,5"])
  }

  @Test func aSharedFormatterIsReadAsItWasWhenTheTextWasMade() {
    let dates: DateFormatter = DateFormatter()
    let made: [Text] = ["MMMM", "EEEE"].map { format in
      dates.dateFormat = format
      return Text(day, formatter: dates)
    }
    #expect(texts(in: "de_DE") { made[0] + made[1] } == ["MärzMontag"])
  }

  @Test func aNewLocaleFormatsAgain() throws {
    struct Total: View {
      @State private var locale: String = "en_US"

      var body: some View {
        Text("\(12345)").environment(\.locale, Locale(identifier: locale))
        Button("Change") { locale = "de_DE" }
      }
    }
    let host: TestHost = TestHost(Total())
    try host.tap("Change")
    #expect(host.texts[0] == "12.345")
  }

  @Test func aHostCanBeGivenALocaleAndAZone() {
    struct Facts: View {
      let day: Date
      @Environment(\.locale) private var locale: Locale
      @Environment(\.calendar) private var calendar: Calendar

      var body: some View { Text("\(locale.identifier) \(calendar.firstWeekday) \(day, style: .time) \(1000)") }
    }
    #expect(TestHost(Facts(day: day)).texts == ["en_US 1 2:00\u{202F}PM 1,000"])
    #expect(TestHost(Facts(day: day), locale: german, timeZone: tokyo).texts == ["de_DE 2 23:00 1.000"])
  }

  @Test func aLinksAddressIsNeverGrouped() throws {
    let host: TestHost = TestHost(Text("[Issue](https://example.com/\(12345))"), locale: german)
    try host.tap("Issue")
    #expect(host.openedURLs.map(\.absoluteString) == ["https://example.com/12345"])
  }

  @Test func inflectionAndCaseKeepTheLocale() {
    #expect(texts(in: "de_DE") { Text("^[\(1000) apple](inflect: true)") } == ["1.000 apples"])
    #expect(texts(in: "tr_TR") { Text("izmir").textCase(.uppercase) } == ["İZMİR"])
  }

  @Test func labelsAndTitlesFollowTheLocale() throws {
    let view: some View = Color.red.accessibilityLabel("\(1000) stars").navigationTitle("\(2000) files")
    let host: TestHost = TestHost(view.environment(\.locale, german))
    #expect(try host.frame(of: "1.000 stars").width == 800)
    #expect(host.viewGraph.windowTraits.title == "2.000 files")
  }

  @Test func aStringFormatsItsNumbersInItsLocale() {
    #expect(String(localized: "\(1234) of \(2.5, specifier: "%.1f")", locale: german) == "1.234 of 2,5")
  }
}
