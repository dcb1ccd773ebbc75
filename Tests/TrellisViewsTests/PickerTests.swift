import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct PickerTests {
  private let size: Box<String> = Box("M")

  private var picker: some View {
    Picker("Size", selection: size.binding) { ForEach(["S", "M", "L"], id: \.self) { Text($0) } }
  }

  @Test(arguments: themes)
  func aMenuPickerShowsItsChoiceAndOpensOnIt(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) { picker }
    #expect(try host.texts == ["Size", "M"] && host.value(of: "Size") == "M")
    for name in ["Size", "S"] { try host.tap(name) }
    #expect((size.value, host.texts) == ("S", ["Size", "S"]))
    size.value = "M"
    host.press([.tab, .space, .downArrow, .return])
    #expect(size.value == "L" && host.diagnostics.isEmpty)
  }

  @Test(arguments: themes, 0..<3)
  func theOpenStylesShowEveryOption(theme: TestHost.Theme, style: Int) throws {
    let host: TestHost = show(theme) {
      if style == 0 {
        picker.pickerStyle(.segmented)
      } else if style == 1 {
        picker.pickerStyle(.radioGroup)
      } else {
        picker.pickerStyle(.inline)
      }
    }
    try host.tap("L")
    #expect(host.accessibilityElements.filter { $0.traits.contains(.isSelected) }.map(\.label) == ["L"])
    host.press([.tab, .space])
    #expect(size.value == "S" && host.diagnostics.isEmpty)
  }

  @Test func tagsServeAnOptionalSelection() throws {
    let choice: Box<Int?> = Box(nil)
    let host: TestHost = show {
      Picker("", selection: choice.binding) {
        Text("None").tag(Int?.none)
        Text("One").tag(1)
        ForEach(2..<3, id: \.self) { Text("#\($0)") }
      }
      .pickerStyle(.segmented)
    }
    for (name, value): (String, Int?) in [("One", 1), ("#2", 2), ("None", nil)] {
      try host.tap(name)
      #expect(choice.value == value)
    }
    #expect(host.diagnostics.isEmpty)
  }

  @Test func aSelectionWithNoTagIsReported() {
    size.value = "XL"
    for host in [show { picker }, show { picker.pickerStyle(.segmented) }] {
      #expect(host.diagnostics.map(\.summary) == [#"A Picker's selection, "XL", is the tag of none of its views."#])
    }
  }

  private static let calendar: Calendar = {
    var calendar: Calendar = Calendar(identifier: .gregorian)
    (calendar.locale, calendar.timeZone) = (
      Locale(identifier: "en_US"), TimeZone(identifier: "America/New_York") ?? .gmt
    )
    return calendar
  }()

  private func date(_ month: Int, _ day: Int, _ hour: Int = 9, _ minute: Int = 30) -> Date {
    Self.calendar.date(from: DateComponents(year: 2024, month: month, day: day, hour: hour, minute: minute)) ?? .now
  }

  @Test(arguments: themes)
  func aDateKeepsItsTimeOfDayAndItsRange(theme: TestHost.Theme) throws {
    let due: Box<Date> = Box(date(3, 5))
    let host: TestHost = TestHost(
      Live { DatePicker("Due", selection: due.binding, in: date(3, 3)...date(4, 10)) }.environment(
        \.calendar, Self.calendar), theme: theme)
    for name in ["Mar 5, 2024", "2", "20"] { try host.tap(name) }
    #expect(due.value == date(3, 20) && host.texts == ["Due", "Mar 20, 2024", "9", "30", "AM"])
    for name in ["Mar 20, 2024", "Next month", "8"] { try host.tap(name) }
    host.press([.tab, .space, .leftArrow, .upArrow])
    #expect(due.value == date(3, 31))
    host.press([.pageDown, .return])
    #expect(due.value == date(4, 10))
    host.press([.tab, "7", .tab, "4", "5", .upArrow])
    #expect(due.value == date(4, 10, 7, 46))
    for name in ["Hour", "3"] { try host.tap(name) }
    #expect(due.value == date(4, 10, 3, 46))
  }

  @Test(arguments: themes)
  func aColourIsChosenOrMixed(theme: TestHost.Theme) throws {
    let ink: Box<Color> = Box(.blue)
    let host: TestHost = TestHost(Live { ColorPicker("Ink", selection: ink.binding) }, theme: theme)
    #expect(try host.value(of: "Ink") == "#007AFF")
    for name in ["Ink", "#000000"] { try host.tap(name) }
    for _ in 0..<4 { host.press(.tab, modifiers: .shift) }
    host.press([.end, .escape])
    #expect(try host.value(of: "Ink") == "#FF0000")
  }
}
