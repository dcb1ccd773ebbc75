import Foundation
import TrellisCore

/// The views of a picker, with its selection.
struct Options<Value: Hashable, Content: View> {
  let selection: Binding<Value>
  /// What the selection holds. Reading the binding instead would run a body for any change to the picker.
  let chosen: Value
  let content: Content

  init(selection: Binding<Value>, content: Content) {
    self.selection = selection
    chosen = selection.wrappedValue
    self.content = content
  }

  /// Each member in a form. One that has no tag, such as a divider, stays as it is.
  @MainActor @ViewBuilder
  func shown(as form: OptionForm) -> some View {
    if form == .menuItem {
      members(as: form).modifier(ChoicePosting(selection: selection))
    } else {
      members(as: form)
    }
  }

  /// The chosen member, as a picker's value.
  @MainActor var current: some View {
    ZStack {
      RowSubset(members(as: .current).transition(.identity), substitute: EmptyView()) {
        [search = OptionSearch(selection: chosen)] runs in
        // With no match, any option will do to report that.
        search.item(in: runs).map { [$0] } ?? Array(runs.items.prefix(1))
      }
    }
    .frame(minWidth: 16, minHeight: 16).lineLimit(1)
    .checkingTags(for: chosen).spokenAsValue()
  }

  @MainActor
  private func members(as form: OptionForm) -> some View {
    // A menu is grey but for its items, and these views are built before the item around them.
    content.foregroundStyle(form == .menuItem ? AnyShapeStyle(Color.primary) : AnyShapeStyle(.foreground)).eachMember {
      member in
      let tag: Value? = member.tag(as: Value.self)
      Option(form: form, tag: tag, isChosen: tag == .some(chosen), selection: selection, label: member.view)
    }
  }
}

/// Lets a long menu open at the selection.
private struct ChoicePosting<Value: Hashable> {
  let selection: Binding<Value>
  @Environment(\.menu) var menu: MenuLink?
}

extension ChoicePosting: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let choice: MenuChoice = MenuChoice { [selection] in OptionSearch(selection: selection.wrappedValue).item(in: $0) }
    content.posting(choice, to: menu?.choices)
  }
}

enum OptionForm {
  case menuItem, segment, radio, row, wheel
  /// Only the one that is chosen shows.
  case current
}

private struct Option<Value: Hashable, Label: View> {
  let form: OptionForm
  let tag: Value?
  let isChosen: Bool
  let selection: Binding<Value>
  let label: Label
  @Environment(\.isEnabled) var isEnabled: Bool
}

extension Option: View, BuiltInView {
  var body: some View {
    Group {
      if form == .current {
        label.covered(!isChosen)
      } else if let tag {
        face { selection.wrappedValue = tag }.accessibilityAddTraits(isChosen ? .isSelected : [])
      } else {
        label
      }
    }
    .preference(key: MatchKey.self, value: isChosen)
    .layoutValue(key: ChosenOptionKey.self, value: isChosen)
  }

  @MainActor @ViewBuilder
  private func face(choose: @escaping @MainActor () -> Void) -> some View {
    if form == .menuItem {
      MenuItem(semantics: .option, isChecked: isChosen, label: label, action: choose)
    } else {
      Control(role: .option, action: choose) { phase, look in
        if form == .segment {
          segment(phase, look)
        } else if form == .wheel {
          WheelRow(label: label, isChosen: isChosen)
        } else if form == .radio {
          AnyView(look.styles.toggles.radioButton(isOn: isChosen, isHovered: phase.isHovered, in: look))
          label.padding(.leading, look.gap)
        } else {
          label
          Spacer(minLength: 0)
          Mark(kind: isChosen ? .tick : nil).foregroundStyle(.tint)
        }
      }
      .rowTraits { [form, isEnabled] in if form == .row, isEnabled { $0.press = choose } }
    }
  }

  @MainActor
  private func segment(_ phase: ControlPhase, _ look: ControlLook) -> some View {
    label
      .padding(.horizontal, look.styles.pickers.segmentPadding(in: look))
      .frame(maxWidth: .infinity, minHeight: look.scaled(look.metrics.pickers.segmentHeight))
      .background { AnyView(look.styles.pickers.segmentBackground(isChosen: isChosen, isHovered: phase.isHovered)) }
  }
}

/// Whether an option is chosen, or `nil` if there are none yet.
private enum MatchKey: PreferenceKey {
  static let defaultValue: Bool? = nil

  static func reduce(value: inout Bool?, nextValue: () -> Bool?) {
    if value != true { value = nextValue() }
  }
}

extension View {
  /// Reports a selection that is none of the options in this view.
  func checkingTags<Value>(for selection: Value) -> some View {
    backgroundPreferenceValue(MatchKey.self) { isMatched in
      EmptyView().reporting(
        isMatched == false
          ? "A Picker's selection, \(Diagnostic.quoting(selection)), is the tag of none of its views." : nil,
        hint: "Give one of them that value with tag(_:). A tag must be of the type \(Value.self).")
    }
  }
}
