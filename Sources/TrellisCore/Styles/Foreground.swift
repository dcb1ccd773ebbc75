extension View {
  /// Sets the style of the text and shapes in this view.
  nonisolated public func foregroundStyle<Style: ShapeStyle>(_ style: Style) -> some View {
    modifier(ForegroundModifier(style: style))
  }

  /// Sets the colour of the text and shapes in this view. `nil` restores the default.
  nonisolated public func foregroundColor(_ color: Color?) -> some View {
    foregroundStyle(color ?? .primary)
  }
}

extension EnvironmentValues {
  private enum ForegroundKey {}

  var foreground: ResolvedColor {
    get { values[ForegroundKey.self, default: Color.primary.resolved(in: palette)] }
    set { values[ForegroundKey.self, default: newValue] = newValue }
  }
}

private struct ForegroundModifier<Style: ShapeStyle> {
  let style: Style
}

extension ForegroundModifier: EnvironmentModifier {
  func apply(to values: inout EnvironmentValues) {
    values.foreground = style.resolvedColor(in: values)
  }
}
