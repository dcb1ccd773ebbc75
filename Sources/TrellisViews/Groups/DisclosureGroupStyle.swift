import Foundation
import TrellisCore

/// A look for disclosure groups. Like a view, it may have dynamic properties.
@MainActor @preconcurrency
public protocol DisclosureGroupStyle: DynamicProperty {
  associatedtype Body: View
  typealias Configuration = DisclosureGroupStyleConfiguration

  /// Returns the view for a configuration.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a style of disclosure groups is given.
public struct DisclosureGroupStyleConfiguration {
  public typealias Label = _StyledPart
  public typealias Content = _StyledPart

  public let label: Label
  public let content: Content
  @Binding public var isExpanded: Bool
}

extension View {
  /// Sets the style of the disclosure groups in this view.
  nonisolated public func disclosureGroupStyle<Style: DisclosureGroupStyle>(_ style: Style) -> some View {
    modifier(StyleSetter(styling: DisclosureGroupStyling(style: style)))
  }
}

private struct DisclosureGroupStyling<Style: DisclosureGroupStyle> {
  let style: Style
}

extension DisclosureGroupStyling: Styling {
  func view(for configuration: Style.Configuration) -> some View { style.makeBody(configuration: configuration) }
}

/// The style of those that are given none.
public struct AutomaticDisclosureGroupStyle: DisclosureGroupStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    DisclosureFace(
      label: configuration.label, content: { configuration.content }, isExpanded: configuration.$isExpanded)
  }
}

extension DisclosureGroupStyle where Self == AutomaticDisclosureGroupStyle {
  public static var automatic: Self { Self() }
}
