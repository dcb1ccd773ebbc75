import TrellisCore

/// The older form of `Menu`.
public struct MenuButton<Label: View, Content: View> {
  private let label: Label
  private let content: Content

  /// Creates a menu with any view as its label.
  public init(label: Label, @ViewBuilder content: () -> Content) {
    self.label = label
    self.content = content()
  }
}

extension MenuButton where Label == Text {
  /// Creates a menu, with a localized title.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(label: Text(titleKey), content: content)
  }

  /// Creates a menu, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.init(label: Text(title), content: content)
  }
}

extension MenuButton: View, BuiltInView {
  public var body: some View { Menu(content: { content }, label: { label }) }
}

/// The older form of `MenuStyle`.
public protocol MenuButtonStyle {
  var _isBordered: Bool { get }
  var _hasIndicator: Bool { get }
}

extension View {
  /// The older spelling of `menuStyle`.
  @ViewBuilder
  public func menuButtonStyle(_ style: some MenuButtonStyle) -> some View {
    if style._isBordered {
      menuStyle(.borderedButton)
    } else {
      menuStyle(BorderlessButtonMenuStyle(showsMenuIndicator: style._hasIndicator))
    }
  }
}

/// A bordered button with an arrow.
public struct DefaultMenuButtonStyle: MenuButtonStyle {
  public init() {}

  public var _isBordered: Bool { true }
  public var _hasIndicator: Bool { true }
}

/// A bordered button with an arrow.
public struct PullDownMenuButtonStyle: MenuButtonStyle {
  public init() {}

  public var _isBordered: Bool { true }
  public var _hasIndicator: Bool { true }
}

/// A label with an arrow.
public struct BorderlessPullDownMenuButtonStyle: MenuButtonStyle {
  public init() {}

  public var _isBordered: Bool { false }
  public var _hasIndicator: Bool { true }
}

/// A label alone.
public struct BorderlessButtonMenuButtonStyle: MenuButtonStyle {
  public init() {}

  public var _isBordered: Bool { false }
  public var _hasIndicator: Bool { false }
}
