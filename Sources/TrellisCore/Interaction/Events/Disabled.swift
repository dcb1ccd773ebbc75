extension View {
  /// Stops the view from taking clicks, keys and the focus. A view inside it cannot undo that.
  nonisolated public func disabled(_ disabled: Bool) -> some View {
    modifier(DisablingModifier(isDisabled: disabled))
  }
}

extension EnvironmentValues {
  private enum EnabledKey {}

  /// Whether the view takes input.
  public var isEnabled: Bool {
    get { values[EnabledKey.self, default: true] }
    set { values[EnabledKey.self, default: true] = newValue }
  }
}

private struct DisablingModifier: Equatable {
  let isDisabled: Bool
}

extension DisablingModifier: EnvironmentModifier {
  func apply(to values: inout EnvironmentValues) {
    if isDisabled { values.isEnabled = false }
  }
}
