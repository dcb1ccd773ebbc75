import TrellisCore

/// A way to show a label's title and icon. Like a view, it may have dynamic properties.
@MainActor @preconcurrency
public protocol LabelStyle: DynamicProperty {
  associatedtype Body: View
  typealias Configuration = LabelStyleConfiguration

  /// Returns the view for a label.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts of a label.
public struct LabelStyleConfiguration {
  /// A label's title.
  public struct Title: View, BuiltInView {
    fileprivate let view: AnyView
    /// The title, if it is only text.
    fileprivate let text: Text?

    public var body: some View { view }
  }

  /// A label's icon.
  public struct Icon: View, BuiltInView {
    fileprivate let view: AnyView

    public var body: some View { view }
  }

  public let title: Title
  public let icon: Icon

  @MainActor
  init(title: some View, icon: some View) {
    self.title = title as? Title ?? Title(view: AnyView(title), text: title as? Text)
    self.icon = icon as? Icon ?? Icon(view: AnyView(icon))
  }
}

extension View {
  /// Sets the style of the labels in this view.
  nonisolated public func labelStyle<Style: LabelStyle>(_ style: Style) -> some View {
    modifier(StyleSetter(styling: LabelStyling(style: style)))
  }
}

/// Shows the icon and then the title.
public struct TitleAndIconLabelStyle: LabelStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    TitleAndIcon(title: configuration.title, icon: configuration.icon)
  }
}

/// The style of a label that is given none.
public struct DefaultLabelStyle: LabelStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    TitleAndIconLabelStyle().makeBody(configuration: configuration)
  }
}

/// Shows only the icon, which the title still names.
public struct IconOnlyLabelStyle: LabelStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    if let title: Text = configuration.title.text {
      configuration.icon.accessibilityLabel(title)
    } else {
      configuration.icon
    }
  }
}

/// Shows only the title.
public struct TitleOnlyLabelStyle: LabelStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.title }
}

extension LabelStyle where Self == DefaultLabelStyle {
  public static var automatic: Self { Self() }
}

extension LabelStyle where Self == TitleAndIconLabelStyle {
  public static var titleAndIcon: Self { Self() }
}

extension LabelStyle where Self == IconOnlyLabelStyle {
  public static var iconOnly: Self { Self() }
}

extension LabelStyle where Self == TitleOnlyLabelStyle {
  public static var titleOnly: Self { Self() }
}

private struct LabelStyling<Style: LabelStyle> {
  let style: Style
}

extension LabelStyling: Styling {
  func view(for configuration: Style.Configuration) -> some View { style.makeBody(configuration: configuration) }
}
