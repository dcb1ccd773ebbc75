// Makes a session's changes consistent before they are written, or throws if they break a rule.
extension Session {
  func settleChanges() throws {
    try spareModelsThatHaveLeft()
    try settleDeletions()
    if try mergeDuplicates() { try settleDeletions() }
    for instance in pending where !instance.state.isDeleted { try validate(instance) }
  }

  /// The models that this context is deleting, and not those that have gone from the store already.
  private var deletions: [Instance] {
    pending.filter { $0.state.isDeleted && ($0.state.isStored || $0.state.row == 0) }
  }

  /// Brings back what a cascade has deleted but its owner no longer holds, since this context or another has moved it.
  private func spareModelsThatHaveLeft() throws {
    let all: [Instance] = deletions
    var spared: Set<Instance> = Set(all.filter(\.state.isCascaded))
    guard !spared.isEmpty else { return }
    let adopted: Set<Instance> = adoptedModels
    var owners: [Instance] = all.filter { !$0.state.isCascaded }
    while let owner: Instance = owners.popLast() {
      for property in owner.modelClass.relationships where property.deleteRule == .cascade {
        for member in try owner.related(by: property) where adopted.contains(member) && spared.contains(member) {
          try owner.detach(member, by: property)
        }
        owners += try owner.related(by: property).filter { spared.remove($0) != nil }
      }
    }
    for instance in all where spared.contains(instance) { try insert(instance) }
  }

  /// Those that a living owner has gained by a cascading relationship with no inverse, which tells no earlier owner.
  private var adoptedModels: Set<Instance> {
    let owners: [Instance] = pending.filter { !$0.state.isDeleted }
    return Set(
      owners.flatMap { owner in
        owner.modelClass.relationships.filter {
          $0.deleteRule == .cascade && $0.inverse == nil
            && (!owner.state.isStored || owner.state.originalIndex(of: $0) != nil)
        }
        .flatMap(owner.unsavedLinks)
      })
  }

  private func settleDeletions() throws {
    // Others may have added to what these hold.
    try applyDeleteRules(of: deletions)
    try checkDenyRules()
    try unlinkDeletedModels()
  }

  private func checkDenyRules() throws {
    for instance in deletions {
      for property in instance.modelClass.relationships where property.deleteRule == .deny {
        let count: Int = try instance.related(by: property).count { !$0.state.isDeleted }
        guard count > 0 else { continue }
        throw SwiftDataError(
          .modelValidationFailure,
          "A model of \(instance.modelClass.name) cannot be deleted while \(property), whose delete rule is deny, "
            + "holds \(count).")
      }
    }
  }

  /// Empties whatever still leads to a deleted model, so that the store never has a link to nothing.
  private func unlinkDeletedModels() throws {
    var oneWay: [_ModelClass: [Property]] = [:]
    for instance in deletions where instance.state.isStored {
      for property in instance.modelClass.relationships { try leave(property, of: instance) }
      let properties: [Property] = oneWay[instance.modelClass] ?? oneWayRelationships(to: instance.modelClass)
      oneWay[instance.modelClass] = properties
      for property in properties {
        for owner in try storedOwners(of: instance, by: property) where !owner.state.isDeleted {
          try owner.detach(instance, by: property)
        }
      }
    }
    // The store does not know of unsaved links.
    for instance in pending where !instance.state.isDeleted {
      for property in instance.modelClass.relationships {
        for other in instance.unsavedLinks(by: property) where other.state.isDeleted {
          try instance.detach(other, by: property)
        }
      }
    }
  }

  /// The relationships that can lead to a class with nothing that leads back.
  private func oneWayRelationships(to modelClass: _ModelClass) -> [Property] {
    Set(catalog.schema.classes.flatMap(\.relationships)).filter { property in
      guard property.target.map(modelClass.isKind) == true else { return false }
      guard let inverse: Property = property.inverse else { return true }
      return !modelClass.isKind(of: inverse.owner) || inverse.target !== property.owner
    }
  }

  private func storedOwners(of member: Instance, by property: Property) throws -> [Instance] {
    let place: Catalog.Place = try catalog.place(of: property.owner)
    let rest: String
    switch property.storage {
    case .column, .orderedColumn:
      rest = "WHERE t0.\(quoted(property.name)) = ?"
    case .table:
      rest = "JOIN \(place.table.layout.linkTable(property.name)) link ON link.owner = t0._id WHERE link.member = ?"
    case .inverseColumn:
      return []
    }
    return try instances(in: place, rest, [.integer(member.state.row)])
  }

  private func validate(_ instance: Instance) throws {
    let state: _ModelState = instance.state
    for property in state.isStored ? state.originals.map(\.property) : instance.modelClass.properties {
      switch state.slots[property.slot] {
      case .unset, .severed:
        guard !property.isOptional, !property.isToMany, !property.isEphemeral else { break }
        throw SwiftDataError(.modelValidationFailure, "\(property) is not optional, but has no value.")
      default:
        break
      }
      if property.relationship != nil { try validateCount(of: property, in: instance) }
    }
  }

  private func validateCount(of property: Property, in instance: Instance) throws {
    let least: Int = property.declaration.relationship?.minimumModelCount ?? 0
    let most: Int = property.declaration.relationship?.maximumModelCount ?? 0
    guard least > 0 || most > 0 else { return }
    let count: Int = try instance.related(by: property).count
    if count < least, count > 0 || !property.isOptional {
      throw SwiftDataError(.modelValidationFailure, "\(property) holds \(count), but must hold \(least) or more.")
    }
    if most > 0, count > most {
      throw SwiftDataError(.modelValidationFailure, "\(property) holds \(count), but may hold \(most) at most.")
    }
  }
}
