// A new model that shares a unique value with another becomes an update of that one.
extension Session {
  /// Runs with the store locked, so no other writer can add a duplicate meanwhile.
  ///
  /// - Returns: Whether there were any.
  func mergeDuplicates() throws -> Bool {
    let entities: [Entity] = catalog.stores.flatMap(\.tables).flatMap(\.entities).filter { !$0.constraints.isEmpty }
    // A merge can make two other models equal: those that lead to the merged ones, or under another constraint.
    var hasMerged: Bool = !entities.isEmpty
    while hasMerged {
      hasMerged = false
      for entity in entities {
        for group in entity.constraints where try mergeDuplicates(of: entity.modelClass, by: group) { hasMerged = true }
      }
    }
    return !merges.isEmpty
  }

  private func mergeDuplicates(of modelClass: _ModelClass, by group: [Property]) throws -> Bool {
    let candidates: [Instance] = pending.filter { !$0.state.isDeleted && $0.modelClass.isKind(of: modelClass) }
    guard !candidates.isEmpty else { return false }
    let place: Catalog.Place = try catalog.place(of: modelClass)
    let conditions: [String] =
      group.map { "\(place.table.layout.comparable($0.name, prefix: "t0.")) = ?" }
      + (place.table.condition(forKind: modelClass, alias: "t0").map { [$0] } ?? [])
    let sql: String = "SELECT t0._id FROM \(place.table.name) t0 WHERE " + conditions.joined(separator: " AND ")
    var holders: [[SQLValue]: Instance] = Dictionary(minimumCapacity: candidates.count)
    let mergedBefore: Int = merges.count
    defer { if merges.count > mergedBefore { removePending { $0.state.successor != nil } } }
    try place.store.database.withStatement(sql) { lookup in
      for candidate in candidates.filter(\.state.isStored) + candidates.filter({ !$0.state.isStored }) {
        let key: [SQLValue] = try group.map { try candidate.uniqueValue(of: $0) }
        guard !key.contains(where: \.isNull) else { continue }
        try lookup.bind(key)
        // One with unsaved changes counts by the values that it has now.
        let stored: Instance? = try lookup.step() ? instance(of: modelClass, row: lookup.integer(0)) : nil
        let holder: Instance? = try holders[key] ?? stored.flatMap { try $0.holds(key, in: group) ? $0 : nil }
        holders[key] = holder ?? candidate
        guard let holder, holder != candidate else { continue }
        guard !candidate.state.isStored, candidate.modelClass === holder.modelClass else {
          throw SwiftDataError(
            .modelValidationFailure,
            "\(group.map(\.description).joined(separator: " with ")) is unique, but two models have the same value.")
        }
        try merge(candidate, into: holder)
      }
    }
    guard merges.count > mergedBefore else { return false }
    try redirectLinksToMergedModels()
    return true
  }

  /// Attributes are replaced. Links are added, so an import that knows nothing of them loses none.
  private func merge(_ newcomer: Instance, into holder: Instance) throws {
    for property in newcomer.modelClass.properties {
      if case .value(let value) = newcomer.state.slots[property.slot] { holder.setValue(value, of: property) }
      guard property.relationship != nil else { continue }
      for other in try newcomer.related(by: property) {
        let displaced: Instance? = property.isToMany ? nil : try holder.target(of: property)
        try newcomer.unlink(other, by: property)
        try holder.link(other == newcomer ? holder : other, by: property)
        // A part that cannot exist without its owner is replaced.
        if let displaced, displaced != other, property.deleteRule == .cascade, property.inverse?.isOptional == false,
          property.inverse?.isToMany == false
        {
          try delete(displaced)
        }
      }
    }
    markPending(holder)
    merges.append(newcomer)
    setSuccessor(of: newcomer, to: holder)
    recordUndo { [unowned self] in setSuccessor(of: newcomer, to: nil) }
  }

  private func setSuccessor(of newcomer: Instance, to holder: Instance?) {
    newcomer.state.isDeleted = holder != nil
    newcomer.state.successor = holder?.model
    if holder == nil { markPending(newcomer) }
    tell(holder == nil ? .inserted(newcomer) : .deleted(newcomer))
    // Its readers must now read another state.
    for property in newcomer.modelClass.properties { newcomer.announcing(property) {} }
  }

  /// Leads the links that have no inverse from merged models to those that stand for them.
  private func redirectLinksToMergedModels() throws {
    for instance in pending where !instance.state.isDeleted {
      for property in instance.modelClass.relationships {
        for other in instance.unsavedLinks(by: property) {
          guard let successor: any PersistentModel = other.state.successor else { continue }
          try instance.detach(other, by: property)
          try instance.attach(Instance(successor), by: property)
        }
      }
    }
  }
}

extension Instance {
  /// A model with no row yet stands for itself by a number that no row has.
  fileprivate func uniqueValue(of property: Property) throws -> SQLValue {
    guard property.relationship != nil else { return try storedValue(of: property).normalized }
    return try target(of: property).map { .integer($0.state.row == 0 ? -$0.state.serial : $0.state.row) } ?? .null
  }

  fileprivate func holds(_ key: [SQLValue], in group: [Property]) throws -> Bool {
    try !state.isDeleted && group.map(uniqueValue) == key
  }

  /// The models that a relationship may have gained since the last save. Nothing is read from the store.
  func unsavedLinks(by property: Property) -> [Instance] {
    switch state.slots[property.slot] {
    case .one(let target): [target]
    case .many(let list): list.tail.all
    default: []
    }
  }
}
