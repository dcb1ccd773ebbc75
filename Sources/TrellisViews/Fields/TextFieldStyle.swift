import TrellisCore

/// A look for fields. Like a view, it may have dynamic properties.
@MainActor @preconcurrency
public protocol TextFieldStyle: DynamicProperty {
  associatedtype _Body: View
  typealias _Label = _TextFieldStyleLabel

  /// Returns the view for a field, which by itself has the next style out, or else is plain.
  @ViewBuilder func _body(configuration: TextField<_Label>) -> _Body
}

/// The label of the field that a style is given.
public typealias _TextFieldStyleLabel = _StyledPart

extension View {
  /// Sets the style of the text fields and secure fields in this view.
  nonisolated public func textFieldStyle<Style: TextFieldStyle>(_ style: Style) -> some View {
    modifier(StyleSetter(styling: TextFieldStyling(style: style)))
  }
}

private struct TextFieldStyling<Style: TextFieldStyle> {
  let style: Style
}

extension TextFieldStyling: Styling {
  func view(for configuration: TextField<_TextFieldStyleLabel>) -> some View {
    style._body(configuration: configuration)
  }
}

extension TextField {
  @MainActor
  fileprivate func face(_ kind: FieldKind) -> some View {
    FieldFace(kind: kind, description: description, label: label)
  }
}

/// A rounded border, except on a phone or in a row of a window's form or list, where there is none.
public struct DefaultTextFieldStyle: TextFieldStyle {
  nonisolated public init() {}

  public func _body(configuration: TextField<_Label>) -> some View { configuration.face(.automatic) }
}

/// The text alone.
public struct PlainTextFieldStyle: TextFieldStyle {
  nonisolated public init() {}

  public func _body(configuration: TextField<_Label>) -> some View { configuration.face(.plain) }
}

/// A border with round corners.
public struct RoundedBorderTextFieldStyle: TextFieldStyle {
  nonisolated public init() {}

  public func _body(configuration: TextField<_Label>) -> some View { configuration.face(.rounded) }
}

/// A border with square corners.
public struct SquareBorderTextFieldStyle: TextFieldStyle {
  nonisolated public init() {}

  public func _body(configuration: TextField<_Label>) -> some View { configuration.face(.square) }
}

extension TextFieldStyle where Self == DefaultTextFieldStyle {
  public static var automatic: Self { Self() }
}

extension TextFieldStyle where Self == PlainTextFieldStyle {
  public static var plain: Self { Self() }
}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
  public static var roundedBorder: Self { Self() }
}

extension TextFieldStyle where Self == SquareBorderTextFieldStyle {
  public static var squareBorder: Self { Self() }
}
