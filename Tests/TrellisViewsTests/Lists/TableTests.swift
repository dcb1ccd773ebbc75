import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct TableTests {
  private struct Person: Identifiable {
    let id: Int
    let name: String
    let age: Int
  }

  private let people: [Person] = [
    Person(id: 1, name: "Cy", age: 30), Person(id: 2, name: "Al", age: 41), Person(id: 3, name: "Bo", age: 30),
  ]

  @Test(arguments: themes)
  func headingsSortByClickAndByKey(theme: TestHost.Theme) throws {
    let order: Box<[KeyPathComparator<Person>]> = Box([KeyPathComparator(\.name)])
    let chosen: Box<Int?> = Box(nil)
    let host: TestHost = show(theme) { [people] in
      Table(people.sorted(using: order.value), selection: chosen.binding, sortOrder: order.binding) {
        TableColumn("Name", value: \.name)
        TableColumn("Age", value: \.age) { Text("\($0.age)") }
        TableColumn("Id") { Text("#\($0.id)") }
      }
    }
    #expect(host.rows.map(\.label) == ["Al, 41, #2", "Bo, 30, #3", "Cy, 30, #1"])
    try host.tap("Name")
    #expect(try host.value(of: "Name") == "descending" && order.value.count == 1)
    host.press([.tab, .tab, .return])
    #expect(host.rows.map(\.label) == ["Cy, 30, #1", "Bo, 30, #3", "Al, 41, #2"])
    #expect(try host.value(of: "Name") == "unsorted" && host.value(of: "Age") == "ascending")
    host.press([.tab, .downArrow, .downArrow])
    #expect(chosen.value == 3)
    try host.tap("41")
    #expect(try chosen.value == 2 && host.accessibilityElement("Id").role == "header")
  }

  @Test(arguments: themes)
  func cellsLineUpUnderHeadingsWithinTheirWidths(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) { [people] in
      Table(people.prefix(1)) {
        TableColumn("Name", value: \.name).width(48)
        TableColumn("Age") { Text("\($0.age)") }.width(max: 56)
        TableColumn("Id") { Text("#\($0.id)") }.width(min: .nan)
      }
    }
    for width: CGFloat in [320, 480] {
      host.resize(to: CGSize(width: width, height: 192))
      let headings: [CGRect] = try ["Name", "Age", "Id"].map(host.frame(of:))
      #expect(try headings.map(\.minX) == ["Cy", "30", "#1"].map { try host.frame(of: $0).minX })
      #expect(headings.map(\.width).prefix(2) == [48, 56] && headings[2].maxX == width - 16)
    }
  }

  @Test func rowsCanBeWrittenOut() throws {
    let (chosen, showsGuest): (Box<Set<Int>>, Box<Bool>) = (Box([]), Box(false))
    let host: TestHost = show { [people] in
      Table(of: Person.self, selection: chosen.binding) {
        TableColumn("Name", value: \.name)
      } rows: {
        TableRow(Person(id: 7, name: "Host", age: 50))
        ForEach(people) { TableRow($0) }
        if showsGuest.value { TableRow(Person(id: 8, name: "Guest", age: 20)) }
      }
    }
    #expect(host.texts == ["Name", "Host", "Cy", "Al", "Bo"])
    showsGuest.value = true
    host.update()
    try host.tap("Host")
    try host.tap("Guest", modifiers: .shift)
    #expect(chosen.value == [7, 1, 2, 3, 8])
  }

  @Test func aLongTableCostsWhatAShortOneDoes() {
    let costs: [TestHost.UpdateStatistics] = [100, 100_000].map { count in
      let people: [Person] = (0..<count).map { Person(id: $0, name: "Ann", age: 30) }
      return show { Table(people) { TableColumn("Name", value: \.name) } }.lastUpdate
    }
    #expect(costs[0] == costs[1] && costs[0].attributesVisited > 0)
  }
}
