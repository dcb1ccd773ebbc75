// The names and the definitions of what a table has in SQLite. docs/swiftdata.md describes them.
extension TableLayout {
  /// Holds a text in Unicode's composed form, if that is not how it was written. Swift compares strings in that form.
  static func normalColumn(_ name: String) -> String { quoted("_\(name)_normal") }
  /// Holds a key by which a text sorts in the user's language.
  static func keyColumn(_ name: String) -> String { quoted("_\(name)_key") }
  static func positionColumn(_ name: String) -> String { quoted("_\(name)_position") }

  func linkTable(_ relationship: String) -> String { quoted("\(name)_\(relationship)") }

  var linkTables: [String] { relationships.filter { $0.storage == .table }.map { linkTable($0.name) } }

  func hasNormalColumn(_ name: String) -> Bool { isText(name) && (unique + indices).contains { $0.contains(name) } }
  func hasKeyColumn(_ name: String) -> Bool { isText(name) && indices.contains { $0.contains(name) } }

  /// The SQL for a column's value as Swift compares it. `prefix` is a table's alias and a dot, or nothing.
  func comparable(_ name: String, prefix: String = "") -> String {
    let column: String = prefix + quoted(name)
    if hasNormalColumn(name) { return "coalesce(\(prefix)\(Self.normalColumn(name)), \(column))" }
    return isText(name) ? SQLFunction.normalized(column) : column
  }

  /// The columns that a property fills, with the SQL for each, given that for its value.
  func assignments(to name: String, of value: String) -> [(column: String, value: String)] {
    var assignments: [(column: String, value: String)] = [(quoted(name), value)]
    if hasNormalColumn(name) {
      assignments.append((Self.normalColumn(name), "nullif(\(SQLFunction.normalized(value)), \(value))"))
    }
    if hasKeyColumn(name) { assignments.append((Self.keyColumn(name), Self.sortKey(of: value))) }
    return assignments
  }

  /// The statements that make the table, and those of its relationships.
  var definitions: [String] {
    func columns(of attributes: [Attribute]) -> [String] {
      var seen: Set<String> = []
      return attributes.filter { seen.insert($0.name).inserted }.flatMap { attribute -> [String] in
        var columns: [String] = ["\(quoted(attribute.name)) \(attribute.kind.columnType)"]
        if hasNormalColumn(attribute.name) { columns.append(Self.normalColumn(attribute.name) + " TEXT") }
        if hasKeyColumn(attribute.name) { columns.append(Self.keyColumn(attribute.name) + " BLOB") }
        return columns
      }
    }
    let links: [String] = relationships.filter(\.isToOne).flatMap { relationship in
      ["\(quoted(relationship.name)) INTEGER REFERENCES \(quoted(relationship.targetTable))"]
        + (relationship.storage == .orderedColumn ? [Self.positionColumn(relationship.name) + " INTEGER"] : [])
    }
    // SQLite must walk through a large value to reach any column after it.
    let values: [String] = columns(of: attributes.filter { !$0.isDeferred } + attributes.filter(\.isDeferred))
    let all: [String] = ["_id INTEGER PRIMARY KEY"] + (subclasses.isEmpty ? [] : ["_class TEXT"]) + links + values
    let linkColumns: String = "owner INTEGER, member INTEGER, position INTEGER, PRIMARY KEY (owner, member)"
    return ["CREATE TABLE \(quoted(name)) (\n  \(all.joined(separator: ",\n  "))\n)"]
      + linkTables.map { "CREATE TABLE \($0) (\(linkColumns)) WITHOUT ROWID" }
  }

  var indexDefinitions: [String] {
    func sortable(_ name: String) -> String { hasKeyColumn(name) ? Self.keyColumn(name) : quoted(name) }
    var groups: [[String]] = unique.map { $0.map { comparable($0) } }
    for index in indices {
      // For filtering by all, for sorting by all, and for filtering by some and sorting by the last.
      groups.append(index.map { comparable($0) })
      groups.append(index.map(sortable))
      groups.append(index.dropLast().map { comparable($0) } + index.suffix(1).map(sortable))
    }
    groups += relationships.filter(\.isToOne).map { [quoted($0.name)] }
    var seen: Set<[String]> = []
    let targets: [String] =
      groups.filter { seen.insert($0).inserted }.map { "\(quoted(name)) (\($0.joined(separator: ", ")))" }
      + linkTables.map { "\($0) (member)" }
    return targets.enumerated().map { "CREATE INDEX \(quoted("_\(name)_index_\($0 + 1)")) ON \($1)" }
  }

  /// The statements that make the sort keys again, for the collation that the store now names.
  var rekeying: [String] {
    Set(attributes.map(\.name)).filter(hasKeyColumn).map {
      "UPDATE \(quoted(name)) SET \(Self.keyColumn($0)) = \(Self.sortKey(of: quoted($0)))"
    }
  }

  private static func sortKey(of value: String) -> String {
    SQLFunction.sortKey(value, "(SELECT collation FROM _store)")
  }

  private func isText(_ name: String) -> Bool { attributes.contains { $0.name == name && $0.kind == .text } }
}
