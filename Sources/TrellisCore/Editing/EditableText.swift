import Foundation
import TrellisGraph

/// Text that the user edits, with no look of its own but the caret and the selection. Every field and editor is one.
package struct EditableText {
  package enum Shape: Equatable {
    /// One line, which scrolls sideways.
    case line
    /// One line that shows a dot for each character, and gives none of them away.
    case secret
    /// As many lines as the text needs and `lineLimit` allows.
    case growing
    /// Takes the space that it is offered.
    case page

    var wraps: Bool { self == .growing || self == .page }
  }

  struct Options: Equatable {
    let shape: Shape
    let insets: EdgeInsets
  }

  let text: Binding<String>
  let document: EditedDocument
  let options: Options
  let isFocused: Binding<Bool>
  let isComposing: Binding<Bool>?
  let handle: EditorHandle
  let submit: @MainActor () -> Bool

  /// - Parameters:
  ///   - document: What `text` stands for, if that is some other value.
  ///   - insets: Space around the text that takes clicks too.
  ///   - isComposing: Is told whether an input method is showing text that is not yet in `text`.
  ///   - submit: Hears Return, and says whether that has dealt with it.
  package init(
    _ text: Binding<String>, of document: EditedDocument? = nil, shape: Shape, insets: EdgeInsets,
    isFocused: Binding<Bool>, isComposing: Binding<Bool>?,
    handle: EditorHandle, submit: @escaping @MainActor () -> Bool
  ) {
    self.text = text
    self.document = document ?? EditedDocument(text)
    options = Options(shape: shape, insets: insets)
    self.isFocused = isFocused
    self.isComposing = isComposing
    self.handle = handle
    self.submit = submit
  }
}

extension EditableText: View, ElementView {
  package var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    let editor: EditorElement = EditorElement(view, in: context)
    let focus: Binding<Bool> = Binding(get: { editor.hasFocus }, set: { editor.focusDidChange(to: $0) })
    let interactions: [Interaction] = [
      Interaction(role: .tap {}, drag: { point, _ in editor.drag(to: point) }),
      Interaction(role: .focus(isEnabled: true), isFocused: focus),
    ]
    return interactions.reduce(editor) {
      Interaction.wrap($0, modifier: context.subgraph.input($1).attribute, in: context)
    }
  }
}

extension Element {
  /// The editor that this element only wraps.
  var editor: EditorElement? { self as? EditorElement ?? (self as? WrapperElement)?.content.editor }
}
