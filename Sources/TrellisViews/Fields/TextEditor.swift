import Foundation
import TrellisCore

/// A view for editing text of any length. It takes the space that it is offered, and scrolls.
public struct TextEditor {
  private enum Source {
    case plain(Binding<TextSelection?>?)
    case attributed(Binding<AttributedString>, Binding<AttributedTextSelection>?)
  }

  @Binding private var text: String
  private let source: Source
  @State private var isFocused: Bool = false
  @State private var isHovered: Bool = false
  @State private var handle: EditorHandle = EditorHandle()
  @State private var isFinding: Bool = false
  @State private var query: String = ""
  @FocusState private var holdsFocus: Bool
  @Environment(\.listOptions.showsBackground) private var showsBackground: Bool
  @Environment(\.editorOptions) private var options: EditorOptions
  @Environment(\.controlLook) private var look: ControlLook

  /// Creates an editor.
  public init(text: Binding<String>) {
    _text = text
    source = .plain(nil)
  }

  /// Creates an editor whose selection the app can read and set.
  public init(text: Binding<String>, selection: Binding<TextSelection?>) {
    _text = text
    source = .plain(selection)
  }

  /// Creates an editor of text with fonts, colours and lines. Ctrl-B, Ctrl-I and Ctrl-U format the selection.
  @_disfavoredOverload
  public init(text: Binding<AttributedString>, selection: Binding<AttributedTextSelection>? = nil) {
    _text = text.plainText
    source = .attributed(text, selection)
  }
}

extension TextEditor: View, BuiltInView {
  public var body: some View {
    let finding: Binding<Bool> = options.finding ?? $isFinding
    let showsBar: Bool = finding.wrappedValue && options.allowsFinding
    let matches: [Range<Int>] = showsBar ? text.bytes(matching: query) : []
    let access: EditorAccess = EditorAccess(
      handle: handle, finding: options.allowsFinding ? finding : nil, query: $query, text: $text)
    VStack(spacing: 0) {
      if showsBar {
        FindBar(access: access, matches: matches, allowsReplacing: options.allowsReplacing) {
          finding.wrappedValue = false
          holdsFocus = true
        }
      }
      editor(matches: matches)
        .accessibilityHidden(true)
        .background {
          if showsBackground, !options.isPlain { FieldBezel(edge: .bare, isHovered: isHovered, isFocused: isFocused) }
        }
        .opacity(look.opacity)
        .contextMenuAdditions { EditMenu(editor: handle) }
        .onHover { isHovered = $0 }
        .fieldRole(.textEditor, isEnabled: look.isEnabled)
        .focused($holdsFocus)
    }
    .onKey(options.finding != nil && options.allowsFinding ? KeyboardShortcut("f") : nil) { access.find() }
    .focusedValue(\.editor, access)
  }

  private func editor(matches: [Range<Int>]) -> EditableText {
    var insets: EdgeInsets = look.metrics.fields.editorInsets
    if options.isPlain { insets = EdgeInsets(top: 0, leading: insets.leading, bottom: 0, trailing: insets.trailing) }
    var editor: EditableText = EditableText(
      $text, shape: .page, insets: insets, isFocused: $isFocused, isComposing: nil, handle: handle
    ) { false }
    editor.matches = matches
    switch source {
    case .plain(let selection):
      editor.selection = selection?.inBytes(of: $text)
    case .attributed(let text, let selection):
      editor.rich = text
      editor.selection = selection?.inBytes(of: text)
    }
    return editor
  }
}
