import Foundation
import TrellisCore

/// A view for editing text of any length. It takes the space that it is offered, and scrolls.
public struct TextEditor {
  @Binding private var text: String

  @State private var isFocused: Bool = false
  @State private var isHovered: Bool = false
  @Environment(\.listOptions.showsBackground) private var showsBackground: Bool
  @State private var handle: EditorHandle = EditorHandle()
  @Environment(\.controlLook) private var look: ControlLook

  /// Creates an editor.
  public init(text: Binding<String>) {
    _text = text
  }
}

extension TextEditor: View, BuiltInView {
  public var body: some View {
    let insets: EdgeInsets = look.metrics.fields.editorInsets
    EditableText($text, shape: .page, insets: insets, isFocused: $isFocused, isComposing: nil, handle: handle) { false }
      .accessibilityHidden(true)
      .background { if showsBackground { FieldBezel(edge: .bare, isHovered: isHovered, isFocused: isFocused) } }
      .opacity(look.opacity)
      .contextMenuAdditions { EditMenu(editor: handle) }
      .onHover { isHovered = $0 }
      .fieldRole(.textEditor, isEnabled: look.isEnabled)
  }
}
