import Foundation
import Observation
import TrellisCore

/// How selected text is marked.
package struct SelectionLook: Equatable {
  fileprivate let tint: ResolvedColor
  /// A cell is shown in reverse, which goes over its character. A tint goes behind the letters.
  package let isInFront: Bool

  package var content: DisplayItem.Content { isInFront ? .highlight(.focused) : .fill(tint.opacity(0.3)) }
}

extension EnvironmentValues {
  package var selectionLook: SelectionLook { SelectionLook(tint: editorStyle.tint, isInFront: theme.idiom == .cells) }
}

/// Selects a part of one of the texts that a view has drawn.
@MainActor @Observable
package final class TextSelector {
  package struct Selection: Equatable {
    fileprivate let item: Int
    fileprivate let string: String
    /// In bytes.
    package let range: Range<Int>

    /// It is dropped if the text changes.
    package func isIn(_ text: SelectableText) -> Bool { text.item == item && text.string == string }
  }

  package var selection: Selection? = nil
  @ObservationIgnored private weak var element: Element? = nil
  @ObservationIgnored private var drawing: DisplayList? = nil

  nonisolated package init() {}

  package var selectedText: String? { selection.map { TextBuffer($0.string)[$0.range] } }

  /// Whether nothing, such as a menu, is over the view.
  package var isInFront: Bool { element.flatMap { element in element.query { element.isInFront } } == true }

  /// Notes what the view shows now.
  package func see(_ list: DisplayList, in element: Element) {
    self.element = element
    drawing = list
  }

  /// A double click selects a word, and a triple click a paragraph.
  package func click(at point: CGPoint, count: Int) {
    guard count > 1, let (text, origin, engine) = text(at: point) else { return select(nil, in: nil) }
    let offset: Int = text.offset(at: point.moved(by: origin.negated), isBetween: false, engine: engine)
    let buffer: TextBuffer = TextBuffer(text.string)
    select(count == 2 ? buffer.word(at: offset) : buffer.paragraph(at: offset), in: text)
  }

  package func drag(from start: CGPoint, to end: CGPoint) {
    guard let (text, origin, engine) = text(at: start) else { return }
    let ends: [Int] = [start, end].map {
      text.offset(at: $0.moved(by: origin.negated), isBetween: true, engine: engine)
    }.sorted()
    select(ends[0]..<ends[1], in: text)
  }

  /// Selects the whole of the text that has the selection, and returns whether there is one.
  package func selectAll() -> Bool {
    selection = selection.map { Selection(item: $0.item, string: $0.string, range: 0..<$0.string.utf8.count) }
    return selection != nil
  }

  private func select(_ range: Range<Int>?, in text: SelectableText?) {
    var new: Selection? = nil
    if let range, let text, !range.isEmpty { new = Selection(item: text.item, string: text.string, range: range) }
    guard selection != new else { return }
    selection = new
    if let selectedText { element?.instance.services.link.system?.offerSelection(selectedText) }
  }

  private func text(at point: CGPoint) -> (text: SelectableText, origin: CGPoint, engine: any TextEngine)? {
    guard let drawing, let element else { return nil }
    var found: (SelectableText, CGPoint, any TextEngine)? = nil
    func isUnselectable(_ annotation: Annotation) -> Bool { annotation.mark(Unselectable.self) != nil }
    drawing.forEachItem(in: CGRect(origin: point, size: CGSize(width: 1, height: 1)), sparing: isUnselectable) {
      item, string, frame in
      if let text: SelectableText = SelectableText(item, text: string) {
        found = (text, frame.origin, element.instance.services.text.engine)
      }
    }
    return found
  }
}

/// What is inside cannot be selected.
package struct Unselectable: DisplayMark {
  package init() {}
}
