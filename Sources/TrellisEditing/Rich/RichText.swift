import Foundation
import TrellisCore

/// The attributes of an editor's text, and their history. The editor's own model holds only the characters.
///
/// Copies of an `AttributedString` share what they have in common, so the history keeps whole texts.
@MainActor
final class RichText {
  struct Snapshot {
    let text: AttributedString
    let selection: EditingModel.Selection
  }

  private static let historyLimit: Int = 1000
  /// What an editor last put on the clipboard, which holds only its characters.
  static var copied: AttributedString? = nil

  private(set) var text: AttributedString
  var typingAttributes: AttributeContainer? = nil
  /// What the next edit inserts, if it is a paste of that text.
  var pasting: AttributedString? = nil
  private var done: [Snapshot] = []
  private var undone: [Snapshot] = []
  /// Where the next typed letter would join the last step.
  private var typingEnd: Int? = nil

  init(_ text: AttributedString) {
    self.text = text
  }

  /// Takes the text that the app has. A change to its attributes alone can be undone.
  func adopt(_ new: AttributedString, selection: EditingModel.Selection, isReply: Bool) {
    guard new != text else { return }
    if !isReply {
      if new.characters.elementsEqual(text.characters) { record(selection) } else { forgetHistory() }
    }
    text = new
  }

  /// Makes the edits that have been made to the characters.
  func apply(_ edits: [EditHistory.Edit], selectionBefore: EditingModel.Selection) {
    guard let last: EditHistory.Edit = edits.last else { return }
    let isLetter: Bool = edits.count == 1 && last.inserted.count == 1
    if !isLetter || !last.removed.isEmpty || last.start != typingEnd { record(selectionBefore) }
    typingEnd = isLetter && last.inserted.first?.isWhitespace == false ? last.start + last.inserted.utf8.count : nil
    for edit: EditHistory.Edit in edits {
      let bytes: Range<Int> = edit.start..<edit.start + edit.removed.utf8.count
      let pasted: AttributedString? = pasting.take().flatMap { String($0.characters) == edit.inserted ? $0 : nil }
      text.replaceSubrange(
        text.range(ofBytes: bytes), with: pasted ?? AttributedString(edit.inserted, attributes: attributes(for: bytes)))
    }
    typingAttributes = nil
  }

  /// Changes the attributes of the selection, or with none those of what is typed next.
  func format(_ selection: EditingModel.Selection, _ change: (inout AttributeContainer) -> Void) {
    guard !selection.range.isEmpty else {
      var attributes: AttributeContainer = attributes(for: selection.range)
      change(&attributes)
      typingAttributes = attributes
      return
    }
    record(selection)
    text.changeAttributes(inBytes: selection.range, change)
  }

  /// What text gets that is typed in place of some bytes.
  func attributes(for bytes: Range<Int>) -> AttributeContainer {
    typingAttributes ?? text.typingAttributes(forBytes: bytes)
  }

  /// Undoes or redoes, and returns the selection that goes with the result, if there was anything to do.
  func step(isUndo: Bool, from selection: EditingModel.Selection) -> EditingModel.Selection? {
    guard let step: Snapshot = isUndo ? done.popLast() : undone.popLast() else { return nil }
    let present: Snapshot = Snapshot(text: text, selection: selection)
    if isUndo { undone.append(present) } else { done.append(present) }
    text = step.text
    typingEnd = nil
    return step.selection
  }

  func forgetHistory() {
    done = []
    undone = []
    typingEnd = nil
  }

  private func record(_ selection: EditingModel.Selection) {
    done.append(Snapshot(text: text, selection: selection))
    if done.count > Self.historyLimit { done.removeFirst() }
    undone = []
    typingEnd = nil
  }
}
