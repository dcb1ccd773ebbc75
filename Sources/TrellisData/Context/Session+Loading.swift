import Foundation

// Makes models from rows.
extension Session {
  func registry(of table: Table) -> Registry {
    if let registry: Registry = registries[table] { return registry }
    let registry: Registry = Registry()
    registries[table] = registry
    return registry
  }

  /// Runs a query that starts with the table's `select`. A row that already has a model is not read.
  ///
  /// - Parameter rest: What follows that start.
  func instances(in place: Catalog.Place, _ rest: String, _ parameters: [SQLValue]) throws -> [Instance] {
    let registry: Registry = registry(of: place.table)
    return try place.store.database.rows(place.table.select + " " + rest, parameters) { row in
      try registry[row.integer(0)] ?? makeInstance(from: row, in: place, registry: registry)
    }
  }

  /// The model of a row, if the row exists.
  func instance(of modelClass: _ModelClass, row: Int64) throws -> Instance? {
    let place: Catalog.Place = try catalog.place(of: modelClass)
    if let known: Instance = registry(of: place.table)[row] { return known }
    return try place.store.database.reading {
      try noteStart(of: place.store)
      return try instances(in: place, "WHERE t0._id = ?", [.integer(row)]).first
    }
  }

  /// This context's model for one that another context has.
  func counterpart(of other: Instance) throws -> Instance {
    let store: Store = try catalog.place(of: other.modelClass).store
    guard other.state.isStored, other.state.storeIdentifier == store.identifier,
      let own: Instance = try instance(of: other.modelClass, row: other.state.row)
    else {
      throw SwiftDataError(
        .modelValidationFailure,
        "A model of \(other.modelClass.name) belongs to another context, and has not been saved in this one's store.")
    }
    return own
  }

  func storedMembers(of property: Property, in owner: Instance) throws -> [Instance] {
    guard let target: _ModelClass = property.target else { return [] }
    let place: Catalog.Place = try catalog.place(of: target)
    let rest: String
    if property.storage == .inverseColumn, let inverse: String = property.inverse?.name {
      let kind: String = place.table.condition(forKind: target, alias: "t0").map { " AND " + $0 } ?? ""
      rest = "WHERE t0.\(quoted(inverse)) = ?\(kind) ORDER BY t0.\(TableLayout.positionColumn(inverse))"
    } else {
      let links: String = try catalog.place(of: property.owner).table.layout.linkTable(property.name)
      rest = "JOIN \(links) link ON link.member = t0._id WHERE link.owner = ? ORDER BY link.position"
    }
    // The members' own sides must be as new as the list is.
    return try reading(place.store) { _ in try instances(in: place, rest, [.integer(owner.state.row)]) }
  }

  func loadDeferred(_ property: Property, of instance: Instance) throws {
    let place: Catalog.Place = try catalog.place(of: instance.modelClass)
    let sql: String = "SELECT t0.\(quoted(property.name)) FROM \(place.table.name) t0 WHERE t0._id = ?"
    let values: [SQLValue] = try place.store.database.rows(sql, [.integer(instance.state.row)]) { $0[0] }
    guard let value: SQLValue = values.first else { return }
    instance.state.slots[property.slot] = try slot(for: property, value: value, row: instance.state.row, in: place)
  }

  /// What a field of a selected row holds.
  @inline(__always)
  func slot(for field: Entity.Field, in row: Statement, place: Catalog.Place) throws -> Slot {
    guard let column: Int = field.column else { return .deferred }
    return try slot(for: field.property, value: row[column], row: row.integer(0), in: place)
  }

  @inline(__always)
  private func slot(for property: Property, value: SQLValue, row: @autoclosure () -> Int64, in place: Catalog.Place)
    throws -> Slot
  {
    guard let codec: ValueCodec = property.codec else { return value.integer.map(Slot.row) ?? .unset }
    do {
      return .value(try codec.decode(value))
    } catch {
      throw SwiftDataError(
        .storeFailure,
        "\(place.store.database.title) has a value for \(property), in row \(row()), that cannot be read: \(error)")
    }
  }

  private func makeInstance(from row: Statement, in place: Catalog.Place, registry: Registry) throws -> Instance {
    guard let entity: Entity = place.table.entity(of: row) else {
      throw place.store.database.noteDamage("row \(row.integer(0)) of \(place.table.name) is of an unknown class")
    }
    var slots: [Slot] = []
    slots.reserveCapacity(entity.sources.count)
    for source in entity.sources {
      switch source {
      case .none:
        slots.append(.unset)
      case .column(let column, let type, _) where type.append(row[column], to: &slots):
        break
      case .column(_, _, let field), .field(let field):
        slots.append(try slot(for: entity.fields[field], in: row, place: place))
      }
    }
    let instance: Instance = Instance(restoring: entity.modelClass, slots: slots)
    instance.state.session = self
    instance.state.row = row.integer(0)
    instance.state.storeIdentifier = place.store.identifier
    instance.state.storeFile = place.store.database.path
    instance.state.isStored = true
    registry.add(instance)
    return instance
  }
}

extension Instance {
  init(restoring modelClass: _ModelClass, slots: consuming [Slot]) {
    let model: any PersistentModel = modelClass.type.init(_restoring: _Restoring())
    self.init(model, state: model._modelState)
    state.modelClass = modelClass
    state.slots = slots
    // The defaults have been worked out, as for any initializer, but only those that are not stored count.
    var defaults: _InitialValues = _InitialValues()
    model._takeInitialValues(into: &defaults)
    for (property, value) in defaults.values where property.isEphemeral { state.slots[property.slot] = .value(value) }
  }

  /// Stands for a model that is not in its store, where some model must be given.
  init(missing modelClass: _ModelClass, identifier: PersistentIdentifier) {
    self.init(restoring: modelClass, slots: Array(repeating: .unset, count: modelClass.properties.count))
    state.isDeleted = true
    state.storeIdentifier = identifier.id.store
    if identifier.id.store == nil { state.serial = identifier.id.number } else { state.row = identifier.id.number }
  }
}
