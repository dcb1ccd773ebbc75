/// Writes a session's changes to one store, inside a transaction that its caller holds.
///
/// The models are left as they are until `finish`, but for their row numbers, which `abandon` takes back.
final class StoreWriter {
  private struct Link: Hashable {
    let member: Instance
    /// The relationship to one that has the column.
    let property: Property
  }

  let store: Store
  private(set) var inserted: [Instance] = []
  private(set) var updated: [Instance] = []
  private(set) var deleted: [Instance] = []
  private let session: Session
  private var status: Store.Status
  private var numbered: [Instance] = []
  /// The positions that have yet to be written beside a relationship's column.
  private var positions: [Link: Int64] = [:]
  /// The SQL that updates each set of properties.
  private var updates: [[Property]: String] = [:]
  private(set) var isFinished: Bool = false

  init(session: Session, store: Store, status: Store.Status) {
    self.session = session
    self.store = store
    self.status = status
  }

  var hasChanges: Bool { !(inserted.isEmpty && updated.isEmpty && deleted.isEmpty) }

  func write() throws {
    for instance in session.pending where instance.state.needsWriting {
      guard try session.catalog.stores.count == 1 || place(of: instance).store === store else { continue }
      if instance.state.isDeleted {
        deleted.append(instance)
      } else if instance.state.isStored {
        instance.dropIdleEdits()
        if !instance.state.originals.isEmpty { updated.append(instance) }
      } else {
        inserted.append(instance)
      }
    }
    guard hasChanges else { return }
    inserted.sort { $0.rank < $1.rank }
    numberRows()
    for instance in [inserted, updated].joined() {
      for property in instance.modelClass.relationships { try writeMembers(of: property, in: instance) }
    }
    try writeInsertions()
    for instance in updated { try writeUpdate(of: instance) }
    try writeRemainingPositions()
    for instance in deleted { try writeDeletion(of: instance) }
    let changes: [StoredChange] = try StoredChange.all(inserted: inserted, updated: updated, deleted: deleted)
    try store.record(changes, as: status.lastTransaction + 1, author: session.author, nextID: status.nextID)
  }

  /// Call when the transaction has committed.
  func finish() {
    isFinished = true
    if hasChanges { session.seen[store] = status.lastTransaction + 1 }
    var last: (modelClass: _ModelClass, registry: Registry?)? = nil
    for instance in inserted {
      if last?.modelClass !== instance.modelClass { last = (instance.modelClass, registry(of: instance)) }
      instance.state.isStored = true
      instance.state.storeIdentifier = store.identifier
      instance.state.storeFile = store.database.path
      last?.registry?.add(instance)
    }
    for instance in [inserted, updated].joined() {
      instance.state.originals = []
      for property in instance.modelClass.relationships {
        if case .many(let list) = instance.state.slots[property.slot] { list.forgetChanges() }
      }
    }
    for instance in deleted {
      registry(of: instance)?.remove(row: instance.state.row)
      instance.state.isStored = false
      instance.state.originals = []
      instance.state.session = nil
    }
    // Deleted models that lead to each other would never be freed. Undoing needs both sides, but inserting needs one.
    if session.undoManager == nil {
      for instance in deleted.filter({ !$0.state.isCascaded }) + deleted.filter(\.state.isCascaded) {
        instance.dropLinksBackFromDeletedModels()
      }
    }
    session.removePending {
      $0.state.session == nil || $0.state.isStored && $0.state.storeIdentifier == store.identifier
    }
  }

  func abandon() {
    guard !isFinished else { return }
    SavedRows.remove(numbered.map(\.state.serial))
    for instance in numbered { instance.state.row = 0 }
  }

  private func place(of instance: Instance) throws -> Catalog.Place {
    try session.catalog.place(of: instance.modelClass)
  }

  private func registry(of instance: Instance) -> Registry? { (try? place(of: instance).table).map(session.registry) }

  private func nextID() -> Int64 {
    defer { status.nextID += 1 }
    return status.nextID
  }

  private func numberRows() {
    numbered = inserted.filter { $0.state.row == 0 }
    SavedRows.add(numbered.map(\.state.serial), from: store.address(ofRow: status.nextID))
    for instance in numbered { instance.state.row = nextID() }
  }

  // MARK: Rows

  private func writeInsertions() throws {
    var parameters: [SQLValue] = []
    for (_, instances) in Dictionary(grouping: inserted, by: \.modelClass) {
      let entity: Entity = try place(of: instances[0]).entity
      try store.database.withStatement(entity.insert) { statement in
        for instance in instances {
          try fill(&parameters, with: entity.fields, of: instance)
          try statement.run(parameters)
        }
      }
    }
  }

  private func writeUpdate(of instance: Instance) throws {
    let entity: Entity = try place(of: instance).entity
    let fields: [Entity.Field] = entity.fields.filter { instance.state.originalIndex(of: $0.property) != nil }
    guard !fields.isEmpty else { return }
    let properties: [Property] = fields.map(\.property)
    let sql: String = updates[properties] ?? entity.update(fields)
    updates[properties] = sql
    var parameters: [SQLValue] = []
    try fill(&parameters, with: fields, of: instance)
    try store.database.run(sql, parameters)
  }

  private func fill(_ parameters: inout [SQLValue], with fields: [Entity.Field], of instance: Instance) throws {
    parameters.removeAll(keepingCapacity: true)
    parameters.append(.integer(instance.state.row))
    for field in fields {
      switch instance.state.slots[field.property.slot] {
      case .one(let target): parameters.append(.integer(target.state.row))
      case .row(let row): parameters.append(.integer(row))
      case .value(let value): parameters.append(try field.property.encode(value))
      default: parameters.append(try instance.storedValue(of: field.property))
      }
      guard field.isOrdered else { continue }
      let position: Int64? = positions.removeValue(forKey: Link(member: instance, property: field.property))
      parameters.append(parameters.last?.isNull == true ? .null : .integer(position ?? nextID()))
    }
  }

  private func writeDeletion(of instance: Instance) throws {
    let table: Table = try place(of: instance).table
    let row: [SQLValue] = [.integer(instance.state.row)]
    try store.database.run("DELETE FROM \(table.name) WHERE _id = ?", row)
    for sql in store.unlinkingFromOtherTables(table) { try store.database.run(sql, row) }
    for property in instance.modelClass.relationships where property.storage == .table {
      try store.database.run("DELETE FROM \(table.layout.linkTable(property.name)) WHERE owner = ?", row)
    }
  }

  // MARK: Relationships to many

  /// Only what was added, removed or moved is written, so two writers can both add to one relationship.
  private func writeMembers(of property: Property, in owner: Instance) throws {
    guard case .many(let list) = owner.state.slots[property.slot], !list.tail.isEmpty || !list.removed.isEmpty else {
      return
    }
    if property.storage == .inverseColumn, let inverse: Property = property.inverse {
      // One that was only moved here may have been given to another owner meanwhile.
      for member in list.tail.all where try member.target(of: inverse) == owner {
        positions[Link(member: member, property: inverse)] = nextID()
      }
      return
    }
    let table: String = try place(of: owner).table.layout.linkTable(property.name)
    let add: String = "INSERT OR REPLACE INTO \(table) VALUES (?, ?, ?)"
    let move: String = "UPDATE \(table) SET position = ?3 WHERE owner = ?1 AND member = ?2"
    let remove: String = "DELETE FROM \(table) WHERE owner = ? AND member = ?"
    for member in list.removed where member.state.row != 0 {
      try store.database.run(remove, [.integer(owner.state.row), .integer(member.state.row)])
    }
    for member in list.tail.all {
      let parameters: [SQLValue] = [.integer(owner.state.row), .integer(member.state.row), .integer(nextID())]
      try store.database.run(list.added.contains(member) ? add : move, parameters)
    }
  }

  private func writeRemainingPositions() throws {
    for (property, links) in Dictionary(grouping: positions, by: \.key.property) {
      let table: String = try session.catalog.place(of: property.owner).table.name
      let sql: String = "UPDATE \(table) SET \(TableLayout.positionColumn(property.name)) = ? WHERE _id = ?"
      for (link, position) in links {
        try store.database.run(sql, [.integer(position), .integer(link.member.state.row)])
      }
    }
  }
}

extension Instance {
  fileprivate func dropLinksBackFromDeletedModels() {
    for property in modelClass.relationships {
      // They were all read when the model was deleted.
      for other in (try? related(by: property)) ?? [] where other.state.isDeleted {
        guard let inverse: Property = inverse(of: property, in: other) else { continue }
        switch other.state.slots[inverse.slot] {
        case .many(let list): list.remove(self)
        case .one(self): other.state.slots[inverse.slot] = .unset
        default: break
        }
      }
    }
  }
}
