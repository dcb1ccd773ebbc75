import Foundation
import TrellisGraph

/// One open store, with the tables that a container's models use.
final class Store: Hashable, Sendable {
  /// The one row of the table `_store`, but for what is large or fixed.
  struct Status {
    /// Counts the migrations.
    let revision: Int64
    /// Row numbers and positions in relationships come from this one counter, and are never used twice.
    var nextID: Int64
    let lastTransaction: Int64
    /// The identity of the collator that made the sort keys.
    let collation: String
  }

  let database: Database
  let identifier: String
  let configuration: ModelConfiguration
  let tables: [Table]
  let hasSortKeys: Bool
  /// The last revision that is known to fit the tables.
  private let revision: Locked<Int64> = Locked(-1)
  /// The tables of that revision which only other containers use.
  private let otherTables: Locked<[TableLayout]> = Locked([])

  /// The database must have the tables already.
  init(_ database: Database, tables: [Table], configuration: ModelConfiguration) throws {
    self.database = database
    self.tables = tables
    self.configuration = configuration
    identifier = try database.value("SELECT identifier FROM _store").text ?? ""
    hasSortKeys = tables.contains { !$0.layout.rekeying.isEmpty }
  }

  /// Call in a transaction, before using the tables. It throws if they have been migrated meanwhile.
  func status() throws -> Status {
    let status: Status = try database.status()
    guard revision.withValue({ $0 }) != status.revision else { return status }
    let stored: Layout = try database.layout()
    guard tables.allSatisfy({ stored.table(named: $0.layout.name) == $0.layout }) else {
      throw SwiftDataError(
        .storeFailure, "\(database.title) has been migrated to another schema since this container opened it.")
    }
    otherTables.withValue { $0 = stored.tables.filter { table in !tables.contains { $0.layout.name == table.name } } }
    revision.withValue { $0 = status.revision }
    return status
  }

  /// The statements that unlink a row of a table, given its `_id`, from the models that this container does not have.
  func unlinkingFromOtherTables(_ table: Table) -> [String] {
    otherTables.withValue { $0 }.flatMap { other in
      other.relationships.filter { $0.targetTable == table.layout.name && $0.storage != .inverseColumn }.map {
        $0.isToOne
          ? "UPDATE \(quoted(other.name)) SET \(quoted($0.name)) = NULL WHERE \(quoted($0.name)) = ?"
          : "DELETE FROM \(other.linkTable($0.name)) WHERE member = ?"
      }
    }
  }

  func address(ofRow row: Int64) -> RowAddress { RowAddress(store: identifier, row: row, file: database.path) }

  /// Runs `body` in a transaction that may write.
  func writing<Result>(_ body: (Status) throws -> Result) throws -> Result {
    guard configuration.allowsSave else {
      throw SwiftDataError(.storeFailure, "\(database.title) cannot be changed, since allowsSave is off.")
    }
    return try database.writing {
      let status: Status = try status()
      // A program with another version of ICU may have made the keys.
      if hasSortKeys, Collator.named(status.collation) == nil { try database.makeSortKeys() }
      return try body(status)
    }
  }

  /// Deletes every model and all the history, and the copies that migrations have kept.
  func erase() throws {
    try writing { _ in
      let names: [String] = try database.layout().tables.flatMap { [quoted($0.name)] + $0.linkTables }
      for name in names + ["_transactions", "_changes"] { try database.run("DELETE FROM \(name)") }
      // A transaction with no history makes every context read all that it holds again.
      try database.run("UPDATE _store SET last_transaction = last_transaction + 1, expired = last_transaction + 1")
    }
    for copy in try database.backupPaths() { try FileManager.default.removeItem(atPath: copy) }
    try database.run("VACUUM")
  }

  static func == (first: Store, second: Store) -> Bool { first === second }

  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

extension Database {
  func status() throws -> Store.Status {
    let rows: [Store.Status] = try rows("SELECT revision, next_id, last_transaction, collation FROM _store") {
      Store.Status(
        revision: $0.integer(0), nextID: $0.integer(1), lastTransaction: $0.integer(2), collation: $0[3].text ?? "")
    }
    guard rows.count == 1 else { throw noteDamage("the table _store has \(rows.count) rows") }
    return rows[0]
  }

  func layout() throws -> Layout {
    let json: String = try value("SELECT layout FROM _store").text ?? ""
    guard let layout: Layout = try? JSONDecoder().decode(Layout.self, from: Data(json.utf8)) else {
      throw noteDamage("the description of its tables cannot be read")
    }
    return layout
  }

  func setLayout(_ layout: Layout) throws {
    let json: String = String(decoding: try ValueCodec.encoder.encode(layout), as: UTF8.self)
    try run("UPDATE _store SET layout = ?, revision = revision + 1", [.text(json)])
  }

  /// Makes the keys of indexed texts for the user's present language.
  func makeSortKeys() throws {
    try run("UPDATE _store SET collation = ?", [.text(Collator.standard.identity)])
    for sql in try layout().tables.flatMap(\.rekeying) { try run(sql) }
  }
}

extension Collator {
  /// The one that a sort descriptor for a string has by default.
  static var standard: Collator { LocalizedStringComparator.localizedStandard.collator }
}
