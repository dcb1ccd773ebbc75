import Foundation

extension Store {
  /// The version of the format, in SQLite's `user_version`.
  static let format: Int64 = 1
  /// "Trls", in SQLite's `application_id`.
  static let applicationID: Int64 = 0x5472_6C73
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
    if try stored.map(migration.isNeeded) ?? true {
      guard configuration.allowsSave || configuration.isStoredInMemoryOnly else {
        throw SwiftDataError(
          .loadIssueModelContainer, "\(database.title) does not have this schema, and allowsSave is off.")
      }
      try prepare(database, for: migration, configuration: configuration)
    }
    let store: Store = try Store(database, tables: migration.tables, configuration: configuration)
    if store.hasSortKeys, configuration.allowsSave, try database.status().collation != Collator.standard.identity {
      // Without them sorting is only slower, so a full disk must not keep the user from reading.
      try? database.writing(database.makeSortKeys)
    }
    return store
  }

  /// Creates or migrates a store, unless another process gets there first.
  private static func prepare(_ database: Database, for migration: Migration, configuration: ModelConfiguration) throws
  {
    // Up to 256 MB of changes stay in memory until the commit. Other processes can read meanwhile, and a failure
    // leaves even the unused pages as they were.
    try database.run("PRAGMA cache_spill = 65535")
    defer { try? database.run("PRAGMA cache_spill = 1") }
    var backup: Int64? = nil
    do {
      try database.writing {
        guard let stored: Layout = try inspect(database) else {
          return try create(in: database, layout: migration.layout)
        }
        try migration.run(from: stored, in: database, configuration: configuration, backup: &backup)
      }
    } catch {
      try? backup.map(database.discardBackup)
      throw error
    }
  }

  private static func connect(_ configuration: ModelConfiguration) throws -> Database {
    guard !configuration.isStoredInMemoryOnly else { return try Database(path: nil, access: .readWrite) }
    let url: URL = configuration.url.absoluteURL
    if !FileManager.default.fileExists(atPath: url.path) {
      guard configuration.allowsSave else {
        throw SwiftDataError(.loadIssueModelContainer, "There is no store at \(url.path), and allowsSave is off.")
      }
      // If this fails, so does what follows, which says why.
      try? FileManager.default.createDirectory(
        at: url.deletingLastPathComponent(), withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
      // A link can be followed only once its file exists, and the journal and the copies go beside that.
      _ = try Database(path: url.path, access: .readWrite)
    }
    let path: String = url.resolvingSymlinksInPath().path
    try refuseForeignFile(at: path)
    // Even a reader may have to finish the rollback that a killed writer left.
    return try Database(path: path, access: .readWrite)
  }

  /// Returns the layout of a store that can be used, or `nil` for an empty file.
  private static func inspect(_ database: Database) throws -> Layout? {
    let application: Int64? = try database.value("PRAGMA application_id").integer
    let fileSize: Int64 = database.path.map(size(ofFileAt:)) ?? 0
    guard application == applicationID else {
      if fileSize == 0 { return nil }
      throw foreignFileError(database)
    }
    try refuseNewerFormat(database)
    let size: Int64 =
      try database.value("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").integer ?? 0
    // SQLite fills a last page that is cut short with zeros. Only a write-ahead log could hold the rest.
    if let path: String = database.path, fileSize < size, !hasLog(path) { throw database.noteDamage("it is cut short") }
    if size <= checkedSize { try database.checkIntegrity() }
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
