import Foundation
import TrellisCore

/// A field or an editor as a screen reader works with it. Offsets count Unicode scalars, or in a secure field its dots.
@MainActor
package struct AssistedEditor {
  private let editor: EditorElement

  /// Finds the first editor in an element.
  package init?(in element: Element) {
    func find(in element: Element) -> EditorElement? {
      element.capability(EditorElement.self) ?? element.subelements.lazy.compactMap(find).first
    }
    guard let found: Element = element.query({ find(in: element)?.element }) ?? nil,
      let editor: EditorElement = found.capability(EditorElement.self)
    else { return nil }
    self.editor = editor
  }

  package var selection: (anchor: Int, head: Int) {
    (offset(ofByte: editor.model.selection.anchor), offset(ofByte: editor.model.selection.head))
  }

  package func select(from anchor: Int, to head: Int) {
    editor.change { editor.model.select(from: byte(at: anchor), to: byte(at: head)) }
  }

  /// Does what selecting the range and pasting would.
  package func replace(_ range: Range<Int>, with text: String) {
    select(from: range.lowerBound, to: range.upperBound)
    if !text.isEmpty {
      editor.insert(text, isTyped: false)
    } else if editor.hasSelection {
      editor.change { editor.model.delete(by: .character, forward: false) }
    }
  }

  package func perform(_ command: EditorHandle.Command) { editor.perform(command) }

  /// The line that an offset is in, as the text is wrapped, with the break that ends it.
  package func line(at offset: Int) -> Range<Int>? {
    guard editor.shape.wraps, editor.composition == nil, let lines: TextLines = editor.currentViewport?.lines else {
      return nil
    }
    let line: TextLines.Line = lines.line(at: byte(at: offset))
    return self.offset(ofByte: line.range.lowerBound)..<self.offset(ofByte: line.next ?? line.range.upperBound)
  }

  /// Where a character is in the window, unless it is scrolled away.
  package func frame(ofCharacterAt offset: Int) -> CGRect? {
    guard let viewport: TextViewport = editor.currentViewport, let origin,
      let start: CGRect = viewport.caretFrame(at: byte(at: offset), isUpstream: false)
    else { return nil }
    let end: CGRect = viewport.caretFrame(at: byte(at: offset + 1), isUpstream: true) ?? start
    return (end.minY == start.minY ? start.union(end) : start).moved(by: origin)
  }

  package func offset(at point: CGPoint) -> Int? {
    guard let viewport: TextViewport = editor.currentViewport, let origin else { return nil }
    let (line, x): (TextLines.Line, CGFloat) = viewport.line(at: point.moved(by: origin.negated))
    return offset(ofByte: line.base + line.typeset.offset(under: x))
  }

  private var origin: CGPoint? { editor.element.query { [element = editor.element] in element.frameInWindow.origin } }
  private var string: String { editor.model.buffer.string }

  private func offset(ofByte byte: Int) -> Int {
    let before: Substring.UTF8View = string[...].utf8.prefix(byte)
    return editor.isSecure ? Substring(before).count : before.count { !UTF8.isContinuation($0) }
  }

  private func byte(at offset: Int) -> Int {
    guard !editor.isSecure else { return string.prefix(max(0, offset)).utf8.count }
    return Substring(string.unicodeScalars.prefix(max(0, offset))).utf8.count
  }
}
