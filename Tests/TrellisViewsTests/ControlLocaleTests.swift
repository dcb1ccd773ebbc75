import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct ControlLocaleTests {
  /// Monday 2 March 2026, at 14:00 GMT.
  private let day: Date = Date(timeIntervalSince1970: 1_772_460_000)

  private func drawnTexts(in host: TestHost) -> [String] {
    host.looks.compactMap { look in
      guard case .text(let layout) = look else { return nil }
      return layout.lines.flatMap(\.runs).map(\.string).joined()
    }
  }

  @Test(arguments: [
    ("en_US", ["March 2026", "Su", "Mo", "Tu", "We", "Th", "Fr", "Sa", "1"]),
    ("de_DE", ["März 2026", "Mo", "Di", "Mi", "Do", "Fr", "Sa", "So", "1"]),
    ("ar_EG", ["مارس ٢٠٢٦", "س", "ح", "ن", "ث", "ر", "خ", "ج", "١"]),
    ("zh_CN", ["2026年3月", "日", "一", "二", "三", "四", "五", "六", "1"]),
  ])
  func aCalendarHasTheLocalesNamesAndWeek(locale: String, expected: [String]) {
    let picker: some View = DatePicker("When", selection: .constant(day), displayedComponents: .date)
    let host: TestHost = TestHost(picker.datePickerStyle(.graphical).environment(\.locale, Locale(identifier: locale)))
    // The weekdays are drawn, and are no part of the semantics.
    #expect(Array(drawnTexts(in: host).dropFirst().prefix(9)) == expected)
  }

  @Test func bracketsFaceInwardsInAMirroredLayout() {
    let host: TestHost = show(.terminal) { Button("Go") {}.environment(\.layoutDirection, .rightToLeft) }
    // They are drawn from the right.
    #expect(drawnTexts(in: host) == ["]", "Go", "["])
  }

  @Test func aCalendarsArrowsPointOutwardsInAMirroredLayout() {
    func arrows(_ direction: LayoutDirection) -> [DisplayItem.Content] {
      let picker: some View = DatePicker("When", selection: .constant(day), displayedComponents: .date)
      let host: TestHost = TestHost(picker.datePickerStyle(.graphical).environment(\.layoutDirection, direction))
      return Array(host.looks.filter { if case .text = $0 { false } else { true } }.prefix(2))
    }
    #expect(arrows(.leftToRight)[0] != arrows(.leftToRight)[1])
    #expect(arrows(.rightToLeft) == arrows(.leftToRight).reversed())
  }

  @Test func aPickerCountsInItsCalendarAndZone() throws {
    let picker: some View = DatePicker("When", selection: .constant(day))
      .environment(\.calendar, Calendar(identifier: .hebrew))
      .environment(\.timeZone, try #require(TimeZone(identifier: "Pacific/Auckland")))
    #expect(TestHost(picker).texts == ["When", "14 Adar 5786", "3", "00", "AM"])
  }

  @Test(arguments: [
    ("en_US", ["2", "00", "PM"]), ("de_DE", ["14", "00"]), ("ko_KR", ["오후", "2", "00"]), ("ar_EG", ["٢", "٠٠", "م"]),
  ])
  func aTimeIsOnTheLocalesClock(locale: String, expected: [String]) {
    let picker: some View = DatePicker("When", selection: .constant(day), displayedComponents: .hourAndMinute)
    #expect(TestHost(picker, locale: Locale(identifier: locale)).texts == ["When"] + expected)
  }

  @Test func aTypedHourStaysInItsHalfOfTheDay() throws {
    let time: Box<Date> = Box(day)
    let host: TestHost = TestHost(
      Live { DatePicker("When", selection: time.binding, displayedComponents: .hourAndMinute) })
    host.press([.tab, "1", "1"])
    #expect(time.value == day + 9 * 3600)
    host.press([.tab, .tab, "a"])
    #expect(time.value == day - 3 * 3600)
    try host.tap("AM/PM")
    #expect(time.value == day + 9 * 3600)
  }

  @Test func aTableSortsStringsAsPeopleDo() throws {
    struct Person: Identifiable {
      let id: String
    }
    let people: [Person] = ["Zoe", "adam", "Émile", "file10", "file2"].map(Person.init)
    let order: Box<[KeyPathComparator<Person>]> = Box([])
    let host: TestHost = TestHost(
      Live { Table(people.sorted(using: order.value), sortOrder: order.binding) { TableColumn("Name", value: \.id) } })
    try host.tap("Name")
    #expect(host.texts.filter(people.map(\.id).contains) == ["adam", "Émile", "file2", "file10", "Zoe"])
  }

  @Test func badgesAndSpokenValuesFollowTheLocale() throws {
    let view: some View = List {
      Text("Inbox").badge(1200)
      Slider(value: .constant(0.5)).accessibilityLabel("Volume")
      ProgressView("Copying", value: 0.25)
    }
    let host: TestHost = TestHost(view, locale: Locale(identifier: "de_DE"))
    #expect(host.texts.contains("1.200"))
    #expect(try host.accessibilityElement("Volume").value == "0,5")
    #expect(try host.accessibilityElement("Copying").value == "25\u{A0}%")
  }
}
