import SwiftUI
import Testing

struct FormatterTests {
  private let day: Date = Date(timeIntervalSince1970: 1_772_460_000)

  @Test(arguments: [
    (-100 * 60, "1 hour ago"), (-45 * 86400, "1 month ago"), (-59, "59 seconds ago"), (-3599, "59 minutes ago"),
    (13 * 86400, "in 1 week"), (47 * 3600, "in 1 day"), (-700 * 86400, "1 year ago"), (0, "in 0 seconds"),
  ])
  func aRelativeDateCountsWholeUnits(seconds: Int, expected: String) {
    #expect(RelativeDateTimeFormatter().localizedString(for: day + Double(seconds), relativeTo: day) == expected)
  }

  @Test func aRelativeDateHasNamesInItsLocale() {
    let formatter: RelativeDateTimeFormatter = RelativeDateTimeFormatter()
    formatter.dateTimeStyle = .named
    formatter.locale = Locale(identifier: "de_DE")
    #expect(formatter.localizedString(from: DateComponents(day: -1)) == "gestern")
    #expect(formatter.localizedString(from: DateComponents(minute: 90)) == "in 90 Minuten")
    #expect(formatter.localizedString(for: day, relativeTo: day) == "jetzt")
  }

  @Test func aDateFormatterNamesTheNearDays() {
    let formatter: DateFormatter = DateFormatter()
    formatter.doesRelativeDateFormatting = true
    formatter.dateStyle = .medium
    #expect(formatter.string(from: Date()) == "Today")
    #expect(formatter.string(for: Date() - 86400) == "Yesterday")
    #expect(formatter.string(from: Date(timeIntervalSince1970: 0)) == "Jan 1, 1970")
    #expect(formatter.date(from: "Tomorrow").map(Calendar.current.isDateInTomorrow) == true)
    formatter.locale = Locale(identifier: "de_DE")
    formatter.timeStyle = .short
    #expect(formatter.string(from: Calendar.current.startOfDay(for: Date()) + 3600) == "Heute, 01:00")
    formatter.dateFormat = "'fixed'"
    #expect(formatter.string(from: Date()) == "fixed")
  }

  @Test func aMeasurementIsInTheLocalesUnitsAndWords() {
    let german: Locale = Locale(identifier: "de_DE")
    let run: Measurement<UnitLength> = Measurement(value: 5, unit: .kilometers)
    let heat: Measurement<UnitTemperature> = Measurement(value: 20, unit: .celsius)
    #expect(run.formatted() == "3.1 mi")
    #expect(heat.formatted() == "68°F")
    #expect(run.formatted(.measurement(width: .abbreviated, usage: .asProvided)) == "5 km")
    #expect(run.formatted(.measurement(width: .wide).locale(german)) == "5 Kilometer")
    let precise: FloatingPointFormatStyle<Double> = .number.precision(.fractionLength(3))
    #expect(run.formatted(.measurement(width: .wide, numberFormatStyle: precise)) == "3.107 miles")
    #expect(Measurement(value: 2.5, unit: UnitFrequency.hertz).formatted() == "2.5 Hz")
  }

  @Test func stringsSortAsPeopleDo() {
    struct Person {
      let name: String
    }
    let people: [Person] = ["Zoe", "adam", "Émile", "file10", "file2"].map(Person.init)
    let expected: [String] = ["adam", "Émile", "file2", "file10", "Zoe"]
    #expect(people.sorted(using: KeyPathComparator(\.name)).map(\.name) == expected)
    #expect(people.sorted(using: KeyPathComparator(\.name, order: .reverse)).map(\.name) == expected.reversed())
    #expect(people.sorted(using: SortDescriptor(\.name)).map(\.name) == expected)
    #expect(people.map(\.name).sorted(using: .localizedStandard) == expected)
  }
}
