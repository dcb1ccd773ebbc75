import Foundation

extension Store {
  /// The version of the format, in SQLite's `user_version`.
  static let format: Int64 = 1
  /// "Trls", in SQLite's `application_id`.
  private static let applicationID: Int64 = 0x5472_6C73
  /// A larger store is not read whole when it is opened. Its damage shows when it is met.
  private static let checkedSize: Int64 = 4 << 20

  private static let definitions: [String] = [
    "PRAGMA application_id = \(applicationID)",
    "PRAGMA user_version = \(format)",
    """
    CREATE TABLE _store (
      identifier TEXT, revision INTEGER, next_id INTEGER, last_transaction INTEGER, expired INTEGER, collation TEXT,
      layout TEXT
    )
    """,
    "CREATE TABLE _transactions (id INTEGER PRIMARY KEY, time REAL, author TEXT, app TEXT, process TEXT)",
    """
    CREATE TABLE _changes (
      transaction_id INTEGER, number INTEGER, kind TEXT, class TEXT, first_id INTEGER, last_id INTEGER, properties TEXT,
      tombstone TEXT, PRIMARY KEY (transaction_id, number)
    ) WITHOUT ROWID
    """,
  ]

  /// Opens a store, after creating or migrating it if need be.
  static func open(_ configuration: ModelConfiguration, for migration: Migration) throws -> Store {
    let database: Database = try connect(configuration)
    // With the journal that SQLite has by default, the one file is whole after every save. This setting also makes
    // the end of a save outlast a power cut.
    try database.run("PRAGMA synchronous = EXTRA")
    let stored: Layout? = try database.reading { try inspect(database) }
    if stored.map(migration.isNeeded) ?? true {
      guard configuration.allowsSave || configuration.isStoredInMemoryOnly else {
        throw SwiftDataError(
          .loadIssueModelContainer, "\(database.title) does not have this schema, and allowsSave is off.")
      }
      // Another process may have got there first.
      try database.writing {
        if let stored: Layout = try inspect(database) {
          try migration.run(from: stored, in: database, configuration: configuration)
        } else {
          try create(in: database, layout: migration.layout)
        }
      }
    }
    let store: Store = try Store(database, tables: migration.tables, configuration: configuration)
    if store.hasSortKeys, configuration.allowsSave, try database.status().collation != Collator.standard.identity {
      // Without them sorting is only slower, so a full disk must not keep the user from reading.
      try? database.writing(database.makeSortKeys)
    }
    return store
  }

  private static func connect(_ configuration: ModelConfiguration) throws -> Database {
    guard !configuration.isStoredInMemoryOnly else { return try Database(path: nil, access: .readWrite) }
    let url: URL = configuration.url.absoluteURL.resolvingSymlinksInPath()
    let exists: Bool = FileManager.default.fileExists(atPath: url.path)
    if exists {
      try refuseForeignFile(at: url.path)
    } else if configuration.allowsSave {
      try FileManager.default.createDirectory(
        at: url.deletingLastPathComponent(), withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    }
    // Even a reader may have to finish the rollback that a killed writer left.
    return try Database(path: url.path, access: configuration.allowsSave || exists ? .readWrite : .readOnly)
  }

  /// Merely opening and closing another program's database could move its write-ahead log into it.
  private static func refuseForeignFile(at path: String) throws {
    let peek: Database = try Database(path: path, access: .peek)
    // A failure here may be only a save in progress. A proper look follows.
    guard let pages: Int64 = try? peek.value("PRAGMA page_count").integer, pages > 0,
      let application: Int64 = try? peek.value("PRAGMA application_id").integer, application != applicationID
    else { return }
    throw foreignFileError(peek)
  }

  private static func foreignFileError(_ database: Database) -> SwiftDataError {
    let appleTables: SQLValue? = try? database.value("SELECT count(*) FROM sqlite_master WHERE name = 'Z_METADATA'")
    let maker: String =
      appleTables == .integer(1)
      ? "Apple's SwiftData or Core Data, whose format Trellis does not read"
      : "another program, or by Apple's SwiftData, and not by Trellis"
    return SwiftDataError(.unsupportedStore, "\(database.title) was made by \(maker). It has been left as it is.")
  }

  /// Returns the layout of a store that can be used, or `nil` for an empty file.
  private static func inspect(_ database: Database) throws -> Layout? {
    guard try database.value("PRAGMA application_id").integer == applicationID else {
      let size: Int =
        try database.path.flatMap { try URL(filePath: $0).resourceValues(forKeys: [.fileSizeKey]).fileSize } ?? 0
      if size == 0 { return nil }
      // SQLite takes a file of one byte for an empty one.
      throw size < 512 ? database.noteDamage("it is too short") : foreignFileError(database)
    }
    let version: Int64 = try database.value("PRAGMA user_version").integer ?? 0
    guard version <= format else {
      throw SwiftDataError(
        .unsupportedStore,
        "\(database.title) has format \(version), from a newer Trellis. This one reads format \(format). The store has "
          + "been left as it is.")
    }
    let size: SQLValue = try database.value("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    if size.integer ?? 0 <= checkedSize { try database.checkIntegrity() }
    return try database.layout()
  }

  private static func create(in database: Database, layout: Layout) throws {
    for sql in definitions + layout.tables.flatMap({ $0.definitions + $0.indexDefinitions }) { try database.run(sql) }
    try database.run(
      "INSERT INTO _store VALUES (?, 0, 1, 0, 0, ?, NULL)",
      [.text(UUID().uuidString), .text(Collator.standard.identity)])
    try database.setLayout(layout)
  }
}

extension Database {
  func checkIntegrity() throws {
    let verdict: String = try value("PRAGMA quick_check(1)").text ?? ""
    guard verdict == "ok" else { throw noteDamage(verdict.split(separator: "\n").last.map(String.init) ?? "") }
  }
}
