import Foundation

extension Text {
  /// Creates text that shows a string with its fonts, colours and lines.
  @_disfavoredOverload
  public init(_ attributedContent: AttributedString) {
    self.init(
      parts: attributedContent.runs.map { run in
        let emphasis: Emphasis.Value? = run[Emphasis.self]
        let color: Color? = run.foregroundColor ?? (run.link != nil ? .accentColor : nil)
        let rare: RareTextAttributes.Values = .init(
          underline: run.underlineStyle, strikethrough: run.strikethroughStyle, baselineOffset: run.baselineOffset,
          link: run.link)
        return Text(verbatim: String(attributedContent.characters[run.range])).styled(
          TextAttributes(
            font: run.font.map { .some($0) }, isBold: emphasis?.isBold, isItalic: emphasis?.isItalic,
            design: emphasis?.design,
            isUnderlined: run.underlineStyle.map { _ in true },
            isStruckThrough: run.strikethroughStyle == nil ? emphasis?.isStruckThrough : true,
            tracking: (run.tracking ?? run.kern).map { Float($0) }, foreground: color.map(AnyShapeStyle.init),
            rare: rare == .init() ? nil : RareTextAttributes(rare)))
      })
  }
}

extension LocalizedStringKey.StringInterpolation {
  /// Inserts a string, which keeps its attributes.
  public mutating func appendInterpolation(_ attributedString: AttributedString) {
    appendInterpolation(Text(attributedString))
  }
}

/// What Markdown said of a run.
private enum Emphasis: AttributedStringKey {
  struct Value: Hashable {
    let isBold: Bool?
    let isItalic: Bool?
    let isStruckThrough: Bool?
    let design: Font.Design?
  }

  static let name: String = "Trellis.emphasis"
}

extension AttributedString {
  /// How Markdown is read.
  public struct MarkdownParsingOptions: Sendable {
    /// Only inline Markdown is ever read, and white space is always kept.
    public enum InterpretedSyntax: Sendable {
      case inlineOnly, inlineOnlyPreservingWhitespace
    }

    public init(interpretedSyntax: InterpretedSyntax = .inlineOnlyPreservingWhitespace) {}
  }

  /// Creates a string from inline Markdown, as `Text` reads it. It never throws here.
  public init(markdown: String, options: MarkdownParsingOptions = MarkdownParsingOptions()) throws {
    self.init()
    TextTemplate.text(for: markdown).forEachPart(inheriting: TextAttributes(), in: .plain) { string, style in
      var part: AttributedString = AttributedString(string)
      part[Emphasis.self] = Emphasis.Value(
        isBold: style.isBold, isItalic: style.isItalic, isStruckThrough: style.isStruckThrough, design: style.design)
      part.link = style.rare?.values.link
      self += part
    }
  }
}
