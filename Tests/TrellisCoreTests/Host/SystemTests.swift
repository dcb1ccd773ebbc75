import SwiftUI
import Testing
import TrellisTesting

@MainActor @Suite struct SystemTests {
  private struct Opener: View {
    let address: String
    let log: Log
    @Environment(\.openURL) private var openURL: OpenURLAction

    var body: some View {
      Button(address) { URL(string: address).map { openURL($0) { log.add("\($0)") } } }
    }
  }

  private let log: Log = Log()

  @Test func aHandlerDecidesWhatTheSystemOpens() throws {
    let other: URL = try #require(URL(string: "test:other"))
    let results: [String: OpenURLAction.Result] = [
      "a:": .handled, "b:": .discarded, "c:": .systemAction, "d:": .systemAction(other),
    ]
    let host: TestHost = show {
      ForEach(results.keys.sorted(), id: \.self) { Opener(address: $0, log: log) }
        .environment(\.openURL, OpenURLAction { results[$0.absoluteString] ?? .discarded })
    }
    for address: String in results.keys.sorted() { try host.tap(address) }
    #expect(log.entries == ["true", "false", "true", "true"])
    #expect(host.openedURLs.map(\.absoluteString) == ["c:", "test:other"])
  }

  @Test func aURLNeedsAScheme() throws {
    let host: TestHost = show { Opener(address: "--help", log: log) }
    try host.tap("--help")
    #expect(log.entries == ["false"] && host.openedURLs.isEmpty)
    #expect(host.diagnostics.map(\.summary) == ["The URL --help was not opened: it has no scheme."])
  }

  @Test func copyingAndPasting() throws {
    let host: TestHost = show {
      Text("fruit").focusable().copyable(["apple", "pear"])
      PasteButton(payloadType: String.self) { log.entries += $0 }
    }
    try host.tap("Paste")
    host.press("c")
    #expect(host.pasteboard == nil && log.entries.isEmpty)
    host.press("c", modifiers: .control)
    try host.tap("Paste")
    #expect(log.entries == ["apple", "pear"] && host.pasteboard == "apple\npear")
  }
}
