import TrellisCore

/// What a list needs to know of a row to act on it.
struct RowFacts {
  let item: Int
  let id: RowID
  let place: RowPlace
  let traits: RowTraits
  let link: RowLink?
  /// `nil` if it cannot be selected.
  let tag: AnyHashable?

  /// Call it from a rule.
  @MainActor
  init?(_ member: RowMember, selection: ListSelection?) {
    guard let position = member.position else { return nil }
    (item, id, place) = position
    traits = member.preference(RowTraits.self)
    link = member.preference(RowLinkKey.self)
    tag = traits.look.part == nil && traits.isSelectionDisabled != true ? selection?.tag(of: member, link: link) : nil
  }

  var entry: RowEntry { RowEntry(item: item, id: id, tag: tag, edits: traits.edits) }
  /// Whether a key can do anything with it, apart from selecting it.
  var hasActions: Bool {
    link != nil || traits.expansion != nil || traits.edits.canDelete || traits.edits.canMove
      || traits.leadingActions != nil || traits.trailingActions != nil
  }
}

/// The little that selecting, deleting and moving need of a row. Unlike its facts, it outlasts the row.
struct RowEntry {
  var item: Int
  var id: RowID
  var tag: AnyHashable?
  var edits: RowEdits

  var order: (Int, Int) { (item, id.member) }
}
