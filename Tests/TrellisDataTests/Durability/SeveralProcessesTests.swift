import Foundation
import SwiftData
import Testing

@testable import StoreFixture

struct SeveralProcessesTests {
  @Test(arguments: [false, true]) func writersThatStartTogetherLoseNothing(mustMigrate: Bool) async throws {
    let store: TemporaryStore = try TemporaryStore()
    if mustMigrate { try store.open(Accounts.Old.Ledger.self).store(Accounts.Old.Ledger("old")) }
    let names: [String] = ["a", "b", "c"]
    let writers: [Child] = try names.map { try Child("race", store, $0) }
    for line in ["ready", "started"] {
      for writer in writers { try await writer.wait { writer.lines.last == line } }
      try store.resume(line)
    }
    for writer in writers { try await writer.finish() }

    let ledgers: [Accounts.New.Ledger] = try store.open(version: Accounts.New.self).all(Accounts.New.Ledger.self)
    #expect(ledgers.map(\.name) == (mustMigrate ? ["old"] : []) + ["shared"] + (1...25).map { "ledger \($0)" })
    let entries: [Accounts.New.Entry] = try #require(ledgers.first { $0.name == "shared" }).entries
    for name in names { #expect(entries.filter { $0.text == name }.map(\.cents) == Array(1...25)) }
    #expect(ledgers[0].stagesEnded == (mustMigrate ? 1 : 0))
    #expect(writers.count { $0.lines.contains("migrating") } == (mustMigrate ? 1 : 0))
    #expect(try store.backups.count == (mustMigrate ? 1 : 0))
  }

  /// The second store is reached by a link, which leads nowhere until the store is made.
  @MainActor @Test(arguments: [false, true])
  func anotherProcessesSaveReachesTheMainContextWithNoFetch(isLinked: Bool) async throws {
    let store: TemporaryStore = try TemporaryStore()
    let link: URL = store.folder.appending(path: "link")
    try FileManager.default.createSymbolicLink(at: link, withDestinationURL: store.url)
    let container: ModelContainer = try Accounts.open(ModelConfiguration(url: isLinked ? link : store.url))
    let ledger: Accounts.Old.Ledger = Accounts.Old.Ledger("main")
    ledger.last = 7
    try container.mainContext.store(ledger)
    // Its ledger has the same unique name, and so replaces the values.
    try await Child("add", store, "main").finish()
    for _ in 0..<6000 where ledger.last == 7 { try await Task.sleep(for: .milliseconds(10)) }
    #expect(ledger.last == 0)
    withExtendedLifetime(container) {}
  }
}
