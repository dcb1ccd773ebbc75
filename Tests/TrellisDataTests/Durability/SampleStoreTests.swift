import Foundation
import SwiftData
import Testing

@testable import TrellisData

/// A file that a release has saved must open in every later one, so a sample is never made again.
struct SampleStoreTests {
  private static let samples: URL = URL(filePath: #filePath).deletingLastPathComponent().deletingLastPathComponent()
    .appending(path: "Samples")

  private let store: TemporaryStore

  init() throws {
    store = try TemporaryStore()
  }

  private func copySample(format: Int64) throws {
    try FileManager.default.copyItem(at: Self.samples.appending(path: "format-\(format).store"), to: store.url)
  }

  @Test func aNewStoreIsLaidOutAsTheSampleOfItsFormatIs() async throws {
    let new: TemporaryStore = try TemporaryStore()
    try Museum.fill(new.open(version: Museum.self))
    let sample: URL = Self.samples.appending(path: "format-\(Store.format).store")
    if !FileManager.default.fileExists(atPath: sample.path) {
      try FileManager.default.copyItem(at: new.url, to: sample)
      Issue.record("The format had no sample. Commit \(sample.lastPathComponent), and test that it opens.")
    }
    try copySample(format: Store.format)
    let shape: String = "SELECT sql FROM sqlite_master UNION ALL SELECT layout FROM _store"
    #expect(try await new.plainSQL(shape) == store.plainSQL(shape))
  }

  @Test func formatOneOpensWholeWithNoMigration() throws {
    try copySample(format: 1)
    let context: ModelContext = try store.open(version: Museum.self)
    #expect(try store.backups == [])
    let rooms: [Museum.Room] = try context.all(Museum.Room.self)
    #expect(rooms.map(\.name) == ["Hall", "Attic"])
    #expect(rooms.map(\.floor) == [.ground, .first])
    #expect(rooms.map(\.next?.name) == ["Attic", nil])
    #expect(rooms.map { $0.exhibits.map(\.title) } == [["Caf\u{E9}", "Vase"], []])
    #expect(rooms.map { $0.guides.map(\.name) } == [["Ada"], ["Ada"]])
    let guide: Museum.Guide = try #require(try context.all(Museum.Guide.self).first)
    #expect(guide.rooms.map(\.name) == ["Attic", "Hall"])
    try #require(guide.favorites.map(\.room?.name) == ["Hall", "Hall"])
    #expect(guide.favorites[1].weight.isNaN)
    #expect(guide.favorites[1].photo == nil)

    let painting: Museum.Painting = try #require(guide.favorites[0] as? Museum.Painting)
    #expect(painting.title.unicodeScalars.count == 5)
    #expect(painting.size == Museum.Size(width: 1.5, height: 2))
    #expect(painting.year == -1888)
    #expect(painting.serial == .max)
    #expect(painting.weight == 0.1)
    #expect(painting.isShown)
    #expect(painting.acquired == Date(timeIntervalSinceReferenceDate: 86_400.25))
    #expect(painting.key == Museum.key)
    #expect(painting.page?.absoluteString == "https://example.com/a?b=c")
    #expect(painting.price?.description == "1234567890.123456789")
    #expect(painting.era == .modern)
    #expect(painting.loan == .borrowed(from: "Arles"))
    #expect(painting.labels == ["oil", "night"])
    #expect(painting.photo == Data([0, 255, 7]))

    try context.store(Museum.Exhibit("Drum"))
    let sorted: FetchDescriptor<Museum.Exhibit> = FetchDescriptor(sortBy: [SortDescriptor(\.title)])
    #expect(try context.fresh.fetch(sorted).map(\.title) == ["Caf\u{E9}", "Drum", "Vase"])
  }

  @Test func formatOneHasItsHistory() throws {
    try copySample(format: 1)
    let history: [DefaultHistoryTransaction] = try store.open(version: Museum.self).fetchHistory(HistoryDescriptor())
    try #require(history.map(\.changes.count) == [6, 5, 1])
    #expect(history.map(\.author) == ["curator", "curator", "curator"])
    guard case .delete(let change) = history[2].changes[0] else { throw Child.Failure(description: "No deletion.") }
    #expect((change as? DefaultHistoryDelete<Museum.Room>)?.tombstone[\.name] as? String == "Cellar")
  }

  @Test func plainSQLiteReadsFormatOne() async throws {
    try copySample(format: 1)
    let rows: [String] = try await store.plainSQL(
      "PRAGMA integrity_check", "PRAGMA foreign_key_check", "PRAGMA user_version",
      "SELECT _class, year, era, name FROM Exhibit JOIN Room ON Room._id = room ORDER BY _room_position",
      "SELECT labels, size, price, date(acquired + 978307200, 'unixepoch') FROM Exhibit WHERE isShown",
      "SELECT name FROM Guide_rooms JOIN Room ON _id = member ORDER BY position")
    let values: String = #"["oil","night"]|{"height":2,"width":1.5}|1234567890.123456789|2001-01-02"#
    #expect(rows == ["ok", "1", "Painting|-1888|modern|Hall", "Exhibit|0|ancient|Hall", values, "Attic", "Hall"])
  }
}
