import Foundation
import TrellisCore

/// A look for labelled values. Like a view, it may have dynamic properties.
@MainActor @preconcurrency
public protocol LabeledContentStyle: DynamicProperty {
  associatedtype Body: View
  typealias Configuration = LabeledContentStyleConfiguration

  /// Returns the view for a configuration.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a style of labelled values is given.
public struct LabeledContentStyleConfiguration {
  public typealias Label = _StyledPart
  public typealias Content = _StyledPart

  public let label: Label
  public let content: Content
}

extension View {
  /// Sets the style of the labelled values in this view.
  nonisolated public func labeledContentStyle<Style: LabeledContentStyle>(_ style: Style) -> some View {
    modifier(StyleSetter(styling: LabeledContentStyling(style: style)))
  }
}

private struct LabeledContentStyling<Style: LabeledContentStyle> {
  let style: Style
}

extension LabeledContentStyling: Styling {
  func view(for configuration: Style.Configuration) -> some View { style.makeBody(configuration: configuration) }
}

/// The style of those that are given none.
public struct AutomaticLabeledContentStyle: LabeledContentStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    LabeledContentFace(label: configuration.label, content: configuration.content)
  }
}

extension LabeledContentStyle where Self == AutomaticLabeledContentStyle {
  public static var automatic: Self { Self() }
}
