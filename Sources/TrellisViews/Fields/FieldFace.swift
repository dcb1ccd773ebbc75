import Foundation
import TrellisCore

/// The built-in styles of a field.
enum FieldKind {
  case automatic, plain, rounded, square
}

/// A field in one of the built-in styles.
struct FieldFace<Label: View> {
  let kind: FieldKind
  let description: FieldDescription
  let label: Label

  @State var isFocused: Bool = false
  @State var isHovered: Bool = false
  @State var isComposing: Bool = false
  @State var handle: EditorHandle = EditorHandle()
  @State var draft: FieldValue.Draft? = nil
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.formatContext) var formatContext: FormatContext
  @Environment(\.submission) var submission: Submission
  @Environment(\.multilineTextAlignment) var alignment: TextAlignment
}

extension FieldFace: View, BuiltInView {
  var body: some View {
    let text: Binding<String> = text
    let (string, isSecure): (String, Bool) = (text.wrappedValue, description.shape == .secret)
    EditableText(
      text, of: document, shape: description.shape, insets: insets, isFocused: $isFocused, isComposing: $isComposing,
      handle: handle
    ) { submit() }
    .accessibilityHidden(true)
    .background {
      if let edge { FieldBezel(edge: edge, isHovered: isHovered, isFocused: isFocused) }
      if string.isEmpty, !isComposing { placeholder }
      HStack { label }.spokenOnly()
    }
    .opacity(look.opacity)
    .contextMenuAdditions { EditMenu(editor: handle) }
    .onHover { isHovered = $0 }
    .fieldRole(
      isSecure ? .secureField : .textField, value: isSecure ? String(repeating: "•", count: string.count) : string,
      isEnabled: look.isEnabled
    )
    .onChange(of: isFocused && look.isEnabled) { _, isEditing in
      if !isEditing { draft = nil }
      description.onEditingChanged?(isEditing)
    }
    .modifier(ColumnCaption(label: label))
    .reporting(mistake, hint: "Use a NumberFormatter, a DateFormatter or a ParseableFormatStyle.")
  }

  private var text: Binding<String> {
    switch description.source {
    case .text(let text): text
    case .value(let value): value.text(draft: $draft, in: formatContext)
    }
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

  private var placeholderOpacity: Double {
    isHovered && look.isEnabled ? look.metrics.fields.hoveredPlaceholderOpacity : look.metrics.fields.placeholderOpacity
  }

  private var placeholderAlignment: Alignment {
    alignment == .leading ? .topLeading : alignment == .center ? .top : .topTrailing
  }

  @MainActor private var placeholder: some View {
    HStack { if let prompt = description.prompt { prompt } else { label } }
      .foregroundStyle(Color.secondary.opacity(placeholderOpacity))
      .lineLimit(description.shape == .growing ? nil : 1)
      .padding(insets)
      .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: placeholderAlignment)
      .accessibilityHidden(true)
  }

  @MainActor
  private func submit() -> Bool {
    draft = nil
    description.onCommit?()
    return submission.submit() || description.onCommit != nil
  }
}
