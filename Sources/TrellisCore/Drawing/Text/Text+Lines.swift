import Foundation

extension Text {
  /// Underlines the text.
  public func underline(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil) -> Text
  { styled(TextAttributes(isUnderlined: isActive, style: Text.LineStyle(pattern: pattern, color: color))) }

  /// Strikes through the text.
  public func strikethrough(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
    -> Text
  { styled(TextAttributes(isStruckThrough: isActive, style: Text.LineStyle(pattern: pattern, color: color))) }

  /// Raises the text above its baseline.
  public func baselineOffset(_ baselineOffset: CGFloat) -> Text {
    styled(TextAttributes(.init(baselineOffset: baselineOffset)))
  }

  /// Sets the size of the text beside its font.
  public func textScale(_ scale: Text.Scale, isEnabled: Bool = true) -> Text {
    styled(TextAttributes(.init(scale: isEnabled ? scale : nil)))
  }

  /// Sets how wide the letters of the text are set.
  public func fontWidth(_ width: Font.Width?) -> Text { styled(TextAttributes(.init(width: width))) }
}

extension View {
  /// Underlines the text in this view.
  nonisolated public func underline(
    _ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil
  ) -> some View {
    modifier(TextAttributes(isUnderlined: isActive, style: Text.LineStyle(pattern: pattern, color: color)))
  }

  /// Strikes through the text in this view.
  nonisolated public func strikethrough(
    _ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil
  ) -> some View {
    modifier(TextAttributes(isStruckThrough: isActive, style: Text.LineStyle(pattern: pattern, color: color)))
  }

  /// Raises the text in this view above its baseline.
  nonisolated public func baselineOffset(_ baselineOffset: CGFloat) -> some View {
    modifier(TextAttributes(.init(baselineOffset: baselineOffset)))
  }

  /// Sets the size of the text in this view beside its font.
  nonisolated public func textScale(_ scale: Text.Scale, isEnabled: Bool = true) -> some View {
    modifier(TextAttributes(.init(scale: isEnabled ? scale : nil)))
  }

  /// Sets how wide the letters of the text in this view are set.
  nonisolated public func fontWidth(_ width: Font.Width?) -> some View { modifier(TextAttributes(.init(width: width))) }

  /// Accepted, with no meaning here: it only permits letters to be moved together, which never happens.
  nonisolated public func allowsTightening(_ flag: Bool) -> some View { self }
}

extension TextAttributes {
  init(_ values: RareTextAttributes.Values) {
    self.init(rare: RareTextAttributes(values))
  }

  init(isUnderlined: Bool, style: Text.LineStyle) {
    self.init(isUnderlined: isUnderlined, rare: style == .single ? nil : RareTextAttributes(.init(underline: style)))
  }

  init(isStruckThrough: Bool, style: Text.LineStyle) {
    self.init(
      isStruckThrough: isStruckThrough, rare: style == .single ? nil : RareTextAttributes(.init(strikethrough: style)))
  }
}
