import TrellisGraph

// Takes in what others have saved, by reading the store's history. Unsaved changes win, property by property.
extension Session {
  /// A link that another context has saved, to a relationship to one that this context has changed too.
  private struct Outvoted {
    let instance: Instance
    let property: Property
    let row: Int64
  }

  func catchUp() throws {
    for store in catalog.stores where seen[store] != nil { try reading(store) { _ in } }
  }

  /// Runs `body` on one state of a store, with which the session's models agree.
  func reading<Result>(_ store: Store, _ body: (Store.Status) throws -> Result) throws -> Result {
    try store.database.reading {
      let status: Store.Status = try store.status()
      if Graph.isUpdatingOnThisThread, let last: Int64 = seen[store], last != status.lastTransaction {
        // Models must not change while bodies run.
        Followers.catchUpLater(self)
      } else {
        try merge(store, upTo: status.lastTransaction)
      }
      return try body(status)
    }
  }

  /// Call in a transaction, before making a model that may be the first of its store.
  func noteStart(of store: Store) throws {
    let status: Store.Status = try store.status()
    if seen[store] == nil { seen[store] = status.lastTransaction }
  }

  func merge(_ store: Store, upTo last: Int64) throws {
    guard let first: Int64 = seen.updateValue(last, forKey: store), first != last else { return }
    do {
      let changes: [StoredChange]? = try store.changes(after: first, upTo: last)
      try performing(.merge) { try apply(changes, in: store) }
      guard let changes else { return tell(.saved(nil)) }
      for change in changes { tell(.saved(change)) }
    } catch {
      seen[store] = first
      throw error
    }
  }

  /// - Parameter changes: `nil` if the history has a gap, so that anything may have changed.
  private func apply(_ changes: [StoredChange]?, in store: Store) throws {
    var stale: [Instance: Set<Property>] = [:]
    for table in store.tables {
      guard let registry: Registry = registries[table] else { continue }
      guard let changes else {
        for instance in registry.all { stale[instance] = Set(instance.modelClass.properties) }
        continue
      }
      for change in changes where table.entity(named: change.className) != nil {
        for instance in registry.all(in: change.rows) {
          stale[instance, default: []].formUnion(instance.modelClass.properties.filter(change.touches))
        }
      }
    }
    var outvoted: [Outvoted] = []
    for (instance, properties) in stale.sorted(by: { $0.key.rank < $1.key.rank }) {
      if try !refresh(instance, properties, outvoted: &outvoted) { forget(instance) }
    }
    // The model that they linked to has its own side of the link, which must go too.
    for link in outvoted {
      guard let theirs: Instance = try link.property.target.flatMap({ try instance(of: $0, row: link.row) }),
        try link.instance.target(of: link.property) != theirs,
        let inverse: Property = link.instance.inverse(of: link.property, in: theirs)
      else { continue }
      try theirs.detach(link.instance, by: inverse)
    }
    if !stale.isEmpty { pendingIndex = PendingIndex() }
  }

  /// Reads some properties again. Returns false if the model's row has gone.
  private func refresh(_ instance: Instance, _ properties: Set<Property>, outvoted: inout [Outvoted]) throws -> Bool {
    let place: Catalog.Place = try catalog.place(of: instance.modelClass)
    let state: _ModelState = instance.state
    let fields: [Entity.Field] = place.entity.fields.filter { properties.contains($0.property) }
    let sql: String = place.table.select + " WHERE t0._id = ?"
    let rows: [[Slot]] = try place.store.database.rows(sql, [.integer(state.row)]) { row in
      try fields.map { try slot(for: $0, in: row, place: place) }
    }
    guard let slots: [Slot] = rows.first else { return false }
    for (field, slot) in zip(fields, slots) {
      let property: Property = field.property
      // Another context has moved it away from the model that this one is deleting, so there is nothing to empty.
      if case .row(let row) = slot, instance.wasEmptiedByDeletion(property, ofOtherThan: row) {
        state.originals.removeAll { $0.property === property }
      }
      if let index: Int = state.originalIndex(of: property) {
        state.originals[index].slot = slot
        if case .row(let row) = slot { outvoted.append(Outvoted(instance: instance, property: property, row: row)) }
      } else {
        instance.announcing(property) { state.slots[property.slot] = slot }
      }
    }
    for property in instance.modelClass.relationships where properties.contains(property) {
      if case .many(let list) = state.slots[property.slot] { instance.announcing(property, list.unload) }
    }
    return true
  }

  /// Lets go of a model that another context has deleted. Any unsaved changes to it go too, and the next save unlinks
  /// the models that this context has linked to it.
  private func forget(_ instance: Instance) {
    let state: _ModelState = instance.state
    if let place: Catalog.Place = try? catalog.place(of: instance.modelClass) {
      registries[place.table]?.remove(row: state.row)
    }
    state.isStored = false
    state.isDeleted = true
    state.hasOneSidedLinks = true
    state.originals = []
  }
}

extension Instance {
  fileprivate func wasEmptiedByDeletion(_ property: Property, ofOtherThan row: Int64) -> Bool {
    guard let index: Int = state.originalIndex(of: property), case .one(let old) = state.originals[index].slot else {
      return false
    }
    if case .one = state.slots[property.slot] { return false }
    return old.state.isDeleted && old.state.row != row
  }
}
