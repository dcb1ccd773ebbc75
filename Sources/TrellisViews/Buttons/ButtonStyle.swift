import TrellisCore

/// A look for buttons that keeps their usual behaviour. Like a view, it may have dynamic properties.
@MainActor @preconcurrency
public protocol ButtonStyle: DynamicProperty {
  associatedtype Body: View
  typealias Configuration = ButtonStyleConfiguration

  /// Returns the view for a button.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts and the state of a button.
public struct ButtonStyleConfiguration {
  public typealias Label = _StyledPart

  public let role: ButtonRole?
  public let label: Label
  public let isPressed: Bool
}

/// A look for buttons that also decides what sets them off. Like a view, it may have dynamic properties.
@MainActor @preconcurrency
public protocol PrimitiveButtonStyle: DynamicProperty {
  associatedtype Body: View
  typealias Configuration = PrimitiveButtonStyleConfiguration

  /// Returns the view for a button.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts and the action of a button.
public struct PrimitiveButtonStyleConfiguration {
  public typealias Label = _StyledPart

  public let role: ButtonRole?
  public let label: Label
  let action: @MainActor () -> Void

  /// Performs the button's action.
  @MainActor @preconcurrency
  public func trigger() {
    action()
  }
}

extension View {
  /// Sets the look of the buttons in this view.
  nonisolated public func buttonStyle<Style: ButtonStyle>(_ style: Style) -> some View {
    modifier(StyleSetter(styling: ButtonStyling(style: style)))
  }

  /// Sets the look and the behaviour of the buttons in this view.
  nonisolated public func buttonStyle<Style: PrimitiveButtonStyle>(_ style: Style) -> some View {
    modifier(StyleSetter(styling: PrimitiveButtonStyling(style: style)))
  }
}

private struct PrimitiveButtonStyling<Style: PrimitiveButtonStyle> {
  let style: Style
}

extension PrimitiveButtonStyling: Styling {
  func view(for configuration: Style.Configuration) -> some View { style.makeBody(configuration: configuration) }
}

private struct ButtonStyling<Style: ButtonStyle> {
  let style: Style
}

extension ButtonStyling: Styling {
  func view(for button: PrimitiveButtonStyleConfiguration) -> some View {
    Control(role: .button, isMarked: false, action: button.action) { phase, _ in
      style.makeBody(
        configuration: ButtonStyleConfiguration(role: button.role, label: button.label, isPressed: phase.isPressed))
    }
  }
}
