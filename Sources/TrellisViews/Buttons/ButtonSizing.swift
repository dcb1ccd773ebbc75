import TrellisCore

/// Whether a button is as wide as its label, or as its place.
public enum ButtonSizing: Hashable, Sendable {
  case automatic, fitted, flexible
}

extension View {
  /// With `flexible`, the bordered buttons in this view take the width that they are offered.
  nonisolated public func buttonSizing(_ sizing: ButtonSizing) -> some View { environment(\.buttonSizing, sizing) }
}

extension EnvironmentValues {
  private enum ButtonSizingKey: EnvironmentKey {
    static var defaultValue: ButtonSizing { .automatic }
  }

  /// What `buttonSizing` has set.
  public var buttonSizing: ButtonSizing {
    get { self[ButtonSizingKey.self] }
    set { self[ButtonSizingKey.self] = newValue }
  }
}
