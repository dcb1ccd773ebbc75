import Foundation
import TrellisCore

/// What is drawn around the editor of a field, which fills its slot. It holds no binding and no text, so most keys leave it be.
struct FieldFrame<Label: View> {
  let label: Label
  let prompt: Text?
  let shape: EditableText.Shape
  let edge: FieldBezel.Outline?
  let insets: EdgeInsets
  let isEmpty: Bool
  let isFocused: Bool
  let handle: EditorHandle

  @State var isHovered: Bool = false
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.multilineTextAlignment) var alignment: TextAlignment
}

extension FieldFrame: View, BuiltInView {
  var body: some View {
    Slot()
      .accessibilityHidden(true)
      .background {
        if let edge { FieldBezel(edge: edge, isHovered: isHovered, isFocused: isFocused) }
        if isEmpty { placeholder }
        HStack { label }.spokenOnly()
      }
      .opacity(look.opacity)
      .contextMenuAdditions { EditMenu(editor: handle) }
      .onHover { isHovered = $0 }
  }

  private var placeholderOpacity: Double {
    isHovered && look.isEnabled ? look.metrics.fields.hoveredPlaceholderOpacity : look.metrics.fields.placeholderOpacity
  }

  private var placeholderAlignment: Alignment {
    alignment == .leading ? .topLeading : alignment == .center ? .top : .topTrailing
  }

  @MainActor private var placeholder: some View {
    HStack { if let prompt { prompt } else if !look.captionsFields { label } }
      .foregroundStyle(Color.secondary.opacity(placeholderOpacity))
      .lineLimit(shape == .growing ? nil : 1)
      .padding(insets)
      .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: placeholderAlignment)
      .accessibilityHidden(true)
  }
}

/// What is outside a field's own semantics: its caption, and what it reports.
struct FieldCaption<Label: View> {
  let label: Label
  let isOneLine: Bool
  let isEditing: Bool
  let mistake: String?
  let onEditingChanged: EditingAction
}

extension FieldCaption: View, BuiltInView {
  var body: some View {
    Slot()
      .onChange(of: isEditing) { onEditingChanged($1) }
      .modifier(CaptionBeside(label: label, isOneLine: isOneLine))
      .reporting(mistake, hint: "Use a NumberFormatter, a DateFormatter or a ParseableFormatStyle.")
  }
}

/// Shows a field's label beside it, in a form that has it there.
private struct CaptionBeside<Label: View>: ViewModifier, BuiltInView {
  let label: Label
  let isOneLine: Bool
  @Environment(\.controlLook) var look: ControlLook

  func body(content: Content) -> some View {
    if look.captionsFields {
      // In a row, the text goes to the far end, with the values of the other rows.
      let goesToEnd: Bool = !look.isInColumns && isOneLine
      HStack(alignment: .firstTextBaseline, spacing: 0) {
        ControlLabel(label: label).decorative()
        content.transformEnvironment(\.multilineTextAlignment) { if goesToEnd, $0 == .leading { $0 = .trailing } }
      }
    } else {
      content
    }
  }
}
