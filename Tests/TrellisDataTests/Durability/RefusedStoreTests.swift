import Foundation
import SwiftData
import Testing

struct RefusedStoreTests {
  private typealias Note = Notes.Plain.Note

  private let store: TemporaryStore

  init() throws {
    store = try TemporaryStore()
  }

  /// Makes a store with one long note, whose text fills its last pages, and changes its bytes.
  private func spoil(length: Int = 50_000, _ change: (inout Data) -> Void) throws {
    try store.open(Note.self).store(Note(String(repeating: "x", count: length)))
    var bytes: Data = try Data(contentsOf: store.url)
    change(&bytes)
    try bytes.write(to: store.url)
  }

  private func refuse(_ kind: SwiftDataError, saying reason: String) throws {
    try store.expectRefusal(kind, saying: reason) { try store.open(Note.self) }
  }

  @Test(arguments: [1, 50, 100, 4096, 20_000, -4096, -100, -1])
  func aStoreThatIsCutShort(end: Int) throws {
    try spoil { $0 = end > 0 ? $0.prefix(end) : $0.dropLast(-end) }
    try refuse(.damagedStore, saying: "is damaged")
  }

  @Test(arguments: 0..<7) func aStoreWithAPageOverwritten(page: Int) throws {
    try spoil { $0.replaceSubrange(page * 4096..<(page + 1) * 4096, with: repeatElement(0xAB, count: 4096)) }
    try refuse(.damagedStore, saying: "is damaged")
  }

  @Test func aLargeStoreIsNeitherMigratedNorWrittenOnceItsDamageIsMet() throws {
    try spoil(length: 5_000_000) { $0.replaceSubrange(409_600..<413_696, with: repeatElement(0xAB, count: 4096)) }
    try store.expectRefusal(.damagedStore, saying: "is damaged") { try store.open(Notes.Added.Note.self) }
    let context: ModelContext = try store.open(Note.self)
    #expect(throws: SwiftDataError.damagedStore) { _ = try context.all(Note.self) }
    try store.expectRefusal(.damagedStore, saying: "is damaged") {
      try context.store(Note("a"))
      return context
    }
  }

  @Test(arguments: [false, true]) func aFileThatIsNoDatabase(hasLog: Bool) throws {
    let text: Data = Data(String(repeating: "Dear diary. ", count: 500).utf8)
    try text.write(to: store.url)
    if hasLog { try text.write(to: URL(filePath: store.url.path + "-wal")) }
    try refuse(.damagedStore, saying: "is damaged")
  }

  @Test func aStoreWhoseDescriptionIsSpoilt() async throws {
    try spoil { _ in }
    try await store.plainSQL("UPDATE _store SET layout = '{'")
    try refuse(.damagedStore, saying: "the description of its tables")
  }

  @Test(arguments: ["DELETE", "WAL"]) func aNewerFormat(journal: String) async throws {
    try spoil { _ in }
    try await store.plainSQL("PRAGMA user_version = 2", "PRAGMA journal_mode = \(journal)", "DELETE FROM Note")
    try refuse(.unsupportedStore, saying: "format 2, from a newer Trellis")
  }

  @Test(arguments: ["DELETE", "WAL"]) func applesStore(journal: String) async throws {
    try await store.plainSQL(
      "CREATE TABLE Z_METADATA (Z_VERSION)", "PRAGMA journal_mode = \(journal)", "CREATE TABLE ZNOTE (ZTITLE)")
    #expect(try store.files.count == (journal == "WAL" ? 3 : 1))
    try refuse(.unsupportedStore, saying: "Apple's SwiftData or Core Data")
  }

  @Test func applesStoreWithAllItsTablesInItsLog() async throws {
    try await store.plainSQL("PRAGMA journal_mode = WAL", "CREATE TABLE Z_METADATA (Z_VERSION)")
    try refuse(.unsupportedStore, saying: "Apple's SwiftData")
  }

  @Test func applesStoreCutShortBesideItsLog() async throws {
    try await store.plainSQL(
      "CREATE TABLE Z_METADATA (Z_VERSION)", "PRAGMA journal_mode = WAL", "INSERT INTO Z_METADATA VALUES (1)")
    try Data(contentsOf: store.url).prefix(4096).write(to: store.url)
    try refuse(.unsupportedStore, saying: "Apple's SwiftData")
  }

  @Test func anotherProgramsDatabase() async throws {
    try await store.plainSQL("CREATE TABLE Note (title)")
    try refuse(.unsupportedStore, saying: "another program")
  }

  @Test func aFolder() throws {
    try FileManager.default.createDirectory(at: store.url, withIntermediateDirectories: false)
    let error: SwiftDataError? = #expect(throws: SwiftDataError.self) { _ = try store.open(Note.self) }
    #expect(error?.description == "The store at \(store.url.path) cannot be opened, since it is not a file.")
    #expect(try FileManager.default.subpathsOfDirectory(atPath: store.folder.path) == ["test.store"])
  }
}
