import Foundation

/// One connection to SQLite. Any thread may use it, one at a time.
final class Database: @unchecked Sendable {
  enum Access {
    case readWrite
    case readOnly
    /// Takes no lock and looks at no journal, so it cannot change a file that is some other program's.
    case peek
  }

  /// How long a statement waits for another connection's lock.
  static let patience: Duration = .seconds(10)
  private static let statementLimit: Int = 200

  let handle: Handle
  /// `nil` for a database in memory.
  let path: String?
  private let lock: NSRecursiveLock = NSRecursiveLock()
  private var statements: [String: Statement] = [:]
  /// How many transactions are open, one inside another.
  private var depth: Int = 0
  /// Once damage has been seen, nothing more is written.
  private var damage: SwiftDataError? = nil

  init(path: String?, access: Access) throws {
    try SQLite.library.require()
    let escaped: String? = path?.addingPercentEncoding(withAllowedCharacters: .alphanumerics.union(["/"]))
    let address: String = escaped.map { "file://\($0)" + (access == .peek ? "?immutable=1" : "") } ?? ":memory:"
    let mode: Int32 = access == .readWrite ? SQLite.openReadWrite | SQLite.openCreate : SQLite.openReadOnly
    var opened: Handle? = nil
    let status: Int32 = SQLite.open(address, &opened, mode | SQLite.openURI | SQLite.openNoMutex, nil)
    guard status == SQLite.ok, let opened else {
      defer { _ = SQLite.close(opened) }
      let code: Int32 = SQLite.systemError(opened)
      let reason: String = code == 0 ? String(cString: SQLite.message(opened)) : String(cString: strerror(code))
      throw SwiftDataError(.loadIssueModelContainer, "The store at \(path ?? "") cannot be opened: \(reason).")
    }
    handle = opened
    self.path = path
    waitWhenBusy()
    SQLFunction.register(in: self)
  }

  deinit {
    statements = [:]
    _ = SQLite.close(handle)
  }

  /// As the subject of a sentence.
  var title: String { path.map { "The store at \($0)" } ?? "The store in memory" }

  func failure(_ status: Int32) -> SwiftDataError {
    let reason: String = String(cString: SQLite.message(handle))
    switch status {
    case SQLite.corrupt, SQLite.notADatabase:
      return noteDamage(reason)
    case SQLite.busy:
      let seconds: Int64 = Self.patience.components.seconds
      return SwiftDataError(.storeFailure, "\(title) has been locked by another writer for \(seconds) seconds.")
    default:
      return SwiftDataError(.storeFailure, "\(title) cannot be used: \(reason).")
    }
  }

  func noteDamage(_ reason: String) -> SwiftDataError {
    let error: SwiftDataError = SwiftDataError(
      .damagedStore, "\(title) is damaged (\(reason)). It has been left as it is.")
    damage = error
    return error
  }

  // MARK: Statements

  /// Lends a statement, which is kept for the next time.
  func withStatement<Result>(_ sql: String, _ body: (Statement) throws -> Result) throws -> Result {
    try lock.withLock {
      let statement: Statement = try statements.removeValue(forKey: sql) ?? Statement(sql, in: self)
      defer {
        statement.finish()
        if statements.count >= Self.statementLimit { statements.remove(at: statements.startIndex) }
        statements[sql] = statement
      }
      return try body(statement)
    }
  }

  func run(_ sql: String, _ parameters: [SQLValue] = []) throws {
    try withStatement(sql) { try $0.run(parameters) }
  }

  /// Returns what `read` makes of each row.
  func rows<Row>(_ sql: String, _ parameters: [SQLValue] = [], read: (Statement) throws -> Row?) throws -> [Row] {
    try withStatement(sql) { statement in
      try statement.bind(parameters)
      var rows: [Row] = []
      while try statement.step() {
        if let row: Row = try read(statement) { rows.append(row) }
      }
      return rows
    }
  }

  /// The first column of the first row, or NULL if there is none.
  func value(_ sql: String, _ parameters: [SQLValue] = []) throws -> SQLValue {
    try withStatement(sql) { statement in
      try statement.bind(parameters)
      return try statement.step() ? statement[0] : .null
    }
  }

  // MARK: Transactions

  /// Runs `body` on one state of the file.
  func reading<Result>(_ body: () throws -> Result) throws -> Result {
    try lock.withLock {
      try depth > 0 ? body() : transaction(begin: "BEGIN", commit: "COMMIT", rollback: ["ROLLBACK"], body)
    }
  }

  /// Keeps all that `body` writes, or if it throws, none of it. Only the outermost call makes it durable.
  func writing<Result>(_ body: () throws -> Result) throws -> Result {
    try lock.withLock {
      if let damage { throw damage }
      if depth == 0 { return try transaction(begin: "BEGIN IMMEDIATE", commit: "COMMIT", rollback: ["ROLLBACK"], body) }
      try requireTransaction()
      return try transaction(
        begin: "SAVEPOINT part", commit: "RELEASE part", rollback: ["ROLLBACK TO part", "RELEASE part"], body)
    }
  }

  /// A full disk ends the outer transaction. If that error was caught, further writes would commit half a migration.
  func requireTransaction() throws {
    guard SQLite.isAutocommitting(handle) == 0 else {
      throw SwiftDataError(.storeFailure, "\(title) cannot be written, since an earlier write has failed.")
    }
  }

  private func transaction<Result>(begin: String, commit: String, rollback: [String], _ body: () throws -> Result)
    throws -> Result
  {
    try run(begin)
    depth += 1
    defer { depth -= 1 }
    do {
      let result: Result = try body()
      try run(commit)
      return result
    } catch {
      // After some errors SQLite has rolled back already.
      for sql in rollback { try? run(sql) }
      throw error
    }
  }

  /// SQLite's own handler sleeps longer each time, so a steady writer could keep another out for good.
  private func waitWhenBusy() {
    _ = SQLite.setBusyHandler(
      handle,
      { _, attempts in
        guard Duration.milliseconds(attempts) < Database.patience else { return 0 }
        usleep(.random(in: 500...1500))
        return 1
      }, nil)
  }

  /// Copies all that has been committed into another database.
  func copy(to other: Database) throws {
    guard let backup: Handle = SQLite.beginBackup(other.handle, "main", handle, "main") else {
      throw other.failure(SQLite.error)
    }
    let status: Int32 = SQLite.stepBackup(backup, -1)
    _ = SQLite.finishBackup(backup)
    guard status == SQLite.done else { throw other.failure(status) }
  }
}
