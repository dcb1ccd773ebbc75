import Foundation

/// What a host needs to know of the field or editor that has the focus.
package struct TextInput: Equatable {
  /// Differs from one field to the next, and when a field goes on to another document.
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
    if let (size, space) = displayList.place(of: editor, in: bounds), let own: CGRect = editor.caretFrame(in: size),
      space.frame(of: own).touches(space.frame(of: size).clipped(to: space.clip).clipped(to: bounds))
    {
      caret = space.frame(of: own)
    }
    return TextInput(
      identity: editor.inputIdentity ?? editor.identity, isSecure: isTypingSecret,
      hasSelection: !editor.model.selection.range.isEmpty,
      caret: caret)
  }

  /// Whether keys now go to a secure field.
  package var isTypingSecret: Bool { input.editor?.shape == .secret }

  /// The frame of the field or editor that a click at a point would reach.
  package func frameOfEditor(at point: CGPoint) -> CGRect? {
    let list: DisplayList = pointerList(at: point)
    return list.editor(at: point).flatMap { list.place(of: $0, in: CGRect(around: point)) }.map {
      $0.space.frame(of: $0.size)
    }
  }

  package func hasEditor(at point: CGPoint) -> Bool {
    pointerList(at: point).editor(at: point)?.isEnabled.value == true
  }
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

  /// Where an editor is drawn, if that touches `area`.
  @MainActor
  fileprivate func place(of editor: EditorElement, in area: CGRect) -> (size: CGSize, space: DisplaySpace)? {
    var found: (size: CGSize, space: DisplaySpace)? = nil
    walk(in: area) { list, space in
      guard case .annotated(let annotation, _) = list.content, case .interaction(let target) = annotation.kind,
        target.element === editor.parent
      else { return }
      found = (annotation.size, space)
    }
    return found
  }
}
