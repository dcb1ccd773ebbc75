import Foundation
import TrellisCore

/// A look for toggles. Like a view, it may have dynamic properties.
@MainActor @preconcurrency
public protocol ToggleStyle: DynamicProperty {
  associatedtype Body: View
  typealias Configuration = ToggleStyleConfiguration

  /// Returns the view for a configuration.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a style of toggles is given.
public struct ToggleStyleConfiguration {
  public typealias Label = _StyledPart

  public let label: Label
  @Binding public var isOn: Bool
  /// Whether it stands for several values, which differ.
  public var isMixed: Bool = false
}

extension View {
  /// Sets the style of the toggles in this view.
  nonisolated public func toggleStyle<Style: ToggleStyle>(_ style: Style) -> some View {
    modifier(StyleSetter(styling: ToggleStyling(style: style)))
  }
}

private struct ToggleStyling<Style: ToggleStyle> {
  let style: Style
}

extension ToggleStyling: Styling {
  func view(for configuration: Style.Configuration) -> some View { style.makeBody(configuration: configuration) }
}

/// The style of those that are given none.
public struct DefaultToggleStyle: ToggleStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    ToggleFace(kind: .automatic, label: configuration.label, isOn: configuration.$isOn, isMixed: configuration.isMixed)
  }
}

extension ToggleStyle where Self == DefaultToggleStyle {
  public static var automatic: Self { Self() }
}

/// Shows a box with a tick, and then the label.
public struct CheckboxToggleStyle: ToggleStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    ToggleFace(kind: .checkbox, label: configuration.label, isOn: configuration.$isOn, isMixed: configuration.isMixed)
  }
}

extension ToggleStyle where Self == CheckboxToggleStyle {
  public static var checkbox: Self { Self() }
}

/// Shows the label, and then a switch.
public struct SwitchToggleStyle: ToggleStyle {
  private let tint: Color?

  nonisolated public init() { tint = nil }
  /// The older way to set the tint.
  nonisolated public init(tint: Color) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    ToggleFace(kind: .`switch`, label: configuration.label, isOn: configuration.$isOn, isMixed: configuration.isMixed)
      .tint(ifAny: tint)
  }
}

extension ToggleStyle where Self == SwitchToggleStyle {
  public static var `switch`: Self { Self() }
}

/// Shows a button that is tinted while it is on.
public struct ButtonToggleStyle: ToggleStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    ToggleFace(kind: .button, label: configuration.label, isOn: configuration.$isOn, isMixed: configuration.isMixed)
  }
}

extension ToggleStyle where Self == ButtonToggleStyle {
  public static var button: Self { Self() }
}
