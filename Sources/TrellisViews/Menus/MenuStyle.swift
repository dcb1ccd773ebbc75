import TrellisCore

/// A look for the buttons of menus. Like a view, it may have dynamic properties.
@MainActor @preconcurrency
public protocol MenuStyle: DynamicProperty {
  associatedtype Body: View
  typealias Configuration = MenuStyleConfiguration

  /// Returns the view for a menu.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// A menu, for a style to pass to `Menu(_:)`.
public struct MenuStyleConfiguration {
  let label: _StyledPart
  let content: _StyledPart
  let primaryAction: (() -> Void)?

  @MainActor
  fileprivate var button: some View { MenuOpener(label: label, items: content, primaryAction: primaryAction) }
}

extension View {
  /// Sets the style of the menus in this view.
  nonisolated public func menuStyle<Style: MenuStyle>(_ style: Style) -> some View {
    modifier(StyleSetter(styling: MenuStyling(style: style)))
  }

  /// Shows or hides the arrows of the menus in this view.
  nonisolated public func menuIndicator(_ visibility: Visibility) -> some View {
    environment(\.menuIndicatorVisibility, visibility)
  }
}

extension EnvironmentValues {
  private enum IndicatorKey: EnvironmentKey {
    static let defaultValue: Visibility = .automatic
  }

  /// Whether menus show an arrow.
  public var menuIndicatorVisibility: Visibility {
    get { self[IndicatorKey.self] }
    set { self[IndicatorKey.self] = newValue }
  }
}

private struct MenuStyling<Style: MenuStyle> {
  let style: Style
}

extension MenuStyling: Styling {
  func view(for configuration: Style.Configuration) -> some View { style.makeBody(configuration: configuration) }
}

/// The style of a menu that is given none.
public struct DefaultMenuStyle: MenuStyle {
  nonisolated public init() {}
  public func makeBody(configuration: Configuration) -> some View { configuration.button }
}

extension MenuStyle where Self == DefaultMenuStyle {
  public static var automatic: Self { Self() }
}

/// Shows a button in the current button style.
public struct ButtonMenuStyle: MenuStyle {
  nonisolated public init() {}
  public func makeBody(configuration: Configuration) -> some View { configuration.button }
}

extension MenuStyle where Self == ButtonMenuStyle {
  public static var button: Self { Self() }
}

/// Shows a borderless button.
public struct BorderlessButtonMenuStyle: MenuStyle {
  private let hidesIndicator: Bool

  nonisolated public init(showsMenuIndicator: Bool = true) {
    hidesIndicator = !showsMenuIndicator
  }

  public func makeBody(configuration: Configuration) -> some View {
    configuration.button.buttonStyle(.borderless)
      .transformEnvironment(\.menuIndicatorVisibility) { [hidesIndicator] in if hidesIndicator { $0 = .hidden } }
  }
}

extension MenuStyle where Self == BorderlessButtonMenuStyle {
  public static var borderlessButton: Self { Self() }
}

/// A bordered button.
public struct BorderedButtonMenuStyle: MenuStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.button.buttonStyle(.bordered) }
}

extension MenuStyle where Self == BorderedButtonMenuStyle {
  public static var borderedButton: Self { Self() }
}

/// Whether choosing an item closes its menu.
public enum MenuActionDismissBehavior: Sendable {
  case automatic, enabled, disabled
}

extension View {
  /// With `disabled`, a menu stays open when one of the items in this view is chosen.
  nonisolated public func menuActionDismissBehavior(_ behavior: MenuActionDismissBehavior) -> some View {
    environment(\.keepsMenusOpen, behavior == .disabled)
  }
}

extension EnvironmentValues {
  private enum KeepsMenusOpenKey: EnvironmentKey {
    static var defaultValue: Bool { false }
  }

  var keepsMenusOpen: Bool {
    get { self[KeepsMenusOpenKey.self] }
    set { self[KeepsMenusOpenKey.self] = newValue }
  }
}
