import TrellisGraph

// Inserting and deleting, with all that they spread to. Loops stand in for recursion, since a chain can be long.
extension Session {
  func insert(_ first: Instance) throws {
    if let owner: Session = first.state.session, owner !== self {
      throw SwiftDataError(.modelValidationFailure, "It belongs to another context.")
    }
    guard first.state.session == nil || first.state.isDeleted else { return }
    markLive(first)
    guard !first.modelClass.relationships.isEmpty else { return }
    var waiting: [Instance] = [first]
    while let next: Instance = waiting.popLast() {
      let isOneSided: Bool = next.state.hasOneSidedLinks
      next.state.hasOneSidedLinks = false
      for property in next.modelClass.relationships {
        for other in try next.related(by: property) {
          if let owner: Session = other.state.session, owner !== self {
            let own: Instance = try counterpart(of: other)
            try next.detach(other, by: property)
            try next.link(own, by: property)
            continue
          }
          let isBroughtBack: Bool = other.state.isCascaded && property.deleteRule == .cascade
          if isBroughtBack || other.state.session == nil && !other.state.isDeleted {
            markLive(other)
            waiting.append(other)
          }
          if isOneSided, let inverse: Property = next.inverse(of: property, in: other) {
            try other.attach(next, by: inverse)
          }
        }
      }
    }
  }

  func delete(_ instance: Instance) throws {
    instance.state.isCascaded = false
    guard !instance.state.isDeleted else { return }
    try markDeleted(instance, byCascade: false)
    try applyDeleteRules(of: [instance])
  }

  /// The deleted models keep their own sides, since a view may read one while it leaves.
  func applyDeleteRules(of deleted: [Instance]) throws {
    var all: [Instance] = deleted
    var next: Int = 0
    while next < all.count {
      for property in all[next].modelClass.relationships where property.deleteRule == .cascade {
        for other in try all[next].related(by: property) where !other.state.isDeleted {
          try markDeleted(other, byCascade: true)
          all.append(other)
        }
      }
      next += 1
    }
    for instance in all {
      for property in instance.modelClass.relationships where property.deleteRule == .nullify {
        try leave(property, of: instance)
      }
    }
  }

  /// Takes a deleted model out of the inverse of one of its relationships.
  func leave(_ property: Property, of deleted: Instance) throws {
    guard property.inverse != nil else { return }
    for other in try deleted.related(by: property) where !other.state.isDeleted {
      guard let inverse: Property = deleted.inverse(of: property, in: other) else { continue }
      try other.detach(deleted, by: inverse)
    }
  }

  private func markLive(_ instance: Instance) {
    let state: _ModelState = instance.state
    if !state.isStored, state.row != 0 { readmit(instance) }
    state.session = self
    state.isDeleted = false
    let wasCascaded: Bool = exchange(&state.isCascaded, with: false)
    markPending(instance)
    if isRecordingUndo { recordUndo { [unowned self] in try markDeleted(instance, byCascade: wasCascaded) } }
    tell(.inserted(instance))
  }

  private func markDeleted(_ instance: Instance, byCascade: Bool) throws {
    // What it has must outlast its rows, for undoing and for inserting it again.
    for property in instance.modelClass.properties where property.isDeferred { _ = try instance.attribute(property) }
    for property in instance.modelClass.relationships { _ = try instance.related(by: property) }
    instance.state.isDeleted = true
    instance.state.isCascaded = byCascade
    instance.state.hasOneSidedLinks = true
    markPending(instance)
    if isRecordingUndo { recordUndo { [unowned self] in markLive(instance) } }
    tell(.deleted(instance))
  }

  /// Prepares a model whose deletion was saved to be written again. In the same store it keeps its identifier.
  private func readmit(_ instance: Instance) {
    let state: _ModelState = instance.state
    if (try? catalog.place(of: instance.modelClass))?.store.identifier != state.storeIdentifier {
      state.row = 0
      state.serial = _ModelState.nextSerial()
    }
    for case .many(let list) in state.slots { list.markAllAsAdded() }
  }
}
