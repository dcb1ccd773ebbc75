/// Fills the relationships of new tables from the old tables that were set aside.
///
/// Each relationship is first read as a list of owners and members, so it does not matter how either was stored.
struct LinkCopier {
  let database: Database
  let old: [TableLayout]
  let tables: [Table]

  func copyAll() throws {
    let relationships: [(Property, Table)] = tables.flatMap { table in
      table.entities.flatMap { entity in
        entity.modelClass.relationships.filter { $0.owner === entity.modelClass }.map { ($0, table) }
      }
    }
    // Positions are written beside the columns that the relationships to one fill.
    for (property, table) in relationships.filter({ !$0.0.isToMany }) + relationships.filter(\.0.isToMany) {
      // Without the types SQLite cannot use the key to match an `_id`, and the copy takes quadratic time.
      try database.run(
        "CREATE TABLE _links (owner INTEGER, member INTEGER, position, PRIMARY KEY (owner, member)) WITHOUT ROWID")
      try gather(property, in: table)
      try write(property, to: table)
      try database.run("DROP TABLE _links")
    }
  }

  private func gather(_ property: Property, in table: Table) throws {
    guard let target: _ModelClass = property.target,
      let targets: Table = tables.first(where: { $0.root === target.root })
    else { return }
    if let links: String = try oldLinks(of: property) {
      try database.run("INSERT OR IGNORE INTO _links \(links)")
    }
    if let kind: String = targets.condition(forKind: target, alias: "t0") {
      let sql: String = "SELECT 1 FROM _links JOIN \(targets.name) t0 ON t0._id = _links.member WHERE NOT \(kind)"
      guard try database.value(sql).isNull else {
        throw TableRebuilder.Failure(reason: "\(property) holds models that are no \(target.name).")
      }
    }
    // A relationship that has gained an inverse takes that one's links too.
    if let links: String = try property.inverse.flatMap(oldLinks) {
      try database.run("INSERT OR IGNORE INTO _links SELECT member, owner, owner FROM (\(links))")
    }
    for (column, table, kind) in [("owner", table, property.owner), ("member", targets, target)] {
      let condition: String = table.condition(forKind: kind, alias: "t0").map { " AND " + $0 } ?? ""
      try database.run(
        "DELETE FROM _links WHERE NOT EXISTS (SELECT 1 FROM \(table.name) t0 WHERE t0._id = _links.\(column)\(condition))"
      )
    }
  }

  /// A query for the owners, members and positions that a relationship had.
  private func oldLinks(of property: Property) throws -> String? {
    guard let source: TableLayout = old.first(where: { $0.name == property.owner.root.name }),
      let name: String = source.formerName(of: property, in: property.owner),
      let was: TableLayout.Relationship = source.relationships.first(where: { $0.name == name })
    else { return nil }
    let links: String
    switch was.storage {
    case .column, .orderedColumn:
      let column: String = "t0." + quoted(was.name)
      links =
        "SELECT _id owner, \(column) member, \(column) position FROM \(TableRebuilder.aside(quoted(source.name))) t0 "
        + "WHERE \(column) IS NOT NULL"
    case .inverseColumn:
      // A table that was left unused for a while may have outlived the column.
      guard let inverse: String = was.inverse,
        let members: TableLayout = old.first(where: { $0.name == was.targetTable }),
        members.relationships.contains(where: { $0.name == inverse && $0.storage == .orderedColumn })
      else { return nil }
      let column: String = "t0." + quoted(inverse)
      links =
        "SELECT \(column) owner, _id member, t0.\(TableLayout.positionColumn(inverse)) position "
        + "FROM \(TableRebuilder.aside(quoted(was.targetTable))) t0 WHERE \(column) IS NOT NULL"
    case .table:
      links = "SELECT owner, member, position FROM \(TableRebuilder.aside(source.linkTable(was.name)))"
    }
    guard was.targetTable != property.target?.root.name else { return links }
    guard try !database.value(links + " LIMIT 1").isNull else { return nil }
    throw TableRebuilder.Failure(reason: "\(property) holds models of \(was.target), but now leads to another class.")
  }

  private func write(_ property: Property, to table: Table) throws {
    switch property.storage {
    case .column, .orderedColumn:
      guard try database.value("SELECT 1 FROM _links GROUP BY owner HAVING count(*) > 1").isNull else {
        throw TableRebuilder.Failure(reason: "\(property) is to hold one model, but some stored ones hold several.")
      }
      let column: String = quoted(property.name)
      try database.run("UPDATE \(table.name) SET \(column) = (SELECT member FROM _links WHERE _links.owner = _id)")
      let kind: String = table.condition(forKind: property.owner, alias: "t0").map { " AND " + $0 } ?? ""
      let empty: SQLValue = try database.value("SELECT 1 FROM \(table.name) t0 WHERE t0.\(column) IS NULL\(kind)")
      guard property.isOptional || empty.isNull else {
        throw TableRebuilder.Failure(reason: "Stored models have nothing in \(property). Make it optional.")
      }
    case .inverseColumn:
      guard let inverse: Property = property.inverse else { return }
      let members: String = quoted(inverse.owner.root.name)
      try database.run(
        "UPDATE \(members) SET \(TableLayout.positionColumn(inverse.name)) = (SELECT _links.position FROM _links "
          + "WHERE _links.owner = \(members).\(quoted(inverse.name)) AND _links.member = \(members)._id)")
    case .table:
      try database.run("INSERT INTO \(table.layout.linkTable(property.name)) SELECT * FROM _links")
    }
  }
}
