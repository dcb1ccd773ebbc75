import Foundation
import TrellisCore

/// The built-in styles of a field.
enum FieldKind {
  case automatic, plain, rounded, square
}

/// A field in one of the built-in styles. This gives the editor its bindings, and its frame and caption do the rest.
struct FieldFace<Label: View> {
  private let kind: FieldKind
  private let description: FieldDescription
  private let label: Label
  /// The source, if that is text. As a property of its own, it is narrowed.
  @Binding private var plainText: String

  @State private var isFocused: Bool = false
  @State private var isComposing: Bool = false
  @State private var handle: EditorHandle = EditorHandle()
  @State private var draft: FieldValue.Draft? = nil
  @Environment(\.controlLook) private var look: ControlLook
  @Environment(\.formatContext) private var formatContext: FormatContext
  @Environment(\.submission) private var submission: Submission

  init(kind: FieldKind, description: FieldDescription, label: Label) {
    self.kind = kind
    self.description = description
    self.label = label
    _plainText = if case .text(let text) = description.source { text } else { .constant("") }
  }
}

extension FieldFace: View, BuiltInView {
  var body: some View {
    let text: Binding<String> = text
    let string: String = text.wrappedValue
    let isSecure: Bool = description.shape == .secret
    let onEditingChanged: EditingAction = EditingAction { isEditing in
      if !isEditing { draft = nil }
      description.onEditingChanged?(isEditing)
      if isEditing, !isSecure { submission.suggester?.follow(handle) }
    }
    let frame: FieldFrame<Label> = FieldFrame(
      label: label, prompt: description.prompt, shape: description.shape, edge: edge, insets: insets,
      isEmpty: string.isEmpty && !isComposing, isFocused: isFocused, handle: handle)
    let caption: FieldCaption<Label> = FieldCaption(
      label: label, isOneLine: description.shape != .growing, isEditing: isFocused && look.isEnabled, mistake: mistake,
      onEditingChanged: onEditingChanged)
    var editor: EditableText = EditableText(
      text, of: document, shape: description.shape, insets: insets, isFocused: $isFocused, isComposing: $isComposing,
      handle: handle
    ) { submit() }
    editor.selection = description.selection?.inBytes(of: text)
    if let suggester: Suggester = submission.suggester, !isSecure {
      editor.didEdit = { [handle] in suggester.follow(handle) }
    }
    return editor.filling(frame)
      .fieldRole(
        isSecure ? .secureField : .textField, value: isSecure ? String(repeating: "•", count: string.count) : string,
        isEnabled: look.isEnabled
      )
      .filling(caption)
  }

  private var text: Binding<String> {
    guard case .value(let value) = description.source else { return $plainText }
    return value.text(draft: $draft, in: formatContext)
  }

  private var document: EditedDocument? {
    guard case .value(let value) = description.source else { return nil }
    var document: EditedDocument = value.document
    document.dropDraft = { [draft = $draft] in draft.wrappedValue = nil }
    return document
  }

  private var mistake: String? { if case .value(let value) = description.source { value.mistake } else { nil } }

  private var edge: FieldBezel.Outline? {
    let automatic: FieldKind = look.isInRow ? look.styles.automaticFieldInRow : look.styles.automaticField
    return switch kind == .automatic ? automatic : kind {
    case .automatic, .plain: nil
    case .rounded: .rounded
    case .square: .square
    }
  }

  @MainActor private var insets: EdgeInsets {
    guard edge != nil else { return EdgeInsets() }
    var insets: EdgeInsets = look.styles.fields.insets(in: look)
    insets.top.round()
    insets.bottom.round()
    return insets
  }

  @MainActor
  private func submit() -> Bool {
    draft = nil
    description.onCommit?()
    return submission.submit() || description.onCommit != nil
  }
}
