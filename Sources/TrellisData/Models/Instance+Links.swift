// Reads relationships, and changes them with both sides kept in step.
extension Instance {
  // MARK: Reading

  func target(of property: Property) throws -> Instance? {
    switch state.slots[property.slot] {
    case .one(let target):
      return target
    case .row(let row):
      let target: Instance? = try property.target.flatMap { try state.session?.instance(of: $0, row: row) }
      // With no context, nothing would be left to break a cycle.
      if let target, state.session?.isClosed == false { state.slots[property.slot] = .one(target) }
      return target
    default:
      return nil
    }
  }

  func list(of property: Property) -> LinkList {
    if case .many(let list) = state.slots[property.slot] { return list }
    let list: LinkList = LinkList(isStored: state.isStored)
    state.slots[property.slot] = .many(list)
    return list
  }

  func loadedList(of property: Property) throws -> LinkList {
    let list: LinkList = list(of: property)
    if list.members == nil { list.load(try state.session?.storedMembers(of: property, in: self) ?? []) }
    return list
  }

  /// The models that a relationship of either kind holds.
  func related(by property: Property) throws -> [Instance] {
    guard property.isToMany else { return try target(of: property).map { [$0] } ?? [] }
    if case .unset = state.slots[property.slot], !state.isStored { return [] }
    return try loadedList(of: property).members?.all ?? []
  }

  /// The relationship by which `other` leads back. With inheritance, only some classes may have it, or fit in it.
  func inverse(of property: Property, in other: Instance) -> Property? {
    guard let inverse: Property = property.inverse, other.modelClass.isKind(of: inverse.owner),
      inverse.target.map(modelClass.isKind) == true
    else { return nil }
    return inverse
  }

  // MARK: Changing

  /// Does what assigning to a relationship means.
  func relate(_ value: Any, by property: Property) throws {
    guard let shape: RelationshipShape = property.relationship else { return }
    if shape.isToMany { return try replaceMembers(with: value, in: property, shape: shape) }
    let old: Instance? = try target(of: property)
    let new: Instance? = try shape.models(value, nil).first.map { try admit(Instance($0), by: property) }
    guard old != new else { return }
    if let new { try link(new, by: property) } else if let old { try unlink(old, by: property) }
  }

  func link(_ other: Instance, by property: Property) throws {
    try attach(other, by: property)
    guard let inverse: Property = inverse(of: property, in: other) else { return }
    try other.attach(self, by: inverse)
    try other.rescue(by: inverse, to: self)
    try rescue(by: property, to: other)
  }

  func unlink(_ other: Instance, by property: Property) throws {
    try detach(other, by: property)
    if let inverse: Property = inverse(of: property, in: other) { try other.detach(self, by: inverse) }
  }

  /// Links on this side only, though a model that `other` displaces is told.
  func attach(_ other: Instance, by property: Property) throws {
    guard !property.isToMany else { return addMember(other, to: property) }
    if let old: Instance = try target(of: property), old != other, let inverse = inverse(of: property, in: old) {
      try old.detach(self, by: inverse)
    }
    try setTarget(other, of: property)
  }

  /// Unlinks on this side only.
  func detach(_ other: Instance, by property: Property) throws {
    if property.isToMany {
      try removeMember(other, from: property)
    } else if try target(of: property) == other {
      try setTarget(nil, of: property)
    }
  }

  /// Apple's framework cascades only when it saves, so apps may delete an owner first and then move what it held.
  private func rescue(by property: Property, to owner: Instance) throws {
    guard state.isCascaded, !owner.state.isDeleted, property.inverse?.deleteRule == .cascade else { return }
    try state.session?.insert(self)
  }

  /// Brings two models into one context, and returns the one that stands for `other` there.
  func admit(_ other: Instance, by property: Property) throws -> Instance {
    switch (state.session, other.state.session) {
    case (let mine?, let theirs?) where mine !== theirs:
      return try mine.counterpart(of: other)
    case (let mine?, nil) where !other.state.isDeleted && !state.isDeleted:
      try mine.insert(other)
    case (nil, let theirs?) where !state.isDeleted && inverse(of: property, in: other) != nil:
      // It is about to be reachable from a model of that context. With no inverse, it can stay a draft.
      try theirs.locked { try theirs.insert(self) }
    default:
      break
    }
    return other
  }

  private func replaceMembers(with value: Any, in property: Property, shape: RelationshipShape) throws {
    let list: LinkList = try loadedList(of: property)
    var addresses: [ObjectIdentifier] = list.addresses.take() ?? list.members?.all.map(\.address) ?? []
    let edit: ArrayEdit = shape.edit(value, addresses)
    let given: [any PersistentModel] = shape.models(value, edit.inserted)
    let arriving: [Instance] = try given.map { try admit(Instance($0), by: property) }
    let staying: Set<Instance> = Set(arriving)
    let leaving: [Instance] = addresses[edit.removed].compactMap { list.members?[$0] }.filter { !staying.contains($0) }
    for member in leaving { try unlink(member, by: property) }
    for member in arriving where list.members?.contains(member) != true { try link(member, by: property) }

    let isAppending: Bool = edit.removed.isEmpty && edit.removed.upperBound == addresses.count
    addresses.replaceSubrange(edit.removed, with: given.map { ObjectIdentifier($0) })
    if !arriving.isEmpty, !isAppending {
      try arrange(shape.models(value, nil).map { Instance($0) }, in: property)
    }
    // Unless a model came twice, or stands for another, the array that was given is the one to give back.
    if list.members?.count == addresses.count, zip(given, arriving).allSatisfy({ $0 === $1.model }) {
      list.keep(value, addresses: addresses, as: shape)
    } else if isAppending, list.members?.count == edit.inserted.lowerBound {
      // They were members already, as when an initializer has set the inverse.
      addresses.removeLast(edit.inserted.count)
      list.keep(shape.prefix(value, addresses.count), addresses: addresses, as: shape)
    }
  }
}
