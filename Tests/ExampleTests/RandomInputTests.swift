import SwiftUI
import Testing
import TrellisGraph
import TrellisTesting

@testable import Gallery
@testable import Notes

/// Each app gets 10,000 events: 1,250 for each seed on each theme.
@MainActor @Suite(.serialized)
struct RandomInputTests {
  nonisolated static let seeds: Range<UInt64> =
    0..<(ProcessInfo.processInfo.environment["TRELLIS_LONG_TESTS"] == nil ? 4 : 60)
  private static let size: CGSize = CGSize(width: 640, height: 480)

  @Test(arguments: seeds, [TestHost.Theme.desktop, .terminal])
  func theGallerySurvives(seed: UInt64, theme: TestHost.Theme) async throws {
    // A click in the sidebar throws away the page, and all that has been done to it.
    try await check(seed: seed, margin: theme == .desktop ? 180 : 120) { _ in
      TestHost(app: GalleryApp(), size: Self.size, theme: theme, tracing: seed == 0)
    } rest: { host in
      host.scroll(at: CGPoint(x: 40, y: 100), by: CGSize(width: 0, height: 1e6))
      // The sidebar's row comes before a title that says the same.
      for page in ["Canvas", "Colours"] {
        let row: CGRect = try #require(host.accessibilityElements.first { $0.label == page }).frame
        host.tap(at: CGPoint(x: row.midX, y: row.midY))
      }
      try #require(host.texts.count { $0 == "Colours" } == 2)
    }
  }

  @Test(arguments: seeds, [TestHost.Theme.desktop, .terminal])
  func notesSurvives(seed: UInt64, theme: TestHost.Theme) async throws {
    weak var notebook: Notebook? = nil
    try await check(seed: seed, margin: 0) { scratch in
      let new: Notebook = Notebook(file: scratch.file("data/notes"))
      notebook = new
      return TestHost(app: NotesApp(notebook: new, sampleCount: 30), size: Self.size, theme: theme, tracing: seed == 0)
    } rest: { host in
      guard let notebook else { return }
      notebook.query = ""
      for note in notebook.shown { notebook.delete(note) }
      host.update()
      if !host.texts.contains("Search") { try host.tap("Sidebar") }
      // A field that has the focus, and has been typed in, holds more.
      try host.type("a", into: "Search")
      notebook.query = ""
    }
    #expect(notebook == nil)
  }

  /// `rest` brings the app back to a known state, in which it must hold no more than it did before.
  private func check(seed: UInt64, margin: CGFloat, launch: (Scratch) -> TestHost, rest: (TestHost) throws -> Void)
    async throws
  {
    let scratch: Scratch = try Scratch()
    try FileManager.default.createDirectory(at: scratch.file("files/inner"), withIntermediateDirectories: true)
    try scratch.write("Some text", to: "files/some.txt")
    weak var services: ViewServices? = nil
    do {
      let host: TestHost = launch(scratch)
      services = host.viewGraph.services
      host.viewGraph.environment.fileDialogRoot = scratch.file("files")
      func sizesAtRest() throws -> [Int] {
        host.resize(to: Self.size)
        host.viewGraph.send(.pointerUp(.zero))
        host.hover(at: nil)
        for _ in 0..<6 { host.press(.escape) }
        host.advance(by: .seconds(10))
        try rest(host)
        host.advance(by: .seconds(10))
        _ = host.texts
        let graph: Graph = host.viewGraph.graph
        let drawings: Int = graph.allAttributes.count { $0.valueType == DisplayList.self }
        return [graph.counters.attributes - drawings, graph.counters.subgraphs, drawings]
      }
      let before: [Int] = try sizesAtRest()
      var user: RandomUser = RandomUser(host, seed: seed, margin: margin)
      user.act(times: 1200)
      let after: [Int] = try sizesAtRest()
      // Some attributes are made when first asked for, such as a row's place once it has had the focus.
      // So is the subgraph that narrows one binding of the dialogs in Notes.
      #expect(after[0] <= before[0] + 64 && [0, 1].contains(after[1] - before[1]), "from \(before) to \(after)")
      // A view that is drawn a second time gets an attribute for it, and about 320 on these screens have none at first.
      #expect(after[2] <= before[2] + 350, "from \(before) to \(after)")
      #expect(host.diagnostics.isEmpty, "\(host.diagnostics)")
      // The host ends in the middle of something.
      user.act(times: 50)
    }
    // Every view refers to the services, so none can be left. A cancelled task takes a moment to end.
    try await TestHost(EmptyView()).wait { services == nil }
  }
}
