import TrellisCore

/// The text, selection and history of a field or an editor. It knows nothing of lines on a screen.
///
/// Invariant: both ends of the selection are boundaries between characters.
package struct EditingModel {
  package struct Selection: Equatable {
    /// The end that stays put when the selection is extended.
    package var anchor: Int
    /// The end that has the caret.
    package var head: Int

    package var range: Range<Int> { min(anchor, head)..<max(anchor, head) }
  }

  package enum Unit {
    case character, word, document
  }

  package private(set) var buffer: TextBuffer
  package private(set) var selection: Selection
  private var history: EditHistory = EditHistory()
  /// The edits that have yet to be made to a copy of the text, or `nil` if there is no copy.
  var uncopiedEdits: [EditHistory.Edit]? = nil

  /// The caret starts at the end.
  package init(_ text: String = "") {
    buffer = TextBuffer(text)
    selection = Selection(anchor: buffer.count, head: buffer.count)
  }

  package var selectedText: String { buffer[selection.range] }

  // MARK: Selecting

  package mutating func select(from anchor: Int, to head: Int) {
    selection = Selection(anchor: buffer.characterStart(anchor), head: buffer.characterStart(head))
    history.closeGroup()
  }

  package mutating func move(to offset: Int, extending: Bool) {
    select(from: extending ? selection.anchor : offset, to: offset)
  }

  package mutating func move(by unit: Unit, forward: Bool, extending: Bool) {
    let range: Range<Int> = selection.range
    let collapses: Bool = unit == .character && !extending && !range.isEmpty
    move(
      to: collapses ? (forward ? range.upperBound : range.lowerBound) : offset(by: unit, forward: forward),
      extending: extending)
  }

  private func offset(by unit: Unit, forward: Bool) -> Int {
    switch unit {
    case .character: forward ? buffer.next(selection.head) : buffer.previous(selection.head)
    case .word: forward ? buffer.nextWord(selection.head) : buffer.previousWord(selection.head)
    case .document: forward ? buffer.count : 0
    }
  }

  // MARK: Editing

  /// Replaces the selection. Typing is undone a word at a time, and anything else at once.
  package mutating func insert(_ text: String, isTyped: Bool) {
    replace(selection.range, with: text, kind: isTyped ? .typing : .single)
  }

  /// Deletes the selection, or if there is none, as far as the caret would move.
  package mutating func delete(by unit: Unit, forward: Bool) {
    guard selection.range.isEmpty else { return replace(selection.range, with: "", kind: .single) }
    let reach: Selection = Selection(anchor: selection.head, head: offset(by: unit, forward: forward))
    replace(reach.range, with: "", kind: unit == .character ? .deleting : .single)
  }

  /// Replaces some parts, which are in order and apart, as one step of the history.
  mutating func replace(_ ranges: [Range<Int>], with text: String) {
    guard let first: Range<Int> = ranges.first, let last: Range<Int> = ranges.last else { return }
    // One edit, since each moves all the text after it.
    let between: [String] = zip(ranges, ranges.dropFirst()).map { buffer[$0.upperBound..<$1.lowerBound] }
    let parts: [EditHistory.Edit] = ranges.reversed().map {
      EditHistory.Edit(start: $0.lowerBound, removed: buffer[$0], inserted: text)
    }
    let earlier: [EditHistory.Edit]? = uncopiedEdits
    replace(first.lowerBound..<last.upperBound, with: ([""] + between + [""]).joined(separator: text), kind: .single)
    uncopiedEdits = earlier.map { $0 + parts }
  }

  package mutating func undo() {
    guard let group: EditHistory.Group = history.undo() else { return }
    for edit: EditHistory.Edit in group.edits.reversed() {
      buffer.replace(edit.start..<edit.start + edit.inserted.utf8.count, with: edit.removed)
    }
    selection = group.before
  }

  package mutating func redo() {
    guard let group: EditHistory.Group = history.redo() else { return }
    for edit: EditHistory.Edit in group.edits {
      buffer.replace(edit.start..<edit.start + edit.removed.utf8.count, with: edit.inserted)
    }
    selection = group.after
  }

  mutating func forgetHistory() {
    history = EditHistory()
  }

  /// Takes the text that the app has, and returns the part of the old text that it replaces, if any.
  ///
  /// - Parameter isReply: Whether it is what the app made of the last edit, and so is undone with that. Any other
  ///   change may be to another document, into which undoing must not bring this one.
  @discardableResult
  package mutating func adopt(_ text: String, isReply: Bool) -> Range<Int>? {
    guard text != buffer.string else { return nil }
    let new: TextBuffer = TextBuffer(text)
    let (range, inserted): (Range<Int>, String) = buffer.difference(to: new)
    let edit: EditHistory.Edit = EditHistory.Edit(start: range.lowerBound, removed: buffer[range], inserted: inserted)
    func moved(_ offset: Int) -> Int {
      new.characterEnd(offset < range.lowerBound ? offset : max(offset, range.upperBound) + new.count - buffer.count)
    }
    selection = Selection(anchor: moved(selection.anchor), head: moved(selection.head))
    buffer = new
    if isReply { history.amend(with: edit, after: selection) } else { forgetHistory() }
    return range
  }

  private mutating func replace(_ range: Range<Int>, with text: String, kind: EditHistory.Kind) {
    guard !range.isEmpty || !text.isEmpty else { return }
    let edit: EditHistory.Edit = EditHistory.Edit(start: range.lowerBound, removed: buffer[range], inserted: text)
    buffer.replace(range, with: text)
    uncopiedEdits?.append(edit)
    // An edit can join its neighbours into one character.
    let end: Int = range.lowerBound + text.utf8.count
    let caret: Int = text.isEmpty ? buffer.characterStart(end) : buffer.characterEnd(end)
    let before: Selection = exchange(&selection, with: Selection(anchor: caret, head: caret))
    history.add(edit, kind: kind, before: before, after: selection)
  }
}
