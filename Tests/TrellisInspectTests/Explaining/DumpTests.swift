import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct DumpTests {
  @Test func wasteCountsTheRunsThatChangedNothing() throws {
    struct Toolbar: View {
      @ObservedObject var store: Store
      var body: some View { Button("Rename") { store.name += "b" } }
    }
    let store: Store = Store()
    let host: TestHost = TestHost(
      VStack {
        StoreReader(store: store)
        Toolbar(store: store)
      })
    for name in ["b", "c"] {
      store.name = name
      host.update()
    }
    store.other = 1
    host.update()
    let entries: [WasteReport.Entry] = try host.waste().entries
    #expect(entries.map(\.view) == ["Toolbar", "StoreReader"])
    #expect(entries.map(\.runs) == [4, 4])
    #expect(entries.map(\.wastedRuns) == [3, 1])
    #expect(entries[0].causes == ["Store.name, through store": 2, "Store.other, through store": 1])
    #expect(try host.waste().description.hasPrefix("View         Runs  Wasted"))
    // The button is drawn again as it comes up, but the body that gave it a new closure has no part in that.
    try host.tap("Rename")
    #expect(try host.waste().entries.map { [$0.runs, $0.wastedRuns] } == [[5, 4], [5, 1]])
  }

  @Test func layoutTellsProposalAnswerAndPlace() throws {
    struct Card: View {
      var body: some View {
        HStack(spacing: 0) {
          Leaf(value: 1)
          Color.red.frame(height: 20)
        }
        .padding(10)
      }
    }
    let host: TestHost = TestHost(Card(), size: CGSize(width: 200, height: 100))
    let lines: [Substring] = try host.layout(of: "Card").split(separator: "\n").filter { !$0.contains("·") }
    #expect(
      lines.prefix(4) == [
        "Padding of Card: offered 200 x 100, answered 200 x 40, put at (0, 30)",
        "  HStack: offered 180 x 80, answered 180 x 20, put at (10, 40)",
        "    Text(\"Leaf 1\") of Leaf: offered 90 x 80, answered 48 x 16, put at (10, 42)",
        "    FixedFrame: offered 132 x 80, answered 132 x 20, put at (58, 40)",
      ])
    #expect(try host.layout(of: "Leaf 1").hasPrefix("Text(\"Leaf 1\") of Leaf:"))
    #expect(try host.layout(of: "HStack").hasPrefix("HStack of Card:"))
  }

  @Test func aControlIsOneElement() throws {
    #expect(
      try TestHost(Keeper()).layout(of: "Keeper").split(separator: "\n").map { $0.prefix { $0 != ":" } } == [
        "Button of Keeper"
      ])
  }

  @Test func theTreeShowsStateAndFollowsAMove() throws {
    let host: TestHost = TestHost(
      Owner { count in
        ForEach(count.wrappedValue == 0 ? [1, 2] : [2, 1], id: \.self) { Leaf(value: $0) }
      })
    try host.tap("Add")
    #expect(
      try host.viewTree() == """
        Owner #1, 2 runs
          · content = a closure
          · @State count = 1
          Leaf[2] #3, 1 run
            · value = 2
          Leaf[1] #2, 1 run
            · value = 1
        """)
    #expect(try host.viewTree(from: "#3") == "Leaf[2] #3, 1 run\n  · value = 2")
  }

  @Test func theDisplayListAndTheSubgraphs() {
    let host: TestHost = TestHost(ForEach(0..<1) { Leaf(value: $0) }, size: CGSize(width: 100, height: 20))
    #expect(host.displayList() == "text at (26, 2) 48 x 16 \"Leaf 0\"")
    #expect(host.subgraphTree().split(separator: "\n").last?.hasSuffix("owned by rows of ForEach") == true)
  }

  @Test func askingChangesNothing() throws {
    let host: TestHost = TestHost(Owner { Leaf(value: $0.wrappedValue) })
    try host.tap("Add")
    let (attributes, bodies): (Int, Int) = (host.viewGraph.graph.counters.attributes, host.viewGraph.services.bodiesRun)
    let first: Data = host.archive().data
    #expect(host.archive().data == first)
    #expect(host.viewGraph.graph.counters.attributes == attributes)
    #expect(host.viewGraph.services.bodiesRun == bodies)
  }

  @Test func valuesStayTextInEveryOutput() async throws {
    let host: TestHost = TestHost(Hostile())
    try host.tap("Go")
    let graphs: [String] = [try host.dot(), try host.dot(around: "Hostile")]
    let texts: [String] = [
      host.why("Hostile").description, host.why("Hostile").json, try host.viewTree(), try host.layout(of: "Hostile"),
      host.displayList(), String(decoding: host.archive().data, as: UTF8.self),
    ]
    for text in texts + graphs {
      #expect(text.contains("script>"))
      #expect(!text.hasControlCharacters)
    }
    let sandbox: Sandbox = try Sandbox()
    for graph in graphs {
      try Data(graph.utf8).write(to: sandbox.file("graph.dot"))
      let drawn: Sandbox.Result = try await sandbox.run(["dot", "-Tsvg", "graph.dot"])
      #expect((drawn.status, drawn.errors) == (0, ""))
      #expect(drawn.output.contains("Hostile.text = &quot;&lt;/script&gt;&lt;img"))
      #expect(drawn.output.contains("\\\\N") && drawn.output.contains("&amp;amp;"))
    }
  }
}
