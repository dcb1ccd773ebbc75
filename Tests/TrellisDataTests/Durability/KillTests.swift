import Foundation
import SwiftData
import Testing

@testable import StoreFixture

struct KillTests {
  /// All that a store holds, whichever version it has.
  private struct Contents {
    var isNew: Bool = false
    var last: Int = 0
    var stagesBegun: Int = 0
    var stagesEnded: Int = 0
    var amounts: [Int] = []
    var texts: [String] = []
    var entryCount: Int = 0

    /// Reads a copy, so that the next writer too meets whatever the last has left.
    init(of store: TemporaryStore) throws {
      let copy: TemporaryStore = try TemporaryStore()
      defer { withExtendedLifetime(copy) {} }
      for ending in ["", "-journal"] where FileManager.default.fileExists(atPath: store.url.path + ending) {
        try FileManager.default.copyItem(atPath: store.url.path + ending, toPath: copy.url.path + ending)
      }
      let configuration: ModelConfiguration = ModelConfiguration(url: copy.url, allowsSave: false)
      if let container: ModelContainer = try? Accounts.open(configuration, isNew: true) {
        let context: ModelContext = ModelContext(container)
        let ledger: Accounts.New.Ledger = try #require(try context.all(Accounts.New.Ledger.self).first)
        isNew = true
        (last, stagesBegun, stagesEnded) = (ledger.last, ledger.stagesBegun, ledger.stagesEnded)
        (amounts, texts) = (ledger.entries.map(\.cents), ledger.entries.map(\.text))
        entryCount = try context.fetchCount(FetchDescriptor<Accounts.New.Entry>())
      } else {
        let context: ModelContext = ModelContext(try Accounts.open(configuration))
        let ledger: Accounts.Old.Ledger = try #require(try context.all(Accounts.Old.Ledger.self).first)
        (last, stagesBegun, stagesEnded) = (ledger.last, ledger.stagesBegun, ledger.stagesEnded)
        (amounts, texts) = (ledger.entries.map(\.amount), ledger.entries.map(\.text))
        entryCount = try context.fetchCount(FetchDescriptor<Accounts.Old.Entry>())
      }
    }
  }

  /// Runs a writer until it is killed, from 20 microseconds to 20 milliseconds after it has got to `moment`.
  private func kill(_ store: TemporaryStore, isNew: Bool, after moment: String, _ random: inout SeededGenerator)
    async throws -> [String]
  {
    let delay: Int = (20 + random.number(below: 20)) << random.number(below: 10)
    let writer: Child = try Child(
      [Child.fixture, "write", store.url.path, isNew ? "new" : "old"], environment: ["KILL_AFTER": "\(moment):\(delay)"]
    )
    try #require(try await writer.end() == .signalled(SIGKILL), "\(writer.errors)")
    return writer.lines
  }

  @Test func everySaveThatReturnedOutlastsAKillAndEachStoreIsWhole() async throws {
    let store: TemporaryStore = try TemporaryStore()
    try store.open(Accounts.Old.Ledger.self).store(Accounts.Old.Ledger("main"))
    var random: SeededGenerator = SeededGenerator(state: 19)
    var before: Contents = try Contents(of: store)
    var landings: [String: Int] = [:]
    for _ in 1...120 {
      let moment: String = random.pick(["opening", "migrating", "committing", "saving", "saved"]) ?? ""
      let isNew: Bool = moment.hasPrefix("sav") ? before.isNew : !before.isNew
      let lines: [String] = try await kill(store, isNew: isNew, after: moment, &random)
      let landing: String = String(lines[lines.count - 1].prefix { $0 != " " })
      landings[landing, default: 0] += 1
      if FileManager.default.fileExists(atPath: store.url.path + "-journal") { landings["journal", default: 0] += 1 }
      func last(_ word: String) -> Int {
        lines.last { $0.hasPrefix(word) }.flatMap { Int($0.dropFirst(word.count)) } ?? before.last
      }

      let after: Contents = try Contents(of: store)
      try #require((last("saved ")...last("saving ")).contains(after.last))
      let numbers: [Int] = Array((1..<after.last + 1).suffix(Accounts.window))
      try #require(after.amounts == numbers.map { after.isNew ? $0 * 100 : $0 })
      try #require(after.texts == numbers.map(Accounts.text))
      try #require(after.entryCount == numbers.count)
      if landing != "committing" { try #require(after.isNew == (lines.contains("opened") ? isNew : before.isNew)) }
      try #require(after.stagesBegun == before.stagesBegun + (after.isNew == before.isNew ? 0 : 1))
      try #require(after.stagesEnded == after.stagesBegun)
      before = after
    }
    #expect(landings["saving", default: 0] >= 15)
    #expect(landings["migrating", default: 0] >= 5)
    #expect(landings["committing", default: 0] >= 5)
    #expect(landings["journal", default: 0] >= 10)
    #expect(before.last >= 15)
  }

  @Test func aStoreThatWasKilledAsItWasMadeOpens() async throws {
    var random: SeededGenerator = SeededGenerator(state: 20)
    for _ in 1...12 {
      let store: TemporaryStore = try TemporaryStore()
      let lines: [String] = try await kill(store, isNew: false, after: "opening", &random)
      let context: ModelContext = try store.open(Accounts.Old.Ledger.self)
      try context.store(Accounts.Old.Ledger("other"))
      #expect(try context.fresh.all(Accounts.Old.Ledger.self).count >= (lines.contains("saved 1") ? 2 : 1))
    }
  }
}
