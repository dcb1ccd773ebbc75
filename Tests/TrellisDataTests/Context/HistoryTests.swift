import Foundation
import SwiftData
import Testing

@Suite struct HistoryTests {
  @Model
  final class Entry {
    @Attribute(.preserveValueOnDeletion) var key: String
    var count: Int = 0

    init(_ key: String) {
      self.key = key
    }
  }

  let context: ModelContext
  let entries: [Entry] = [Entry("a"), Entry("b")]

  init() throws {
    context = ModelContext(try .inMemory(Entry.self))
    for entry in entries { context.insert(entry) }
    try context.save()
    context.author = "widget"
    entries[0].count = 1
    context.delete(entries[1])
    try context.save()
  }

  private func history(after token: DefaultHistoryToken? = nil) throws -> [DefaultHistoryTransaction] {
    var descriptor: HistoryDescriptor<DefaultHistoryTransaction> = HistoryDescriptor()
    if let token { descriptor.predicate = #Predicate { $0.token > token } }
    return try context.fetchHistory(descriptor)
  }

  @Test func eachSaveListsItsChanges() throws {
    let all: [DefaultHistoryTransaction] = try history()
    #expect(all.map(\.author) == [nil, "widget"])
    #expect(all.map { $0.changes.map(\.changedPersistentIdentifier) } == [entries.map(\.id), entries.map(\.id)])
    guard case .update(let update as DefaultHistoryUpdate<Entry>) = all[1].changes[0],
      case .delete(let deletion as DefaultHistoryDelete<Entry>) = all[1].changes[1]
    else { throw CancellationError() }
    #expect(update.updatedAttributes.map { $0 == \Entry.count } == [true])
    #expect(deletion.tombstone[\.key] as? String == "b")
    #expect(deletion.tombstone[\.count] == nil)
  }

  @Test func aTokenThatWasKeptFindsWhatCameLater() throws {
    let kept: Data = try JSONEncoder().encode(history()[0].token)
    #expect(try history(after: JSONDecoder().decode(DefaultHistoryToken.self, from: kept)).map(\.author) == ["widget"])
  }

  @Test func aTokenExpiresOnlyIfLaterHistoryIsDeleted() throws {
    let token: DefaultHistoryToken = try history()[0].token
    try context.deleteHistory(HistoryDescriptor<DefaultHistoryTransaction>(predicate: #Predicate { $0.token <= token }))
    #expect(try history(after: token).count == 1)
    try context.deleteHistory(HistoryDescriptor<DefaultHistoryTransaction>())
    #expect(throws: SwiftDataError.historyTokenExpired) { try history(after: token) }
  }
}
