import Foundation
import SwiftData
import Testing

@testable import StoreFixture

struct FullDiskTests {
  private typealias Old = Accounts.Old

  private let store: TemporaryStore

  init() throws {
    store = try TemporaryStore()
  }

  private func sizes() throws -> [Int] { try store.open(Old.Ledger.self).all(Old.Entry.self).map(\.text.utf8.count) }

  @Test func aSaveThrowsKeepsItsChangesAndWorksLater() async throws {
    let writer: Child = try Child("save-on-full-disk", store)
    try await writer.wait { writer.lines.last == "full" }
    #expect(writer.lines[0].hasPrefix("save failed: The store at \(store.url.path)"))
    #expect(try sizes() == [3000, 3000])
    try store.resume("full")
    #expect(try await writer.finish().last == "save worked")
    #expect(try sizes() == [300_000, 3000, 3000])
    #expect(try store.open(Old.Ledger.self).all(Old.Ledger.self).map { $0.entries.map(\.amount) } == [[1, 2, 3]])
  }

  /// There is room for half of the copy, or for the copy but not for the new tables.
  @Test(arguments: [(50, "no copy of it could be kept"), (110, "cannot be used")])
  func aMigrationLeavesTheStoreAsItWas(percent: Int, reason: String) async throws {
    try store.open(Old.Ledger.self).store(Old.Entry(1, text: Writer.largeText))
    let before: [String: Data] = try store.files
    let size: Int = try #require(before["test.store"]).count * percent / 100
    let lines: [String] = try await Child("migrate-on-full-disk", store, "\(size)").finish()
    #expect(lines.last?.contains(reason) == true, "\(lines)")
    #expect(try store.files == before)
  }

  @Test func aFailedAutosaveIsReportedOnceAndTriedAgain() async throws {
    let app: Child = try Child("autosave-on-full-disk", store)
    try await app.wait { app.errors.contains("Autosave has failed. The store at \(store.url.path)") }
    #expect(try sizes() == [])
    try store.resume("full")
    try await app.finish()
    #expect(try sizes() == [300_000])
    #expect(app.errors.ranges(of: "Autosave has failed").count == 1)
  }

  @Test func changesThatAreLostAtExitAreReported() async throws {
    let app: Child = try Child("exit", store, "full")
    try await app.finish()
    #expect(app.errors.contains("The app has ended with changes that could not be saved."))
    #expect(try sizes() == [])
  }
}
