import Foundation

extension Text {
  /// A change of case.
  public enum Case: Hashable, Sendable {
    case uppercase, lowercase

    func apply(to string: String, in context: FormatContext) -> String {
      // Only these languages have rules of their own, such as Turkish for the dot on the i.
      guard let language: String = context.languages.first, ["tr", "az", "lt", "el"].contains(language.prefix(2)) else {
        return self == .uppercase ? string.uppercased() : string.lowercased()
      }
      let locale: Locale = Locale(identifier: language)
      return self == .uppercase ? string.uppercased(with: locale) : string.lowercased(with: locale)
    }
  }

  /// Gives every digit the same width.
  public func monospacedDigit() -> Text { styled(TextAttributes(hasMonospacedDigits: true)) }

  /// Adds space between letters, in points.
  public func tracking(_ tracking: CGFloat) -> Text { styled(TextAttributes(tracking: Float(tracking))) }

  /// Adds space between letters, in points.
  public func kerning(_ kerning: CGFloat) -> Text { tracking(kerning) }
}

extension EnvironmentValues {
  /// The case in which text is shown, or `nil` to leave it as it is.
  public var textCase: Text.Case? {
    get { paragraphOptions.textCase }
    set { paragraphOptions.textCase = newValue }
  }
}

extension View {
  /// Sets the case in which the text in this view is shown.
  nonisolated public func textCase(_ textCase: Text.Case?) -> some View {
    environment(\.textCase, textCase)
  }

  /// Gives every digit in this view the same width.
  nonisolated public func monospacedDigit() -> some View {
    modifier(TextAttributes(hasMonospacedDigits: true))
  }

  /// Adds space between the letters in this view, in points.
  nonisolated public func tracking(_ tracking: CGFloat) -> some View {
    modifier(TextAttributes(tracking: Float(tracking)))
  }

  /// Adds space between the letters in this view, in points.
  nonisolated public func kerning(_ kerning: CGFloat) -> some View {
    tracking(kerning)
  }
}
