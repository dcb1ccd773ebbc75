import Foundation

// Tells the files that must not be opened as stores.
extension Store {
  /// Looks without changing anything. Merely opening and closing a database could move its write-ahead log into it.
  static func refuseForeignFile(at path: String) throws {
    guard try FileManager.default.attributesOfItem(atPath: path)[.type] as? FileAttributeType == .typeRegular else {
      throw SwiftDataError(.loadIssueModelContainer, "The store at \(path) cannot be opened, since it is not a file.")
    }
    let peek: Database = try Database(path: path, access: .peek)
    // With this SQLite reads the header even of a file that is shorter than it says, as one is during a save.
    try peek.run("PRAGMA writable_schema = ON")
    let application: Int64? = try? peek.value("PRAGMA application_id").integer
    if application == applicationID { return try refuseNewerFormat(peek) }
    let isEmpty: Bool = (try? peek.value("PRAGMA page_count")) == .integer(0)
    if application != nil, !isEmpty { throw foreignFileError(peek) }
    // Otherwise it may be a new store, or one that its journal will put right. A proper look follows.
    if hasLog(path) { throw peek.noteDamage("it has a write-ahead log, but is no database") }
  }

  static func refuseNewerFormat(_ database: Database) throws {
    let version: Int64 = try database.value("PRAGMA user_version").integer ?? 0
    guard version > format else { return }
    throw SwiftDataError(
      .unsupportedStore,
      "\(database.title) has format \(version), from a newer Trellis. This one reads format \(format). The store has "
        + "been left as it is.")
  }

  static func foreignFileError(_ database: Database) -> SwiftDataError {
    // SQLite takes a file of one byte for an empty one.
    if let path: String = database.path, size(ofFileAt: path) < 512 { return database.noteDamage("it is too short") }
    let appleTables: SQLValue? = try? database.value("SELECT count(*) FROM sqlite_master WHERE name = 'Z_METADATA'")
    let maker: String =
      appleTables == .integer(1)
      ? "Apple's SwiftData or Core Data, whose format Trellis does not read"
      : "another program, or by Apple's SwiftData, and not by Trellis"
    return SwiftDataError(.unsupportedStore, "\(database.title) was made by \(maker). It has been left as it is.")
  }

  /// Whether a write-ahead log lies beside a file. Trellis makes none.
  static func hasLog(_ path: String) -> Bool { size(ofFileAt: path + "-wal") > 0 }

  /// 0 if there is no such file.
  static func size(ofFileAt path: String) -> Int64 {
    var status: stat = stat()
    return stat(path, &status) == 0 ? Int64(status.st_size) : 0
  }
}
