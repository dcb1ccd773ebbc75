import SwiftUI
import Testing
import TrellisGraph
import TrellisTesting

@MainActor @Suite struct CostTests {
  private struct Row: View {
    let index: Int
    @State private var label: String = "aa"

    var body: some View {
      HStack {
        Text(verbatim: "row \(index)").onTapGesture { label = "bb" }
        Text(label)
        Text(verbatim: "grow \(index)").onTapGesture { label = "b\nb" }
      }
    }
  }

  private func cost(rows: Int, tapping query: String) throws -> [TestHost.UpdateStatistics] {
    let list: some View = VStack { ForEach(0..<rows) { Row(index: $0) } }.fixedSize()
    let host: TestHost = TestHost(list, tracing: false)
    return try query.split(separator: " ").map { word in
      try host.tap("\(word) \(rows / 2)")
      #expect(host.texts.contains(word == "row" ? "bb" : "b\nb"))
      return host.lastUpdate
    }
  }

  @Test func changingOneRowCostsTheSameInALongList() throws {
    let short: [TestHost.UpdateStatistics] = try cost(rows: 100, tapping: "row grow")
    let long: [TestHost.UpdateStatistics] = try cost(rows: 10_000, tapping: "row grow")
    #expect((short + long).map(\.bodiesRun) == [1, 1, 1, 1])
    #expect(long.map(\.attributesVisited) == short.map(\.attributesVisited))
    #expect(long[0].attributesVisited < 50)
  }

  @Test func anUpdateWithNoChangeVisitsNothing() {
    let host: TestHost = show { Row(index: 0) }
    host.update()
    #expect(host.lastUpdate.attributesVisited == 0)
  }

  @Test func attributesForOldProposalsAreFreed() {
    let host: TestHost = show { Row(index: 0).padding().background(.red) }
    let before: Int = host.viewGraph.graph.counters.attributes
    for width in [310, 90, 500, 300] { host.resize(to: CGSize(width: width, height: 200)) }
    #expect(host.viewGraph.graph.counters.attributes == before)
  }

  @Test func removedViewsAndEndedHostsLetGoOfTheirState() {
    struct Holder: View {
      @State var object: Tracked
      var body: some View { Button("b") { _ = object }.onDisappear { _ = object } }
    }
    let census: Tracked.Census = Tracked.Census()
    do {
      let count: Driver<Int> = Driver(1)
      let host: TestHost = show {
        Driven(count) { ForEach(0..<$0, id: \.self) { _ in Holder(object: Tracked(census)) } }
      }
      count.set(0, in: host)
      let before: Graph.Counters = host.viewGraph.graph.counters
      count.set(5, in: host)
      #expect(census.count == 5)
      count.set(0, in: host)
      #expect(census.count == 0)
      let after: Graph.Counters = host.viewGraph.graph.counters
      #expect((after.attributes, after.edges, after.subgraphs) == (before.attributes, before.edges, before.subgraphs))
      count.set(2, in: host)
    }
    #expect(census.count == 0)
  }
}
