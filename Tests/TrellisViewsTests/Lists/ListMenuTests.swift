import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct ListMenuTests {
  private let log: Box<[String]> = Box([])

  @Test(arguments: themes)
  func aRowsMenuOpensAnywhereInItAndOffersItsActions(theme: TestHost.Theme) throws {
    let names: Box<[String]> = Box(fruit)
    let host: TestHost = show(theme) { [log] in
      List {
        ForEach(names.value, id: \.self) { name in
          Text(name)
            .contextMenu { Button("Copy") { log.value.append("Copy \(name)") } }
            .swipeActions(edge: .leading) { Button("Pin") { log.value.append("Pin \(name)") } }
        }
        .onDelete { names.value.remove(atOffsets: $0) }
      }
    }
    for item: String in ["Copy", "Pin", "Delete"] {
      try host.secondaryTap("Banana")
      #expect(host.texts.suffix(3) == ["Copy", "Pin", "Delete"])
      try host.tap(item)
    }
    #expect(!names.value.contains("Banana"))
    try host.tap("Damson")
    host.press([.menu, .return])
    #expect(log.value == ["Copy Banana", "Pin Banana", "Copy Damson"])
  }

  @Test(arguments: themes)
  func aSelectionsMenuIsGivenTheSelectionOrTheRow(theme: TestHost.Theme) throws {
    let chosen: Box<Set<String>> = Box(["Apple", "Cherry"])
    let host: TestHost = show(theme) { [log] in
      List(fruit, id: \.self, selection: chosen.binding) { Text($0) }
        .contextMenu(forSelectionType: String.self) { names in
          Button("Share") { log.value.append("Share \(names.sorted().joined())") }
        } primaryAction: {
          log.value.append("Open \($0.sorted().joined())")
        }
    }
    for name: String in ["Cherry", "Banana"] {
      try host.secondaryTap(name)
      try host.tap("Share")
    }
    try host.tap("Damson", count: 2)
    host.press([.downArrow, .return])
    #expect(log.value == ["Share AppleCherry", "Share Banana", "Open Damson", "Open Elder"])
    #expect(host.diagnostics.isEmpty)
  }

  @Test func aMenuForAnotherTypeIsReported() {
    let host: TestHost = show {
      List(fruit, id: \.self) { Text($0) }.contextMenu(forSelectionType: Int.self) { _ in Text("Item") }
    }
    #expect(host.diagnostics.count == 1 && host.diagnostics[0].summary.contains("selection of type Int"))
  }

  @Test func theMenuKeyFirstBringsItsRowIntoSight() throws {
    let host: TestHost = show { [log] in
      List(0..<100) { number in Text("Row \(number)").contextMenu { Button("Use") { log.value.append("\(number)") } } }
    }
    try host.tap("Row 1")
    host.scroll(by: CGSize(width: 0, height: 1000))
    host.press([.menu, .menu, .return])
    #expect(log.value == ["1"])
  }

  @Test(arguments: themes)
  func refreshingRunsOnceAtATimeAndShowsProgress(theme: TestHost.Theme) async throws {
    let (gate, opener): (AsyncStream<Void>, AsyncStream<Void>.Continuation) = AsyncStream.makeStream()
    let host: TestHost = show(theme) { [log] in
      ScrollView { Text("Feed") }.refreshable {
        log.value.append("Refresh")
        for await _ in gate { break }
      }
    }
    let ways: [() throws -> Void] = [
      { host.press("r", modifiers: .control) }, { host.press("\u{F708}") },
      {
        try host.secondaryTap("Feed")
        try host.tap("Refresh")
      },
    ]
    for (count, start) in zip(1..., ways) {
      try start()
      host.press("r", modifiers: .control)
      #expect(host.texts.contains("Refreshing…"))
      opener.yield()
      try await host.wait(timeout: .seconds(120)) { host.texts == ["Feed"] }
      #expect(log.value.count == count)
    }
  }
}
