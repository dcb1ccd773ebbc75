import SwiftUI
import Testing
import TrellisTesting

private struct Part: Identifiable {
  let id: String
  var children: [Part]? = nil
}

@MainActor
struct TableColumnTests {
  private let parts: [Part] = [Part(id: "a", children: [Part(id: "b")]), Part(id: "c")]
  private let choices: Box<TableColumnCustomization<Part>> = Box(TableColumnCustomization())

  private struct Parts: View {
    @Binding var choices: TableColumnCustomization<Part>

    var body: some View {
      Table([Part(id: "a")], columnCustomization: $choices) {
        TableColumn("One") { Text("1" + $0.id) }.width(min: 48, max: 200).customizationID("one")
        TableColumn("Two") { Text("2" + $0.id) }.customizationID("two")
        TableColumn("Three") { Text("3" + $0.id) }.customizationID("three").defaultVisibility(.hidden)
      }
    }
  }

  private func dragDivider(after heading: String, by distance: CGFloat, in host: TestHost) throws {
    let frame: CGRect = try host.frame(of: heading)
    host.drag(from: CGPoint(x: frame.maxX + 1, y: frame.midY), to: CGPoint(x: frame.maxX + 1 + distance, y: frame.midY))
  }

  @Test(arguments: themes)
  func aDragBetweenHeadingsResizesWithinTheLimits(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) { Parts(choices: choices.binding) }
    let (width, x): (CGFloat, CGFloat) = try (host.frame(of: "One").width, host.frame(of: "2a").minX)
    try dragDivider(after: "One", by: -16, in: host)
    #expect(try host.frame(of: "One").width == width - 16 && host.frame(of: "2a").minX == x - 16)
    try dragDivider(after: "One", by: -500, in: host)
    #expect(try host.frame(of: "One").width == 48)
    try dragDivider(after: "One", by: 500, in: host)
    #expect(try host.frame(of: "One").width == 200)
  }

  @Test(arguments: themes)
  func columnsAreMovedShownAndHidden(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) { Parts(choices: choices.binding) }
    try host.drag("One", to: "Two")
    #expect(host.rows.map(\.label) == ["2a, 1a"])
    try host.secondaryTap("One")
    try host.tap("Three")
    #expect(host.rows.map(\.label) == ["2a, 1a, 3a"] && choices.value[visibility: "three"] == .visible)
    choices.value.resetOrder()
    choices.value[visibility: "two"] = .hidden
    host.update()
    #expect(host.rows.map(\.label) == ["1a, 3a"])
  }

  private struct Stored: View {
    @AppStorage("columns") private var choices: TableColumnCustomization<Part>

    var body: some View { Parts(choices: $choices) }
  }

  @Test func choicesAreKeptInTheSettings() throws {
    let store: UserDefaults = .inMemory()
    try show { Stored().defaultAppStorage(store) }.drag("One", to: "Two")
    #expect(show { Stored().defaultAppStorage(store) }.rows.map(\.label) == ["2a, 1a"])
  }

  @Test func theStoredFormOpensWhateverItNames() throws {
    let json: String = #"{"order":["gone","two","one"],"isShown":{"three":true},"widths":{"one":1e9,"two":-4}}"#
    choices.value = try JSONDecoder().decode(TableColumnCustomization<Part>.self, from: Data(json.utf8))
    let host: TestHost = show { Parts(choices: choices.binding) }
    #expect(host.rows.map(\.label) == ["2a, 1a, 3a"])
    #expect(try host.frame(of: "One").width == 200 && host.frame(of: "Two").width == 24)
  }

  @Test(arguments: themes)
  func columnsKeepTheirMinimumAndScrollSideways(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) { [parts] in
      Table(parts) {
        TableColumn("One") { Text("1" + $0.id) }.width(min: 240)
        TableColumn("Two") { Text("2" + $0.id) }.width(min: 240)
      }
    }
    let x: CGFloat = try host.frame(of: "Two").minX
    try host.scroll("1a", by: CGSize(width: 80, height: 0))
    #expect(try host.frame(of: "Two").width == 240)
    #expect(try host.frame(of: "Two").minX == x - 80 && host.frame(of: "2a").minX == x - 80)
  }

  @Test func aColumnAlignsItsCellsAndHeadingsCanBeHidden() throws {
    let table: some View = Table(parts) { TableColumn("One") { Text($0.id) }.alignment(.trailing) }
    let host: TestHost = show { table }
    #expect(
      try host.frame(of: "One").maxX > 300 && host.items(showing: "a").map(\.maxX) == [host.frame(of: "One").maxX])
    #expect(show { table.tableColumnHeaders(.hidden) }.texts == ["a", "c"])
  }

  @Test(arguments: themes)
  func anOutlineOpensByKey(theme: TestHost.Theme) throws {
    let chosen: Box<String?> = Box(nil)
    let host: TestHost = show(theme) { [parts] in
      Table(parts, children: \.children, selection: chosen.binding) { TableColumn("Name", value: \.id) }
    }
    try host.tap("a")
    host.press([.rightArrow, .downArrow])
    #expect(host.rows.map(\.label) == ["a", "b", "c"] && chosen.value == "b")
    #expect(host.items(showing: "b")[0].minX > host.items(showing: "a")[0].minX)
  }

  @Test func sectionsDisclosuresAndColumnsFromData() throws {
    let isOpen: Box<Bool> = Box(false)
    let host: TestHost = show { [parts] in
      Table(of: Part.self) {
        TableColumnForEach(1...2, id: \.self) { number in TableColumn("C\(number)") { Text("\(number)\($0.id)") } }
      } rows: {
        Section("First") { DisclosureTableRow(parts[0], isExpanded: isOpen.binding) { TableRow(Part(id: "b")) } }
        Section("Second") { TableRow(parts[1]) }
      }
    }
    #expect(host.texts == ["C1", "C2", "First", "1a", "2a", "Second", "1c", "2c"])
    isOpen.value = true
    host.update()
    #expect(host.rows.map(\.label) == ["1a, 2a", "1b, 2b", "1c, 2c"])
  }

  @Test func aDropBetweenRowsGivesItsOffset() throws {
    let drops: Box<[String]> = Box([])
    let host: TestHost = show { [parts] in
      Text("new").draggable("new")
      Table(of: Part.self) {
        TableColumn("Name", value: \.id)
      } rows: {
        ForEach(parts).dropDestination(for: String.self) { drops.value.append("\($1) at \($0)") }
      }
    }
    let row: CGRect = try host.frame(of: "c")
    try host.pressPointer(on: "new")
    host.movePointer(to: CGPoint(x: row.midX, y: row.minY + 1))
    try host.releasePointer()
    #expect(drops.value == [#"["new"] at 1"#])
  }
}
