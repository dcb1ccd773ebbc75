import Foundation
import TrellisCore

/// All that is around the editor of a field, which fills its slot. It holds no binding, so it runs only if it looks new.
struct FieldFrame<Label: View> {
  let label: Label
  let prompt: Text?
  let shape: EditableText.Shape
  let edge: FieldBezel.Outline?
  let insets: EdgeInsets
  let string: String
  let isFocused: Bool
  let isComposing: Bool
  let handle: EditorHandle
  let mistake: String?
  let onEditingChanged: EditingAction

  @State var isHovered: Bool = false
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.multilineTextAlignment) var alignment: TextAlignment
}

extension FieldFrame: View, BuiltInView {
  var body: some View {
    let isSecure: Bool = shape == .secret
    Slot()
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
      .onChange(of: isFocused && look.isEnabled) { onEditingChanged($1) }
      .modifier(ColumnCaption(label: label))
      .reporting(mistake, hint: "Use a NumberFormatter, a DateFormatter or a ParseableFormatStyle.")
  }

  private var placeholderOpacity: Double {
    isHovered && look.isEnabled ? look.metrics.fields.hoveredPlaceholderOpacity : look.metrics.fields.placeholderOpacity
  }

  private var placeholderAlignment: Alignment {
    alignment == .leading ? .topLeading : alignment == .center ? .top : .topTrailing
  }

  @MainActor private var placeholder: some View {
    HStack { if let prompt { prompt } else { label } }
      .foregroundStyle(Color.secondary.opacity(placeholderOpacity))
      .lineLimit(shape == .growing ? nil : 1)
      .padding(insets)
      .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: placeholderAlignment)
      .accessibilityHidden(true)
  }
}
