import TrellisCore

/// A look for groups of controls. Like a view, it may have dynamic properties.
@MainActor @preconcurrency
public protocol ControlGroupStyle: DynamicProperty {
  associatedtype Body: View
  typealias Configuration = ControlGroupStyleConfiguration

  /// Returns the view for a configuration.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a style of groups of controls is given.
public struct ControlGroupStyleConfiguration {
  public typealias Content = _StyledPart
  public typealias Label = _StyledPart

  public let content: Content
  let ownLabel: _StyledPart?

  @MainActor public var label: Label { ownLabel ?? _StyledPart(EmptyView()) }
}

extension View {
  /// Sets the look of the groups of controls in this view.
  nonisolated public func controlGroupStyle<Style: ControlGroupStyle>(_ style: Style) -> some View {
    modifier(StyleSetter(styling: ControlGroupStyling(style: style)))
  }
}

private struct ControlGroupStyling<Style: ControlGroupStyle> {
  let style: Style
}

extension ControlGroupStyling: Styling {
  func view(for configuration: Style.Configuration) -> some View { style.makeBody(configuration: configuration) }
}

/// Side by side.
public struct AutomaticControlGroupStyle: ControlGroupStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    ControlGroupFace(content: configuration.content, label: configuration.ownLabel, isCollapsed: false)
  }
}

extension ControlGroupStyle where Self == AutomaticControlGroupStyle {
  public static var automatic: Self { Self() }
}

/// Side by side.
public struct NavigationControlGroupStyle: ControlGroupStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    ControlGroupFace(content: configuration.content, label: configuration.ownLabel, isCollapsed: false)
  }
}

extension ControlGroupStyle where Self == NavigationControlGroupStyle {
  public static var navigation: Self { Self() }
}

/// Side by side.
public struct PaletteControlGroupStyle: ControlGroupStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    ControlGroupFace(content: configuration.content, label: configuration.ownLabel, isCollapsed: false)
  }
}

extension ControlGroupStyle where Self == PaletteControlGroupStyle {
  public static var palette: Self { Self() }
}

/// In a menu.
public struct MenuControlGroupStyle: ControlGroupStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    ControlGroupFace(content: configuration.content, label: configuration.ownLabel, isCollapsed: true)
  }
}

extension ControlGroupStyle where Self == MenuControlGroupStyle {
  public static var menu: Self { Self() }
}

/// In a menu.
public struct CompactMenuControlGroupStyle: ControlGroupStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    ControlGroupFace(content: configuration.content, label: configuration.ownLabel, isCollapsed: true)
  }
}

extension ControlGroupStyle where Self == CompactMenuControlGroupStyle {
  public static var compactMenu: Self { Self() }
}
