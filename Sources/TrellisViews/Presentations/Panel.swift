import Foundation
import TrellisCore

/// The card on which a menu, a popover or a dialog lies.
struct Panel {
  var cornerRadius: CGFloat = 10
  var fill: AnyView? = nil
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.colorScheme) var scheme: ColorScheme
}

extension Panel: ViewModifier, BuiltInView {
  func body(content: Content) -> some View { AnyView(look.styles.panels.panel(self, around: content)) }
}

/// What lies between the window and something modal.
struct Dimming: View, BuiltInView {
  @Environment(\.controlLook) private var look: ControlLook

  var body: some View { Rectangle().fill(look.metrics.presentations.dimming) }
}

/// Frees what is presented from the look and the containers of the view that presents it.
private struct PresentedEnvironment {
  /// `nil` for a menu, whose actions dismiss what the menu is in.
  let isPresented: Binding<Bool>?
}

extension PresentedEnvironment: EnvironmentModifier {
  func apply(to values: inout EnvironmentValues) {
    values.resetText()
    values.removeContainerStyles()
    (values.isInRow, values.isInColumns, values.hidesLabels, values.controlSize) = (false, false, false, .regular)
    (values.keyboardShortcut, values.menu, values.isFocusEffectEnabled) = (nil, nil, true)
    if values.listOptions.kind == .sidebar { values.listOptions.kind = .automatic }
    values.header = nil
    guard let isPresented else { return }
    values.sidebarToggleRemovals = nil
    values.submission.suggester = nil
    values.editorOptions.finding = nil
    values.tabViewExtras = TabViewExtras()
    (values.presence, values.navigator, values.chrome) = (.flag(isPresented), nil, ChromeLink())
    (values.columnChoices, values.columnSelections, values.tabBarWishes, values.adaptation) = (0, nil, nil, nil)
    // A control that is disabled while it presents must not leave the user with no way out.
    values.isEnabled = true
  }
}

extension View {
  /// Marks the root of a sheet, a popover, an alert or a menu.
  func presented(while isPresented: Binding<Bool>?) -> some View {
    accessibilityElement(children: .contain).semanticsStates(isPresented == nil ? .isMenu : [], traits: .isModal)
      .modifier(PresentedEnvironment(isPresented: isPresented))
  }

  /// Calls `action` for a shortcut, with no control on show.
  func onShortcut(_ shortcut: KeyboardShortcut?, perform action: @escaping @MainActor () -> Void) -> some View {
    background {
      EmptyBox().control(isPressed: .constant(false), isFocused: .constant(false), drag: nil) { action() }
        .hidden().keyboardShortcut(shortcut)
    }
  }

  /// Calls `action` for Escape, while the focus is in the view.
  public func onExitCommand(perform action: (() -> Void)?) -> some View {
    onKeyPress(.escape) { action?() == nil ? .ignored : .handled }
  }
}

/// A member of no size, to carry modifiers.
struct EmptyBox: View, BuiltInView {
  var body: some View { Color.clear.frame(width: 0, height: 0) }
}
