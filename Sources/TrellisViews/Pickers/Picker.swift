import Foundation
import TrellisCore

/// A control for choosing one of some views, each of which stands for its tag.
public struct Picker<Label: View, SelectionValue: Hashable, Content: View> {
  @Binding private var selection: SelectionValue
  private let content: Content
  private let label: Label

  @Environment(\.pickerKind) private var kind: _PickerKind
  @Environment(\.navigator) private var navigator: Navigator?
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
      if [.menu, .wheel, .navigationLink].contains(kind) {
        Submenu(outer: menu, label: label, items: options.shown(as: .menuItem))
      } else {
        Divider()
        options.shown(as: .menuItem)
        Divider()
      }
    } else if kind == .navigationLink, look.isPhone, navigator != nil {
      PagePicker(label: label, options: options)
    } else if kind == .wheel, look.isPhone {
      WheelPicker(label: label, options: options)
    } else if kind == .segmented {
      Captioned(label: label, isHiddenOnPhone: true) {
        Segments { options.shown(as: .segment) }.checkingTags(for: selection)
      }
    } else if kind == .inline, look.isInRow {
      options.shown(as: .row)
    } else if kind == .inline || kind == .radioGroup {
      Captioned(label: label, alignment: .firstTextBaseline) {
        VStack(alignment: .leading, spacing: look.isCells ? 0 : 6) { options.shown(as: .radio) }.checkingTags(
          for: selection)
      }
    } else {
      PopUpButton(label: label, options: options, isTinted: kind == .menu || !look.isInRow)
    }
  }
}

/// A control after its label. In a row of a form, they go to opposite ends.
struct Captioned<Label: View, Content: View> {
  let label: Label
  var alignment: VerticalAlignment = .center
  var isHiddenOnPhone: Bool = false
  @ViewBuilder let content: Content
  @Environment(\.controlLook) var look: ControlLook
}

extension Captioned: View, BuiltInView {
  var body: some View {
    HStack(alignment: alignment, spacing: 0) {
      ControlLabel(label: label, isHiddenOnPhone: isHiddenOnPhone).opacity(look.opacity)
      if look.spreadsLabel, !(isHiddenOnPhone && look.isPhone) { Spacer(minLength: 0) }
      content.environment(\.isInRow, false).overhangingRow(look).layoutPriority(1)
    }
  }
}

private struct PopUpButton<Label: View, Value: Hashable, Content: View> {
  let label: Label
  let options: Options<Value, Content>
  /// On a phone, whether the value is in the tint and not in grey.
  let isTinted: Bool
  @State var isOpen: Bool = false
  @Environment(\.isEnabled) var isEnabled: Bool
}

extension PopUpButton: View, BuiltInView {
  var body: some View {
    Control(role: .picker) {
      isOpen = true
    } content: { phase, look in
      ControlLabel(label: label, isHiddenOnPhone: !look.isInRow)
      if look.isInRow, !look.hidesLabels { Spacer(minLength: 0) }
      Group {
        if look.isPhone {
          bareValue.padding(look.isInRow ? EdgeInsets() : look.padding(look.metrics.wellPadding))
        } else {
          Well(isHovered: phase.isHovered) {
            options.current
            Mark(kind: .down).foregroundStyle(.secondary)
          }
        }
      }
      .layoutPriority(1)
      .dropDown(isOpen: $isOpen) { options.shown(as: .menuItem) }
    }
    .rowTraits { [isOpen = $isOpen, isEnabled] in if isEnabled { $0.press = { isOpen.wrappedValue = true } } }
  }

  @MainActor private var bareValue: some View {
    HStack(spacing: 5) {
      options.current
      VStack(spacing: -2) {
        Polyline.down.rotation(.degrees(180)).stroke(style: Polyline.pen(width: 1.6))
        Polyline.down.stroke(style: Polyline.pen(width: 1.6))
      }
      .frame(width: 11, height: 17)
    }
    .foregroundStyle(isTinted ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.secondary))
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
    .padding(look.isCells ? EdgeInsets() : look.padding(look.metrics.wellPadding))
    .background {
      if look.isPhone {
        RoundedRectangle(cornerRadius: 8).fill(.phoneWell)
      } else if !look.isCells {
        ButtonBezel(fill: nil, isHovered: isHovered)
      }
    }
  }
}

private struct Segments<Content: View> {
  @ViewBuilder let content: Content
  @Environment(\.controlLook) var look: ControlLook
}

extension Segments: View, BuiltInView {
  var body: some View {
    if look.isPhone {
      HStack(spacing: 0) { content }.lineLimit(1).font(.footnote.weight(.medium))
        .padding(2).background(.phoneWell, in: .rect(cornerRadius: 9))
    } else {
      strip
    }
  }

  @MainActor private var strip: some View {
    HStack(spacing: 0) {
      if look.isCells { Ornament("[") }
      HStack(spacing: 0) { content }.lineLimit(1)
      if look.isCells { Ornament("]") }
    }
    .padding(look.isCells ? 0 : 1)
    .background(Color.primary.opacity(look.isCells ? 0 : 0.08), in: .rect(cornerRadius: 6))
  }
}
