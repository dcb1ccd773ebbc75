// The smallest changes to a model. Each touches one side of a relationship only, tells readers and the context, and
// records how it is undone. Everything else is made of these.
extension Instance {
  func setValue(_ value: Any, of property: Property) {
    let isWatched: Bool = state.session != nil || state.observers != nil
    guard isWatched else {
      state.slots[property.slot] = .value(value)
      return
    }
    let isUndoable: Bool = state.session?.isRecordingUndo == true
    let old: Any? = isUndoable || !property.isDeferred ? try? attribute(property) : nil
    if let old, property.isStoredAlike(old, value) {
      // No reader needs to hear. But another context may have saved something else, and then this is a change.
      guard state.isStored, !property.isEphemeral, let session: Session = state.session, !session.isClosed else {
        return
      }
      keepOriginal(of: property)
      return session.noteAssignment(of: property, in: self)
    }
    if isUndoable, let old { state.session?.recordUndo { setValue(old, of: property) } }
    edit(property) { state.slots[property.slot] = .value(value) }
  }

  func setTarget(_ new: Instance?, of property: Property) throws {
    let old: Instance? = try target(of: property)
    guard old != new else { return }
    state.session?.recordUndo { try setTarget(old, of: property) }
    let empty: Slot = property.isOptional ? .unset : old.map(Slot.severed) ?? .unset
    edit(property) { state.slots[property.slot] = new.map(Slot.one) ?? empty }
  }

  func addMember(_ member: Instance, to property: Property) {
    let list: LinkList = list(of: property)
    guard list.members?.contains(member) != true else { return }
    state.session?.recordUndo { try removeMember(member, from: property) }
    edit(property) { list.add(member) }
  }

  func removeMember(_ member: Instance, from property: Property) throws {
    let list: LinkList = state.session?.isRecordingUndo == true ? try loadedList(of: property) : list(of: property)
    guard list.members?.contains(member) != false else { return }
    recordOrder(of: list, property)
    state.session?.recordUndo { addMember(member, to: property) }
    edit(property) { list.remove(member) }
  }

  /// Puts the members that `order` has in that order, and any others after them.
  func arrange(_ order: [Instance], in property: Property) throws {
    let list: LinkList = try loadedList(of: property)
    let present: OrderedInstances = list.members ?? OrderedInstances()
    var arranged: OrderedInstances = OrderedInstances()
    for member in order.filter(present.contains) + present.all { arranged.append(member) }
    guard arranged.all != present.all else { return }
    recordOrder(of: list, property)
    edit(property) { list.arrange(arranged.all) }
  }

  /// Once for each group, so that emptying a long list one member at a time does not copy it each time.
  private func recordOrder(of list: LinkList, _ property: Property) {
    guard let session: Session = state.session, let group: UndoGroup = session.undoGroup, list.undoGroup != group else {
      return
    }
    let order: [Instance] = list.members?.all ?? []
    session.recordUndo { try arrange(order, in: property) }
    list.undoGroup = session.undoGroup
  }

  /// Forgets the edits that have left an attribute as the store has it.
  func dropIdleEdits() {
    state.originals = state.originals.filter { property, original in
      guard case .value(let old) = original, case .value(let new) = state.slots[property.slot] else { return true }
      return !property.isStoredAlike(old, new)
    }
  }

  private func keepOriginal(of property: Property) {
    guard state.isStored, !property.isEphemeral, state.originalIndex(of: property) == nil else { return }
    state.originals.append((property, property.isToMany ? .unset : state.slots[property.slot]))
  }

  private func edit(_ property: Property, _ change: () -> Void) {
    keepOriginal(of: property)
    announcing(property, change)
    state.session?.noteEdit(of: property, in: self)
  }
}

extension Property {
  /// JSON is never taken for unchanged: encoding is slow, and a type's own `==` may ignore a part of it.
  fileprivate func isStoredAlike(_ first: Any, _ second: Any) -> Bool {
    guard let codec, codec.kind != .json, let old = try? codec.encode(first), let new = try? codec.encode(second) else {
      return false
    }
    return old.isIdentical(to: new)
  }
}
