import Charts
import SwiftUI
import Testing
import TrellisScreenReader
import TrellisTesting

/// A client of a window's service, with no bus between them.
@MainActor
private final class Client: AssistedWindow {
  let host: TestHost
  let title: String = "Window"
  let isActive: Bool = true
  var isHeld: Bool = false
  let originOnScreen: CGPoint = .zero
  var events: [BusMessage] = []
  lazy var service: ScreenReaderService = ScreenReaderService(appName: "App", busName: ":1") { [unowned self] in
    events.append($0)
  }

  init(_ view: some View) {
    host = TestHost(view, size: CGSize(width: 400, height: 300))
    service.add(self)
  }

  var views: ViewGraph? { host.viewGraph }

  func requestFrame() {}

  func call(_ path: String, _ interface: String, _ member: String, _ arguments: BusValue...) throws -> [BusValue] {
    try service.answer(
      BusMessage(path: path, interface: "org.a11y.atspi." + interface, member: member, arguments: arguments))
  }

  func property(_ name: String, of path: String, in interface: String = "Accessible") throws -> BusValue {
    let arguments: [BusValue] = [.string("org.a11y.atspi." + interface), .string(name)]
    return try service.answer(
      BusMessage(path: path, interface: "org.freedesktop.DBus.Properties", member: "Get", arguments: arguments))[0]
  }

  /// The paths of the objects with a role, in reading order.
  func find(_ role: String, under path: String = "/org/a11y/atspi/accessible/root") throws -> [String] {
    let children: [String] = try call(path, "Accessible", "GetChildren")[0].members.compactMap { $0.members[1].string }
    let isMatch: Bool = try call(path, "Accessible", "GetRoleName")[0].string == role
    return try (isMatch ? [path] : []) + children.flatMap { try find(role, under: $0) }
  }
}

@MainActor
struct ScreenReaderTests {
  private struct Counter: View {
    @State private var count: Int = 0
    @State private var secret: String = "hunter2"

    var body: some View {
      VStack {
        Button("Pressed \(count)") { count += 1 }
        Text("Still")
        SecureField("Password", text: $secret)
      }
    }
  }

  private struct Plant: Identifiable {
    let id: Int
  }

  @Test func aChartsMarksAreInsideItAndNotInItsRowsName() throws {
    let client: Client = Client(
      List {
        VStack {
          Text("Sales")
          Chart(1...3, id: \.self) { BarMark(x: .value("Day", "D\($0)"), y: .value("Sold", $0)) }
            .chartXAxis(.hidden).chartYAxis(.hidden).frame(height: 80)
        }
      })
    #expect(try client.property("Name", of: client.find("list item")[0]).string == "Sales")
    let charts: [String] = try client.find("chart")
    try #require(charts.count == 1)
    let marks: [String?] = try client.find("label", under: charts[0]).map { try client.property("Name", of: $0).string }
    #expect(marks == ["Day: D1, Sold: 1", "Day: D2, Sold: 2", "Day: D3, Sold: 3"])
  }

  @Test func aWindowBehindADialogCanBeReadButNotPressed() throws {
    let client: Client = Client(Counter())
    let button: String = try client.find("push button")[0]
    client.isHeld = true
    #expect(throws: BusError.self) { try client.call(button, "Action", "DoAction", .int(0)) }
    #expect(try client.property("Name", of: button).string == "Pressed 0")
  }

  @Test func nothingIsSentUntilAClientAsksAndThenOnlyChanges() throws {
    let client: Client = Client(Counter())
    try client.host.tap("Pressed 0")
    client.service.sendChanges()
    #expect(client.events.isEmpty && !client.service.isInUse)

    let button: String = try client.find("push button")[0]
    client.events = []
    #expect(try client.call(button, "Action", "DoAction", .int(0)) == [.bool(true)])
    client.service.sendChanges()
    #expect(
      client.events.map { [$0.path, $0.member, $0.arguments[3].string] } == [[button, "PropertyChange", "Pressed 2"]])
  }

  @Test func aSecretIsOnlyDots() throws {
    let client: Client = Client(Counter())
    let field: String = try client.find("password text")[0]
    _ = try client.call(field, "Component", "GrabFocus")
    _ = try client.call(field, "EditableText", "InsertText", .int(7), .string("xyz"), .int(-1))
    #expect(
      try client.call(field, "Text", "GetText", .int(0), .int(-1)) == [.string(String(repeating: "•", count: 10))])
    #expect(client.events.contains { $0.member == "TextChanged" })
    #expect(!"\(client.events)".contains(/hunter|xyz/))
  }

  @Test func aLongTableHasItsSizeAndOnlyTheRowsThatAreBuilt() throws {
    let client: Client = Client(
      Table((0..<100_000).map(Plant.init)) {
        TableColumn("Name") { Text("Plant \($0.id)") }
        TableColumn("Height") { Text("\($0.id * 2) cm") }
      })
    let table: String = try client.find("table")[0]
    #expect(try client.property("NRows", of: table, in: "Table").int == 100_000)
    #expect(try client.find("table row").count < 60)
    let cell: String = try #require(
      client.call(table, "Table", "GetAccessibleAt", .int(3), .int(1))[0].members[1].string)
    #expect(try client.property("Name", of: cell).string == "6 cm")
    #expect(try client.call(table, "Table", "GetColumnDescription", .int(1)) == [.string("Height")])
  }
}
