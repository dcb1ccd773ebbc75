/// A prepared statement. It is used only while its database is locked.
final class Statement {
  private let handle: Handle
  private unowned let database: Database
  /// SQL that was simplified may have fewer than were collected for it.
  private let parameterCount: Int

  init(_ sql: String, in database: Database) throws {
    var prepared: Handle? = nil
    let status: Int32 = SQLite.prepare(database.handle, sql, -1, &prepared, nil)
    guard let prepared else { throw database.failure(status) }
    handle = prepared
    self.database = database
    parameterCount = Int(SQLite.parameterCount(prepared))
  }

  deinit {
    _ = SQLite.finalize(handle)
  }

  /// A column of the present row.
  @inline(__always)
  subscript(column: Int) -> SQLValue { SQLValue(SQLite.column(handle, Int32(column))) }

  func integer(_ column: Int) -> Int64 { SQLite.valueInteger(SQLite.column(handle, Int32(column))) }

  /// Starts again, with new parameters.
  func bind(_ parameters: [SQLValue]) throws {
    _ = SQLite.reset(handle)
    for index in 0..<min(parameters.count, parameterCount) {
      let status: Int32 = parameters[index].bind(to: handle, at: Int32(index + 1))
      guard status == SQLite.ok else { throw database.failure(status) }
    }
  }

  /// Moves to the next row, and returns whether there is one.
  func step() throws -> Bool {
    let status: Int32 = SQLite.step(handle)
    guard status == SQLite.row || status == SQLite.done else { throw database.failure(status) }
    return status == SQLite.row
  }

  func run(_ parameters: [SQLValue]) throws {
    try bind(parameters)
    while try step() {}
  }

  /// Gives up its locks and its copies of the parameters.
  func finish() {
    _ = SQLite.reset(handle)
    _ = SQLite.clearBindings(handle)
  }
}
