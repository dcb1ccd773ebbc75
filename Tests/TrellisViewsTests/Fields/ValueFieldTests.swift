import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct ValueFieldTests {
  private let locale: Locale = Locale(identifier: "en_US")

  @Test func theValueFollowsTheTextAndReturnFormatsIt() throws {
    let number: Box<Int> = Box(1)
    let host: TestHost = show { TextField("Count", value: number.binding, format: .number.locale(locale)) }
    try host.type("234", into: "Count")
    #expect(number.value == 1234 && host.texts == ["1234"])
    host.press(.return)
    #expect(host.texts == ["1,234"])
    host.type("5")
    number.value = 7
    host.update()
    #expect(host.texts == ["7"])
  }

  @Test(arguments: ["", "abc", "-", "∞", "NaN", "nan", "inf", "-Infinity", "99999999999999999999999"])
  func textThatDoesNotParseLeavesTheValue(_ typed: String) throws {
    let number: Box<Int> = Box(42)
    let host: TestHost = show {
      TextField("Count", value: number.binding, format: .number.locale(locale))
      Button("Next") {}
    }
    try host.type("", into: "Count")
    host.press([.delete, .delete])
    host.type(typed)
    #expect(try number.value == 42 && host.value(of: "Count") == typed)
    host.press(.tab)
    #expect(try number.value == 42 && host.value(of: "Count") == "42")
  }

  @Test(arguments: ["NaN", "inf", "-∞", "1e999"])
  func whatIsNotFiniteLeavesAnyNumber(_ pasted: String) {
    let (whole, part, old): (Box<Int?>, Box<Double>, Box<Double>) = (Box(1), Box(2), Box(3))
    let host: TestHost = show {
      TextField("Whole", value: whole.binding, format: .number.locale(locale))
      TextField("Part", value: part.binding, format: .number.locale(locale))
      TextField("Old", value: old.binding, formatter: NumberFormatter())
    }
    for _ in 0..<3 {
      host.press(.tab)
      host.paste(pasted)
    }
    #expect(whole.value == 1 && part.value == 2 && old.value == 3)
  }

  @Test func anOptionalValueIsNilWhileTheFieldIsEmpty() throws {
    let number: Box<Double?> = Box(nil)
    let host: TestHost = show { TextField("Weight", value: number.binding, format: .number.locale(locale)) }
    try host.type("1.5", into: "Weight")
    #expect(number.value == 1.5)
    host.press([.delete, .delete, .delete])
    #expect(number.value == nil)
  }

  @Test func formattersWriteAndRead() throws {
    let (numbers, dates): (NumberFormatter, DateFormatter) = (NumberFormatter(), DateFormatter())
    (numbers.locale, numbers.numberStyle) = (locale, .decimal)
    (dates.dateFormat, dates.timeZone) = ("yyyy-MM-dd", .gmt)
    let (whole, part, date): (Box<Int?>, Box<Float>, Box<Date>) = (
      Box(1000), Box(2), Box(Date(timeIntervalSince1970: 0))
    )
    let host: TestHost = show {
      TextField("Whole", value: whole.binding, formatter: numbers)
      TextField("Part", value: part.binding, formatter: numbers)
      TextField("Date", value: date.binding, formatter: dates)
    }
    #expect(host.texts == ["1,000", "2", "1970-01-01"])
    host.type("\t12\t0.1\t1970-01-02")
    #expect(whole.value == 12 && part.value == 0.1 && date.value.timeIntervalSince1970 == 86_400)
    try host.type("x", into: "Whole")
    #expect(whole.value == 12 && host.diagnostics.isEmpty)
  }

  @Test func aFormatterThatCannotReadIsReported() {
    let host: TestHost = show { TextField("Size", value: .constant(5), formatter: ByteCountFormatter()) }
    #expect(
      host.diagnostics.map(\.summary) == [
        "A TextField's ByteCountFormatter cannot read text, so typing changes nothing."
      ])
  }
}
