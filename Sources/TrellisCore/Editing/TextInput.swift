import Foundation

/// What a host needs to know of the field or editor that has the focus.
package struct TextInput: Equatable {
  /// Differs from one field to the next.
  package let identity: Int
  package let isSecure: Bool
  package let hasSelection: Bool
  /// Where the caret is on the surface, unless it is out of sight.
  package let caret: CGRect?

  package var canCopy: Bool { hasSelection && !isSecure }
}

extension ViewGraph {
  package var textInput: TextInput? {
    update()
    guard let editor: EditorElement = input.editor else { return nil }
    var caret: CGRect? = nil
    displayList.walk(in: bounds) { list, space in
      guard case .annotated(let annotation, _) = list.content, case .interaction(let target) = annotation.kind,
        target.element === editor.parent, let frame: CGRect = editor.caretFrame(in: annotation.size),
        space.frame(of: frame).touches(space.frame(of: annotation.size).clipped(to: space.clip).clipped(to: bounds))
      else { return }
      caret = space.frame(of: frame)
    }
    return TextInput(
      identity: editor.identity, isSecure: isTypingSecret, hasSelection: !editor.model.selection.range.isEmpty,
      caret: caret)
  }

  /// Whether keys now go to a secure field.
  package var isTypingSecret: Bool { input.editor?.shape == .secret }

  package func hasEditor(at point: CGPoint) -> Bool { displayList.editor(at: point)?.isEnabled.value == true }
}

extension InputRouter {
  /// The editor that has the focus.
  var editor: EditorElement? { focus.focusedElement?.editor }

  /// Text with no editor to take it is dropped: a paste must not press buttons.
  func enter(_ entry: TextEntry) {
    switch entry {
    case .typed(let text): editor?.insert(text, isTyped: true)
    case .pasted(let text): editor?.insert(text, isTyped: false)
    case .composing(let text, let caret):
      let offset: Int = text.unicodeScalars.prefix(max(0, caret)).reduce(0) { $0 + $1.utf8.count }
      editor?.compose(text.isEmpty ? nil : EditorElement.Composition(text: text, caret: offset))
    }
  }
}

extension DisplayList {
  @MainActor
  func editor(at point: CGPoint) -> EditorElement? { hit(at: point)?.target?.element?.editor }
}
