import Foundation
import TrellisTransfer

// A document's store is in memory, so that its file changes only when the user saves, and a crash leaves no copy behind.
// SQLite opens, checks and migrates it as a file, in a folder that lasts only as long as that takes.

extension Store {
  /// Opens a copy in memory of the bytes of a store, after migrating it if need be.
  static func open(contents: Data, as configuration: ModelConfiguration, for migration: Migration) throws -> Store {
    try withScratchFile { url in
      try contents.write(to: url)
      let onDisk: Store = try open(ModelConfiguration(url: url), for: migration)
      let inMemory: Database = try Database(path: nil, access: .readWrite)
      try onDisk.database.copy(to: inMemory)
      return try Store(inMemory, tables: onDisk.tables, configuration: configuration)
    }
  }

  /// The bytes of the store. A document is passed on to others, so they hold no history and nothing that was deleted.
  func contents() throws -> Data {
    try Self.withScratchFile { url in
      let copy: Database = try Database(path: url.path, access: .readWrite)
      try copy.run("PRAGMA synchronous = OFF")
      // No other thread may be in the middle of a save.
      try database.reading { try database.copy(to: copy) }
      for sql: String in [
        "DELETE FROM _transactions", "DELETE FROM _changes", "UPDATE _store SET expired = last_transaction", "VACUUM",
      ] {
        try copy.run(sql)
      }
      return try Data(contentsOf: url)
    }
  }

  private static func withScratchFile<Result>(_ body: (URL) throws -> Result) throws -> Result {
    let folder: ScratchFolder = try ScratchFolder()
    defer { folder.remove() }
    return try body(folder.url.appending(path: ModelDocument.storeName))
  }
}
