import Foundation
import TrellisCore

/// A control for choosing one of some views, each of which stands for its tag.
public struct Picker<Label: View, SelectionValue: Hashable, Content: View> {
  @ControlBinding private var selection: SelectionValue
  private let content: Content
  private let label: Label
  private var currentValueLabel: AnyView? = nil

  @Environment(\.pickerKind) private var style: _PickerKind
  @Environment(\.navigator) private var navigator: Navigator?
  @Environment(\.menu) private var menu: MenuLink?
  @Environment(\.controlLook) private var look: ControlLook

  /// Creates a picker with any view as its label.
  public init(selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  {
    self.init(selection: selection, label: label(), content: content)
  }

  /// Creates a picker whose button, if it has one, shows a view in place of the chosen option.
  public init(
    selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> some View
  ) {
    self.init(selection: selection, content: content, label: label)
    self.currentValueLabel = AnyView(currentValueLabel())
  }

  /// The older way to create a picker with any view as its label.
  public init(selection: Binding<SelectionValue>, label: Label, @ViewBuilder content: () -> Content) {
    _selection = ControlBinding(selection)
    self.content = content()
    self.label = label
  }
}

extension Picker where Label == Text {
  /// Creates a picker whose button shows a view in place of the chosen option, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content,
    @ViewBuilder currentValueLabel: () -> some View
  ) {
    self.init(selection: selection, content: content, label: { Text(titleKey) }, currentValueLabel: currentValueLabel)
  }

  /// Creates a picker whose button shows a view in place of the chosen option, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content,
    @ViewBuilder currentValueLabel: () -> some View
  ) {
    self.init(selection: selection, content: content, label: { Text(title) }, currentValueLabel: currentValueLabel)
  }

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
    // Options that are shown here and now fill a slot, so that new closures among them reach nothing else.
    let slot: Options<SelectionValue, Slot> = Options(selection: $selection, content: Slot())
    let kind: _PickerKind = look.styles.pickerSubstitutes[style] ?? style
    if let menu {
      if [.menu, .wheel, .navigationLink].contains(style) {
        Submenu(outer: menu, label: label, items: options.shown(as: .menuItem))
      } else {
        Divider()
        options.shown(as: .menuItem)
        Divider()
      }
    } else if kind == .navigationLink, navigator != nil {
      PagePicker(label: label, options: options)
    } else if kind == .wheel {
      content.filling(WheelPicker(label: label, options: slot))
    } else if kind == .segmented {
      content.filling(SegmentedPicker(label: label, options: slot))
    } else if kind == .inline, look.isInRow {
      content.filling(RowPicker(options: slot))
    } else if kind == .inline || kind == .radioGroup {
      content.filling(RadioPicker(label: label, options: slot))
    } else {
      content.filling(
        PopUpButton(
          label: label, options: slot, isProminent: kind == .menu || !look.isInRow, current: currentValueLabel))
    }
  }
}

/// A control after its label. In a row of a form, they go to opposite ends.
struct Captioned<Label: View, Content: View> {
  let label: Label
  var alignment: VerticalAlignment = .center
  var isLabelOptional: Bool = false
  @ViewBuilder let content: Content
  @Environment(\.controlLook) var look: ControlLook
}

extension Captioned: View, BuiltInView {
  var body: some View {
    HStack(alignment: alignment, spacing: 0) {
      ControlLabel(label: label, isOptional: isLabelOptional).opacity(look.opacity)
      if look.spreadsLabel, !isLabelOptional || look.behavior.showsOptionalLabels { Spacer(minLength: 0) }
      content.environment(\.isInRow, false).overhangingRow(look).layoutPriority(1)
    }
  }
}

private struct SegmentedPicker<Label: View, Value: Hashable>: View, BuiltInView {
  let label: Label
  let options: Options<Value, Slot>

  var body: some View {
    Captioned(label: label, isLabelOptional: true) {
      Segments { options.shown(as: .segment) }.checkingTags(for: options.chosen)
    }
  }
}

private struct RadioPicker<Label: View, Value: Hashable>: View, BuiltInView {
  let label: Label
  let options: Options<Value, Slot>
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.hasRadioRows) var isInOneRow: Bool

  var body: some View {
    Captioned(label: label, alignment: .firstTextBaseline) {
      let column: VStackLayout = VStackLayout(alignment: .leading, spacing: look.metrics.pickers.radioSpacing)
      let layout: AnyLayout = isInOneRow ? AnyLayout(HStackLayout(spacing: 2 * look.gap)) : AnyLayout(column)
      layout { options.shown(as: .radio) }.checkingTags(for: options.chosen)
    }
  }
}

private struct RowPicker<Value: Hashable>: View, BuiltInView {
  let options: Options<Value, Slot>

  var body: some View { options.shown(as: .row) }
}

private struct PopUpButton<Label: View, Value: Hashable> {
  let label: Label
  let options: Options<Value, Slot>
  /// False where it is only the value of a form's row.
  let isProminent: Bool
  /// In place of the chosen option.
  let current: AnyView?
  @State var isOpen: Bool = false
  @Environment(\.isEnabled) var isEnabled: Bool
  @Environment(\.isFocusEffectEnabled) var showsFocus: Bool
}

extension PopUpButton: View, BuiltInView {
  var body: some View {
    Control(role: .picker) {
      isOpen = true
    } content: { phase, look in
      ControlLabel(label: label, isOptional: !look.isInRow)
      if look.isInRow, !look.hidesLabels { Spacer(minLength: 0) }
      let drawing: any PickerDrawing = look.styles.pickers
      let button: any View =
        current.map { drawing.popUp(showing: $0, isProminent: isProminent, isHovered: phase.isHovered, in: look) }
        ?? drawing.popUp(showing: options.current, isProminent: isProminent, isHovered: phase.isHovered, in: look)
      AnyView(button)
        .highlighted(phase.isFocused && showsFocus ? .focused : nil)
        .layoutPriority(1)
        .dropDown(isOpen: $isOpen) { options.shown(as: .menuItem) }
    }
    // The button shows the focus, and not the whole row with its label.
    .focusEffectDisabled()
    .rowTraits { [isOpen = $isOpen, isEnabled] in if isEnabled { $0.press = { isOpen.wrappedValue = true } } }
  }
}

/// The key on which a picker shows its value.
struct Well<Content: View> {
  let isHovered: Bool
  @ViewBuilder let content: Content
  @Environment(\.controlLook) var look: ControlLook
}

extension Well: View, BuiltInView {
  var body: some View { AnyMember(look.styles.pickers.well(around: content, isHovered: isHovered, in: look)) }
}

private struct Segments<Content: View> {
  @ViewBuilder let content: Content
  @Environment(\.controlLook) var look: ControlLook
}

extension Segments: View, BuiltInView {
  var body: some View { AnyMember(look.styles.pickers.strip(of: content)) }
}
