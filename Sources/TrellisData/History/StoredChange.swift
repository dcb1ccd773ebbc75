import Foundation

/// One row of the table `_changes`: the same thing done to models of one class in consecutive rows.
struct StoredChange {
  enum Kind: String {
    case insert, update, delete
  }

  let kind: Kind
  let className: String
  var rows: ClosedRange<Int64>
  /// Those that an update has changed.
  var properties: [String] = []
  /// The values that a deleted model has left behind.
  var tombstone: [String: SQLValue] = [:]
  /// The place of its first model among all that its transaction changed.
  var number: Int64 = 0

  /// An insertion touches all, since in a row that is known it has undone a deletion.
  func touches(_ property: Property) -> Bool {
    !property.isEphemeral && (kind != .update || properties.contains(property.name))
  }

  static func all(inserted: [Instance], updated: [Instance], deleted: [Instance]) throws -> [StoredChange] {
    var changes: [StoredChange] = []
    func add(_ kind: Kind, _ instance: Instance, properties: [String] = [], tombstone: [String: SQLValue] = [:]) {
      let row: Int64 = instance.state.row
      let last: Int = changes.count - 1
      if last >= 0, changes[last].rows.upperBound + 1 == row, changes[last].kind == kind, tombstone.isEmpty,
        changes[last].className == instance.modelClass.name, changes[last].properties == properties
      {
        changes[last].rows = changes[last].rows.lowerBound...row
        return
      }
      changes.append(
        StoredChange(
          kind: kind, className: instance.modelClass.name, rows: row...row, properties: properties,
          tombstone: tombstone, number: changes.last.map { $0.number + Int64($0.rows.count) } ?? 0))
    }
    for instance in inserted { add(.insert, instance) }
    for instance in updated.sorted(by: { $0.rank < $1.rank }) {
      add(.update, instance, properties: instance.state.originals.map(\.property.name).sorted())
    }
    for instance in deleted.sorted(by: { $0.rank < $1.rank }) {
      let kept: [Property] = instance.modelClass.properties.filter {
        $0.declaration.attribute?.options.contains(.preserveValueOnDeletion) == true
      }
      let values: [(String, SQLValue)] = try kept.map { ($0.name, try instance.storedValue(of: $0)) }
      add(.delete, instance, tombstone: Dictionary(uniqueKeysWithValues: values))
    }
    return changes
  }
}

extension Store {
  /// Ends a save, by adding it to the history.
  func record(_ changes: [StoredChange], as transaction: Int64, author: String?, nextID: Int64) throws {
    try database.run("UPDATE _store SET last_transaction = ?, next_id = ?", [.integer(transaction), .integer(nextID)])
    let program: String = ProcessInfo.processInfo.processName
    try database.run(
      "INSERT INTO _transactions VALUES (?, ?, ?, ?, ?)",
      [
        .integer(transaction), Date().stored, author.map(SQLValue.text) ?? .null,
        .text(Bundle.main.bundleIdentifier ?? program), .text(program),
      ])
    try database.withStatement("INSERT INTO _changes VALUES (?, ?, ?, ?, ?, ?, ?, ?)") { insert in
      for change in changes {
        let tombstone: Data? = change.tombstone.isEmpty ? nil : try ValueCodec.encoder.encode(change.tombstone)
        try insert.run([
          .integer(transaction), .integer(change.number), .text(change.kind.rawValue), .text(change.className),
          .integer(change.rows.lowerBound), .integer(change.rows.upperBound),
          change.properties.isEmpty ? .null : .text(change.properties.joined(separator: ",")),
          tombstone.map { .text(String(decoding: $0, as: UTF8.self)) } ?? .null,
        ])
      }
    }
  }

  /// The changes of some transactions, or `nil` if any of those has been deleted from the history.
  func changes(after first: Int64, upTo last: Int64) throws -> [StoredChange]? {
    let range: [SQLValue] = [.integer(first), .integer(last)]
    let count: SQLValue = try database.value("SELECT count(*) FROM _transactions WHERE id > ? AND id <= ?", range)
    guard count == .integer(last - first) else { return nil }
    let sql: String =
      "SELECT kind, class, first_id, last_id, properties, tombstone, number FROM _changes "
      + "WHERE transaction_id > ? AND transaction_id <= ? ORDER BY transaction_id, number"
    return try database.rows(sql, range) { row in
      guard let kind = row[0].text.flatMap(StoredChange.Kind.init), row.integer(2) <= row.integer(3) else {
        throw database.noteDamage("its history cannot be read")
      }
      let tombstone: [String: SQLValue]? = try row[5].text.map {
        try ValueCodec.decoder.decode([String: SQLValue].self, from: Data($0.utf8))
      }
      return StoredChange(
        kind: kind, className: row[1].text ?? "", rows: row.integer(2)...row.integer(3),
        properties: row[4].text?.split(separator: ",").map(String.init) ?? [], tombstone: tombstone ?? [:],
        number: row.integer(6))
    }
  }
}
