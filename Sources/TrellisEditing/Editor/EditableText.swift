import Foundation
import TrellisCore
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
    /// What a search has found, in order. The one that is selected is shown even without the focus.
    var matches: [Range<Int>] = []
  }

  let text: Binding<String>
  let document: EditedDocument
  private(set) var options: Options
  /// The same text with its attributes, if it has any.
  package var rich: Binding<AttributedString>? = nil
  package var selection: Binding<EditorSelection?>? = nil
  /// Hears that the user has changed the text.
  package var didEdit: (@MainActor () -> Void)? = nil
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

  package var matches: [Range<Int>] {
    get { options.matches }
    set { options.matches = newValue }
  }
}

extension EditableText: View, ElementView {
  package var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    let element: Element = context.makeElement { EditorElement(view, element: $0, in: context) }
    let editor: EditorElement? = element.capability(EditorElement.self)
    let pointer: Interaction = Interaction(role: .tap {}, drag: { point, _ in editor?.drag(to: point) })
    let isFocused: Binding<Bool> = Binding(get: { editor?.hasFocus == true }, set: { editor?.focusDidChange(to: $0) })
    let focus: Interaction = Interaction(role: .focus(isEnabled: true), isFocused: isFocused)
    return context.wrap(context.wrap(element, in: pointer), in: focus)
  }
}

/// An editor's selection, as the app sees it.
package struct EditorSelection: Equatable {
  /// In bytes.
  package var range: Range<Int>
  /// What the next typed text gets, in place of the attributes of its neighbour.
  package var typingAttributes: AttributeContainer?

  package init(_ range: Range<Int>, typingAttributes: AttributeContainer? = nil) {
    self.range = range
    self.typingAttributes = typingAttributes
  }
}
