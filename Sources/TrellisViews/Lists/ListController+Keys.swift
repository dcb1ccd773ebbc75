import TrellisCore

extension ListController {
  /// Answers a key while the list has the focus. Returns whether it was one for the list.
  func answer(_ press: KeyPress) -> Bool {
    let held: EventModifiers = press.modifiers.intersection([.shift, .control, .option, .command])
    switch (press.key, held) {
    case (.upArrow, []), (.upArrow, .shift), (.downArrow, []), (.downArrow, .shift):
      return go(press.key == .downArrow, by: .row, extending: held == .shift)
    case (.pageUp, []), (.pageUp, .shift), (.pageDown, []), (.pageDown, .shift):
      return go(press.key == .pageDown, by: .page, extending: held == .shift)
    case (.home, []), (.home, .shift), (.end, []), (.end, .shift):
      return go(press.key == .end, by: .all, extending: held == .shift)
    case ("a", .control), ("a", .command):
      guard setup.selection?.allowsMany == true else { return false }
      select(survey.tags(between: nil))
      picks = .all
      return true
    case _ where press.key == .menu || press.key == .function(10) && held == .shift:
      // The menu opens at a point, which must be on the right row. So that row comes into sight first.
      guard let cursor, search({ $0.isInSight(cursor) }) == false else { return false }
      proxy.reveal(cursor)
      return true
    case (.escape, []) where swipe != nil:
      swipe = nil
      return true
    case (.delete, _), (.deleteForward, _), (.upArrow, .option), (.downArrow, .option):
      return rowToEdit(isMove: press.key == .upArrow || press.key == .downArrow).map { answer(press, on: $0) } ?? false
    case (.leftArrow, _), (.rightArrow, _), (.return, _), (.space, _):
      return current.map { answer(press, on: $0) } ?? false
    default:
      return false
    }
  }

  /// Answers a key that acts on one row, and on those selected with it.
  func answer(_ press: KeyPress, on row: RowFacts) -> Bool {
    // Holding a key must not open or delete one row after another.
    let isRepeat: Bool = press.phase == .repeat
    switch (press.key, press.modifiers.intersection([.shift, .control, .option, .command])) {
    case (.upArrow, .option), (.downArrow, .option):
      return nudge(row, forwards: press.key == .downArrow)
    case (.leftArrow, []), (.rightArrow, []):
      return disclose(row, isInwards: (press.key == .rightArrow) == (setup.direction == .leftToRight))
    case (.return, []):
      return isRepeat || open(row)
    case (.space, []):
      guard setup.selection?.allowsMany == true, row.tag != nil else { return isRepeat || open(row) }
      if !isRepeat { toggle(row) }
      return true
    case (.delete, []), (.deleteForward, []):
      return isRepeat ? row.traits.edits.canDelete : delete(around: row)
    default:
      return false
    }
  }

  /// The row that a key deletes or moves. The cursor may be on one that was just taken out of the selection.
  private func rowToEdit(isMove: Bool) -> RowFacts? {
    let row: RowFacts? = search { [cursor] in $0.row(cursor) }
    guard let selected: ListSelection.Snapshot = setup.selection?.snapshot() else {
      return cursor == nil ? current : row
    }
    if let row, isSelected(row) { return row }
    // After a key, a ring shows the cursor.
    if let row, !isPointing, isMove || row.tag == nil { return row }
    guard !selected.isEmpty else { return row?.tag == nil ? row : nil }
    return search { [picks] search in
      let picked: [RowFacts] = picks.items(in: search.index).prefix(8).flatMap(search.rows(of:))
      return picked.first { $0.tag.map(selected.contains) == true } ?? search.anyRow(in: selected)
    }
  }

  private enum Stride {
    case row, page, all
  }

  private func go(_ forwards: Bool, by stride: Stride, extending: Bool) -> Bool {
    let start: RowFacts? = current
    let target: RowFacts? = search { [self] search in
      guard stride != .all else { return search.next(from: nil, forwards: !forwards, where: isStop) }
      guard var from: RowEntry = start?.entry else { return search.next(from: nil, forwards: forwards, where: isStop) }
      guard stride == .page else { return search.next(from: from, forwards: forwards, where: isStop) }
      let distance: Int = max(0, search.index.visibleCount - 2)
      from.item = min(max(from.item + (forwards ? distance : -distance), 0), search.index.count - 1)
      return search.next(from: from, forwards: forwards, where: isStop)
        ?? search.next(from: nil, forwards: !forwards, where: isStop)
    }
    // At the end the key is still the list's, or holding it would carry the focus away.
    guard let row: RowFacts = target ?? start else { return false }
    arrive(at: row, extending: extending)
    return true
  }

  /// Moves to a row as the keyboard does.
  func arrive(at row: RowFacts, extending: Bool = false) {
    swipe = nil
    // In edit mode rows are ticked one by one, with Space.
    if ticksRows, !extending { (cursor, anchor) = (row.id, row.id) } else { choose(row, extending: extending) }
    proxy.reveal(row.id)
    if let link: RowLink = row.link, !link.pushes, !link.isCurrent, !extending, !setup.isEditing { link.open() }
  }

  var ticksRows: Bool { setup.isEditing && setup.selection?.allowsMany == true }

  func isStop(_ row: RowFacts) -> Bool {
    guard row.traits.look.part == nil else { return row.traits.expansion != nil }
    return setup.selection == nil || row.tag != nil || row.hasActions || row.traits.press != nil
  }

  /// Opens a row or goes to its first child; or closes it or goes to its parent.
  private func disclose(_ row: RowFacts, isInwards: Bool) -> Bool {
    let look: RowLook = row.traits.look
    if let expansion: Binding<Bool> = row.traits.expansion, expansion.wrappedValue != isInwards {
      expansion.wrappedValue = isInwards
      return true
    }
    guard isInwards ? look.isExpanded == true : look.depth > 0 else { return false }
    let target: RowFacts? = search { [self] in
      $0.next(from: row.entry, forwards: isInwards) { isInwards ? isStop($0) : $0.traits.look.depth < look.depth }
    }
    if let target { arrive(at: target) }
    return true
  }
}
