import TrellisCore

/// A look for forms. Like a view, it may have dynamic properties.
@MainActor @preconcurrency
public protocol FormStyle: DynamicProperty {
  associatedtype Body: View
  typealias Configuration = FormStyleConfiguration

  /// Returns the view for a configuration.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a style of forms is given.
public struct FormStyleConfiguration {
  public typealias Content = _StyledPart

  public let content: Content
}

extension View {
  /// Sets the style of the forms in this view.
  nonisolated public func formStyle<Style: FormStyle>(_ style: Style) -> some View {
    modifier(StyleSetter(styling: FormStyling(style: style)))
  }
}

private struct FormStyling<Style: FormStyle> {
  let style: Style
}

extension FormStyling: Styling {
  nonisolated static var isStandard: Bool {
    Style.self == AutomaticFormStyle.self
  }

  func view(for configuration: Style.Configuration) -> some View { style.makeBody(configuration: configuration) }
}

/// The style of a form that is given none, which is `columns` on a desktop and `grouped` elsewhere.
public struct AutomaticFormStyle: FormStyle {
  nonisolated public init() {}
  public func makeBody(configuration: Configuration) -> some View { AutomaticForm(content: configuration.content) }
}

extension FormStyle where Self == AutomaticFormStyle {
  public static var automatic: Self { Self() }
}

/// Scrolling cards, one for each section, with labels at one edge and controls at the other.
public struct GroupedFormStyle: FormStyle {
  nonisolated public init() {}
  public func makeBody(configuration: Configuration) -> some View { GroupedForm(content: configuration.content) }
}

extension FormStyle where Self == GroupedFormStyle {
  public static var grouped: Self { Self() }
}

/// A column of labels beside a column of controls, with no scrolling.
public struct ColumnsFormStyle: FormStyle {
  nonisolated public init() {}
  public func makeBody(configuration: Configuration) -> some View { ColumnsForm(content: configuration.content) }
}

extension FormStyle where Self == ColumnsFormStyle {
  public static var columns: Self { Self() }
}
