extension View {
  /// Lets the view take the keyboard focus, by Tab or by a click.
  nonisolated public func focusable(_ isFocusable: Bool = true) -> some View {
    modifier(Focusable(isEnabled: isFocusable))
  }

  /// Hides the mark that shows which view in this one has the focus.
  nonisolated public func focusEffectDisabled(_ disabled: Bool = true) -> some View {
    transformEnvironment(\.isFocusEffectEnabled) { $0 = $0 && !disabled }
  }
}

extension EnvironmentValues {
  private enum FocusEffectKey {}
  private enum FocusedKey {}

  /// Whether the nearest control or `focusable` view around this one has the focus.
  public package(set) var isFocused: Bool {
    get { values[FocusedKey.self, default: false] }
    set { values[FocusedKey.self, default: false] = newValue }
  }

  /// Whether the view that has the focus is marked.
  public var isFocusEffectEnabled: Bool {
    get { values[FocusEffectKey.self, default: true] }
    set { values[FocusEffectKey.self, default: true] = newValue }
  }
}

private struct Focusable {
  let isEnabled: Bool
  @State var isFocused: Bool = false
  @Environment(\.isFocusEffectEnabled) var showsFocus: Bool
}

extension Focusable: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.environment(\.isFocused, isFocused && isEnabled)
      .highlighted(isFocused && isEnabled && showsFocus ? .focused : nil)
      .modifier(Interaction(role: .focus(isEnabled: isEnabled), isFocused: $isFocused))
  }
}
