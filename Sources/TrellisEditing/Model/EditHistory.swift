import TrellisCore

/// What can be undone and redone. It keeps the changes, never whole copies of the text.
struct EditHistory {
  enum Kind {
    case typing, deleting
    /// Joins no other edit.
    case single
  }

  struct Edit {
    let start: Int
    let removed: String
    let inserted: String
  }

  /// What one undo takes back.
  struct Group {
    var edits: [Edit]
    let before: EditingModel.Selection
    var after: EditingModel.Selection
  }

  private static let limit: Int = 1000

  private var done: [Group] = []
  private var undone: [Group] = []
  /// The kind of edit that would join the last group.
  private var openKind: Kind? = nil

  mutating func add(_ edit: Edit, kind: Kind, before: EditingModel.Selection, after: EditingModel.Selection) {
    undone = []
    let startsWord: Bool =
      done.last?.edits.last?.inserted.last?.isWhitespace == true && edit.inserted.first?.isWhitespace == false
    if kind == openKind, !startsWord {
      amend(with: edit, after: after)
    } else {
      done.append(Group(edits: [edit], before: before, after: after))
      if done.count > Self.limit { done.removeFirst() }
    }
    openKind = kind == .single ? nil : kind
  }

  /// Adds an edit to the last group. What was undone no longer fits the text.
  mutating func amend(with edit: Edit, after: EditingModel.Selection) {
    undone = []
    guard !done.isEmpty else { return }
    done[done.count - 1].edits.append(edit)
    done[done.count - 1].after = after
  }

  mutating func closeGroup() {
    openKind = nil
  }

  mutating func undo() -> Group? {
    closeGroup()
    guard let group: Group = done.popLast() else { return nil }
    undone.append(group)
    return group
  }

  mutating func redo() -> Group? {
    guard let group: Group = undone.popLast() else { return nil }
    done.append(group)
    return group
  }
}
