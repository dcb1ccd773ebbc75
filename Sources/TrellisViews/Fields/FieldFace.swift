import Foundation
import TrellisCore

/// The built-in looks of a field.
enum FieldKind {
  case automatic, plain, rounded, square
}

/// A field in one of the built-in looks.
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
    switch kind {
    // In cells, nothing else would tell a field from a label.
    case .automatic: look.isPhone || look.isInRow && !look.isCells ? nil : .rounded
    case .plain: nil
    case .rounded: .rounded
    case .square: .square
    }
  }

  private var insets: EdgeInsets {
    guard edge != nil else { return EdgeInsets() }
    guard !look.isCells else { return EdgeInsets(top: 0, leading: look.gap, bottom: 0, trailing: 0) }
    var insets: EdgeInsets = look.padding(look.metrics.fieldPadding)
    (insets.top, insets.bottom) = (insets.top.rounded(), insets.bottom.rounded())
    return insets
  }

  private var placeholderAlignment: Alignment {
    alignment == .leading ? .topLeading : alignment == .center ? .top : .topTrailing
  }

  @MainActor private var placeholder: some View {
    HStack { if let prompt = description.prompt { prompt } else { label } }
      .foregroundStyle(Color.secondary.opacity(look.isPhone ? 0.55 : isHovered && look.isEnabled ? 1 : 0.8))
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
