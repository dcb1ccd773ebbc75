/// Gives a store new tables: it sets the old ones aside, copies their rows and links across, and drops them.
struct TableRebuilder {
  /// The stored data does not fit the new schema.
  struct Failure: Error {
    let reason: String
  }

  let database: Database
  let old: Layout

  /// - Parameter dropping: Tables that go if they are not among the new ones. Any others stay as they are.
  func rebuild(_ tables: [Table], version: Schema.Version, dropping: Set<String>) throws {
    let names: Set<String> = Set(tables.map(\.layout.name))
    let replaced: [TableLayout] = old.tables.filter { names.union(dropping).contains($0.name) }
    let kept: [TableLayout] = old.tables.filter { !replaced.contains($0) }
    try refuseMovedClasses(to: tables)

    // Otherwise SQLite would make other tables refer to the ones that are set aside.
    try database.run("PRAGMA legacy_alter_table = ON")
    for name in replaced.flatMap({ [quoted($0.name)] + $0.linkTables }) {
      try database.run("ALTER TABLE \(name) RENAME TO \(Self.aside(name))")
    }
    for sql in tables.flatMap(\.layout.definitions) { try database.run(sql) }
    for table in tables { try copyRows(to: table) }
    let links: LinkCopier = LinkCopier(database: database, old: replaced, tables: tables)
    try links.copyAll()
    for name in replaced.flatMap({ [quoted($0.name)] + $0.linkTables }) {
      try database.run("DROP TABLE \(Self.aside(name))")
    }
    for sql in tables.flatMap(\.layout.indexDefinitions) { try database.run(sql) }
    for table in tables { try checkUniqueness(in: table) }
    try database.setLayout(Layout(version: version, tables: (tables.map(\.layout) + kept).sorted { $0.name < $1.name }))
  }

  /// The name that a table has while it is set aside, given its quoted name.
  static func aside(_ name: String) -> String { "\"_old_" + name.dropFirst() }

  private func refuseMovedClasses(to tables: [Table]) throws {
    for table in tables {
      for name in table.layout.subclasses.keys.sorted() where old.table(named: name) != nil {
        guard try !database.value("SELECT 1 FROM \(quoted(name)) LIMIT 1").isNull else { continue }
        throw Failure(reason: "\(name) has stored models, and has become a subclass of \(table.layout.name).")
      }
    }
  }

  private func copyRows(to table: Table) throws {
    guard let source: TableLayout = old.table(named: table.layout.name) else { return }
    for name in [source.name] + source.subclasses.keys.sorted() {
      let rows: String = Self.aside(table.name) + (source.subclasses.isEmpty ? "" : " WHERE _class = \(literal(name))")
      guard try !database.value("SELECT 1 FROM \(rows) LIMIT 1").isNull else { continue }
      guard let entity: Entity = table.entity(named: name) else {
        throw Failure(
          reason: "It has models of \(name), which is no longer a subclass of \(source.name) in the schema. List the "
            + "class there, or delete its models in a migration stage.")
      }
      try copy(rows, of: source, to: entity)
    }
  }

  /// - Parameter rows: What follows FROM in a query for them.
  private func copy(_ rows: String, of source: TableLayout, to entity: Entity) throws {
    for property in entity.modelClass.relationships { _ = try origin(of: property, in: source, entity) }
    let origins: [TableLayout.Attribute?] = try entity.fields.map { try origin(of: $0.property, in: source, entity) }
    let columns: [String] = origins.map { $0.map { quoted($0.name) } ?? "NULL" }
    try database.withStatement(entity.insert) { insert in
      let _: [Never] = try database.rows("SELECT \((["_id"] + columns).joined(separator: ", ")) FROM \(rows)") { row in
        var parameters: [SQLValue] = [row[0]]
        for (index, field) in entity.fields.enumerated() {
          parameters.append(try value(of: field.property, from: origins[index], stored: row[index + 1]))
          if field.isOrdered { parameters.append(.null) }
        }
        try insert.run(parameters)
        return nil
      }
    }
  }

  /// The old attribute that a property takes its values from.
  private func origin(of property: Property, in source: TableLayout, _ entity: Entity) throws -> TableLayout.Attribute?
  {
    guard let name: String = source.formerName(of: property, in: entity.modelClass) else { return nil }
    let attribute: TableLayout.Attribute? = source.attribute(named: name, in: entity.modelClass)
    if property.relationship == nil ? source.hasRelationship(named: name, in: entity.modelClass) : attribute != nil {
      throw Failure(reason: "\(property) has changed between an attribute and a relationship. Give it a new name.")
    }
    return attribute
  }

  private func value(of property: Property, from origin: TableLayout.Attribute?, stored: SQLValue) throws -> SQLValue {
    guard let codec: ValueCodec = property.codec else { return .null }
    guard let origin, !stored.isNull else {
      if origin != nil, codec.isOptional { return .null }
      // It is worked out for each model, so that `UUID()` gives each its own.
      if let value: Any = property.declaration.defaultValue?() { return try codec.encode(value) }
      guard codec.isOptional else {
        throw Failure(
          reason: "Stored models have no value for \(property). Give it a default value, or make it optional.")
      }
      return .null
    }
    // A type's name may stay while its cases or its fields change, so every value is read, whatever the names say.
    guard let value: SQLValue = codec.converting(stored, from: origin.kind) else {
      throw Failure(
        reason:
          "\(property) has a stored value that is no \(property.declaration.valueType). Add a property with a new "
          + "name, and fill it in a migration stage.")
    }
    return value
  }

  private func checkUniqueness(in table: Table) throws {
    for entity in table.entities {
      for group in entity.constraints {
        let values: [String] = group.map { table.layout.comparable($0.name, prefix: "t0.") }
        let kind: String? = table.condition(forKind: entity.modelClass, alias: "t0")
        let conditions: [String] = values.map { "\($0) IS NOT NULL" } + (kind.map { [$0] } ?? [])
        let sql: String =
          "SELECT count(*) FROM \(table.name) t0 WHERE \(conditions.joined(separator: " AND ")) "
          + "GROUP BY \(values.joined(separator: ", ")) HAVING count(*) > 1 LIMIT 1"
        guard let count: Int64 = try database.value(sql).integer else { continue }
        throw Failure(
          reason: "\(group.map(\.description).joined(separator: " with ")) is to be unique, but \(count) stored models "
            + "share one value. Remove the duplicates in a migration stage.")
      }
    }
  }
}

extension ValueCodec {
  /// A value of another kind as this type stores it. `nil` unless the type can hold it with nothing lost.
  fileprivate func converting(_ stored: SQLValue, from origin: StorageKind) -> SQLValue? {
    guard let value: Any = try? decode(stored) else { return nil }
    guard origin != kind else { return stored }
    guard let converted: SQLValue = try? encode(value) else { return nil }
    let numbers: Set<StorageKind> = [.integer, .bool, .real, .decimal]
    if numbers.isSuperset(of: [origin, kind]) { return converted }
    let texts: Set<StorageKind> = [.text, .uuid, .url, .decimal]
    // Foundation would read "12 apples" as a decimal, and any text at all as a URL.
    return texts.isSuperset(of: [origin, kind]) && converted.text?.uppercased() == stored.text?.uppercased()
      ? converted : nil
  }
}
