import Foundation
import TrellisCore

/// A look for group boxes. Like a view, it may have dynamic properties.
@MainActor @preconcurrency
public protocol GroupBoxStyle: DynamicProperty {
  associatedtype Body: View
  typealias Configuration = GroupBoxStyleConfiguration

  /// Returns the view for a configuration.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a style of group boxes is given.
public struct GroupBoxStyleConfiguration {
  public typealias Label = _StyledPart
  public typealias Content = _StyledPart

  public let label: Label
  public let content: Content
}

extension View {
  /// Sets the style of the group boxes in this view.
  nonisolated public func groupBoxStyle<Style: GroupBoxStyle>(_ style: Style) -> some View {
    modifier(StyleSetter(styling: GroupBoxStyling(style: style)))
  }
}

private struct GroupBoxStyling<Style: GroupBoxStyle> {
  let style: Style
}

extension GroupBoxStyling: Styling {
  func view(for configuration: Style.Configuration) -> some View { style.makeBody(configuration: configuration) }
}

/// The style of those that are given none.
public struct DefaultGroupBoxStyle: GroupBoxStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    GroupBoxFace(label: configuration.label, content: configuration.content)
  }
}

extension GroupBoxStyle where Self == DefaultGroupBoxStyle {
  public static var automatic: Self { Self() }
}
