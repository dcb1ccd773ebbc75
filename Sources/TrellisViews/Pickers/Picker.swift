import Foundation
import TrellisCore

/// A control for choosing one of some views, each of which stands for its tag.
public struct Picker<Label: View, SelectionValue: Hashable, Content: View> {
  @Binding private var selection: SelectionValue
  private let content: Content
  private let label: Label

  @Environment(\.pickerKind) private var kind: _PickerKind
  @Environment(\.menu) private var menu: MenuLink?
  @Environment(\.controlLook) private var look: ControlLook

  /// Creates a picker with any view as its label.
  public init(selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  {
    self.init(selection: selection, label: label(), content: content)
  }

  /// The older way to create a picker with any view as its label.
  public init(selection: Binding<SelectionValue>, label: Label, @ViewBuilder content: () -> Content) {
    _selection = selection
    self.content = content()
    self.label = label
  }
}

extension Picker where Label == Text {
  /// Creates a picker with a localized title.
  public init(_ titleKey: LocalizedStringKey, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content) {
    self.init(selection: selection, label: Text(titleKey), content: content)
  }

  /// Creates a picker with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content) {
    self.init(selection: selection, label: Text(title), content: content)
  }
}

extension Picker where Label == TrellisViews.Label<Text, Image> {
  /// Creates a picker that has a symbol, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, selection: Binding<SelectionValue>,
    @ViewBuilder content: () -> Content
  ) {
    self.init(selection: selection, content: content) {
      Label {
        Text(titleKey)
      } icon: {
        Image(systemName: systemImage)
      }
    }
  }

  /// Creates a picker that has a symbol, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, selection: Binding<SelectionValue>,
    @ViewBuilder content: () -> Content
  ) {
    self.init(selection: selection, content: content) {
      Label {
        Text(title)
      } icon: {
        Image(systemName: systemImage)
      }
    }
  }
}

extension Picker: View, BuiltInView {
  public var body: some View {
    let options: Options<SelectionValue, Content> = Options(selection: $selection, content: content)
    if let menu {
      if kind == .menu {
        Submenu(outer: menu, label: label, items: options.shown(as: .menuItem))
      } else {
        Divider()
        options.shown(as: .menuItem)
        Divider()
      }
    } else if kind == .segmented {
      Captioned(label: label) { Segments { options.shown(as: .segment) }.checkingTags(for: selection) }
    } else if kind == .inline, look.isInRow {
      options.shown(as: .row)
    } else if kind == .inline || kind == .radioGroup {
      Captioned(label: label, alignment: .firstTextBaseline) {
        VStack(alignment: .leading, spacing: look.isCells ? 0 : 6) { options.shown(as: .radio) }.checkingTags(
          for: selection)
      }
    } else {
      PopUpButton(label: label, options: options)
    }
  }
}

/// A control after its label. In a row of a form, they go to opposite ends.
struct Captioned<Label: View, Content: View> {
  let label: Label
  var alignment: VerticalAlignment = .center
  @ViewBuilder let content: Content
  @Environment(\.controlLook) var look: ControlLook
}

extension Captioned: View, BuiltInView {
  var body: some View {
    HStack(alignment: alignment, spacing: 0) {
      ControlLabel(label: label).opacity(look.opacity)
      if look.isInRow, !look.hidesLabels { Spacer(minLength: 0) }
      content.environment(\.isInRow, false).layoutPriority(1)
    }
  }
}

private struct PopUpButton<Label: View, Value: Hashable, Content: View> {
  let label: Label
  let options: Options<Value, Content>
  @State var isOpen: Bool = false
}

extension PopUpButton: View, BuiltInView {
  var body: some View {
    Control(role: .picker) {
      isOpen = true
    } content: { phase, look in
      ControlLabel(label: label)
      if look.isInRow, !look.hidesLabels { Spacer(minLength: 0) }
      Well(isHovered: phase.isHovered) {
        ZStack { options.shown(as: .current) }.frame(minWidth: 16, minHeight: 16).lineLimit(1)
          .checkingTags(for: options.selection.wrappedValue).spokenAsValue()
        Mark(kind: .down).foregroundStyle(.secondary)
      }
      .layoutPriority(1)
      .dropDown(isOpen: $isOpen) { options.shown(as: .menuItem) }
    }
  }
}

/// The key on which a picker shows its value.
struct Well<Content: View> {
  let isHovered: Bool
  @ViewBuilder let content: Content
  @Environment(\.controlLook) var look: ControlLook
}

extension Well: View, BuiltInView {
  var body: some View {
    HStack(spacing: look.gap) {
      if look.isCells { Ornament("[", isActive: isHovered) }
      content
      if look.isCells { Ornament("]", isActive: isHovered) }
    }
    .padding(.horizontal, look.isCells ? 0 : look.scaled(8))
    .padding(.vertical, look.isCells ? 0 : max(0, look.scaled(20) - 16) / 2)
    .background { if !look.isCells { ButtonBezel(fill: nil, isHovered: isHovered) } }
  }
}

private struct Segments<Content: View> {
  @ViewBuilder let content: Content
  @Environment(\.controlLook) var look: ControlLook
}

extension Segments: View, BuiltInView {
  var body: some View {
    HStack(spacing: 0) {
      if look.isCells { Ornament("[") }
      HStack(spacing: 0) { content }.lineLimit(1)
      if look.isCells { Ornament("]") }
    }
    .padding(look.isCells ? 0 : 1)
    .background(Color.primary.opacity(look.isCells ? 0 : 0.08), in: .rect(cornerRadius: 6))
  }
}
