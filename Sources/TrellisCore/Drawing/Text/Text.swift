import Foundation

/// One or more lines of text, which wrap to the width that they are offered.
public struct Text: Equatable, Sendable {
  enum Storage: Sendable {
    case string(String)
    /// A string all of whose digits belong to numbers from 0 to 999.
    case digits(String)
    case deferred(AnyDeferredString)
    case group(TextGroup)
  }

  let storage: Storage

  init(storage: Storage) {
    self.storage = storage
  }

  init(parts: [Text], attributes: TextAttributes? = nil, source: TranslatableText? = nil) {
    storage = .group(TextGroup(parts: parts, attributes: attributes, source: source))
  }

  /// Creates text that shows a string as it is.
  public init(verbatim content: String) {
    storage = .string(content)
  }

  /// Creates text that shows a stored string as it is.
  @_disfavoredOverload
  public init<Content: StringProtocol>(_ content: Content) {
    storage = .string(String(content))
  }

  /// Creates text that shows the translation of `key` from a bundle's strings table, or else the key itself,
  /// styled by any Markdown in it.
  public init(_ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil)
  {
    self = key.text(in: StringsTable.named(tableName, in: bundle))
  }

  /// Joins two texts, each keeping its own style.
  public static func + (lhs: Text, rhs: Text) -> Text {
    Text(parts: [lhs, rhs])
  }

  public static func == (lhs: Text, rhs: Text) -> Bool {
    switch (lhs.storage, rhs.storage) {
    case (.string(let first), .string(let second)), (.digits(let first), .digits(let second)): first == second
    case (.deferred(let first), .deferred(let second)): first == second
    case (.group(let first), .group(let second)): first.isEqual(to: second)
    default: false
    }
  }

  /// The characters, without their styles, in the user's locale.
  package var string: String { string(in: ProcessLocale.standard) }

  /// The characters, without their styles.
  package func string(in context: @autoclosure () -> FormatContext) -> String {
    var string: String = ""
    forEachPart(inheriting: TextAttributes(), in: context()) { part, attributes in
      if attributes.image == nil {
        string += attributes.rare?.values.date?.reading(at: Date(), in: context()).string ?? part
      }
    }
    return string
  }

  /// Visits the strings in order. A loop, since text joined piece by piece nests as deep as it is long.
  ///
  /// `context` is evaluated only for text that has values or a table of translations.
  func forEachPart(
    inheriting attributes: TextAttributes, in context: @autoclosure () -> FormatContext,
    _ visit: (String, TextAttributes) -> Void
  ) {
    var waiting: [(Text, TextAttributes)] = []
    var next: (Text, TextAttributes)? = (self, attributes)
    while let (text, attributes) = next ?? waiting.popLast() {
      next = nil
      switch text.storage {
      case .string(let string): visit(string, attributes)
      case .digits(let string): visit(context().localizingDigits(in: string), attributes)
      case .deferred(let deferred): visit(deferred.base.string(in: context()), attributes)
      case .group(let group):
        let inner: TextAttributes = group.attributes?.inheriting(from: attributes) ?? attributes
        if let source: TranslatableText = group.source, !context().isStandard {
          next = (source.text(in: context().languages), inner)
          continue
        }
        next = group.parts.first.map { ($0, inner) }
        for part: Text in group.parts.dropFirst().reversed() { waiting.append((part, inner)) }
      }
    }
  }
}

extension Text {
  /// Sets the font. `nil` restores the default.
  public func font(_ font: Font?) -> Text { styled(TextAttributes(font: .some(font))) }

  /// Sets the weight.
  public func fontWeight(_ weight: Font.Weight?) -> Text { styled(TextAttributes(weight: weight)) }

  /// Sets the design.
  public func fontDesign(_ design: Font.Design?) -> Text { styled(TextAttributes(design: design)) }

  /// Makes the text bold.
  public func bold() -> Text { bold(true) }

  /// Makes the text bold, or not.
  public func bold(_ isActive: Bool) -> Text { styled(TextAttributes(isBold: isActive)) }

  /// Makes the text italic.
  public func italic() -> Text { italic(true) }

  /// Makes the text italic, or not.
  public func italic(_ isActive: Bool) -> Text { styled(TextAttributes(isItalic: isActive)) }

  /// Gives every character the same width.
  public func monospaced(_ isActive: Bool = true) -> Text { fontDesign(isActive ? .monospaced : nil) }

  /// Sets the colour. With `nil`, it is inherited.
  public func foregroundColor(_ color: Color?) -> Text {
    styled(TextAttributes(foreground: color.map(AnyShapeStyle.init)))
  }

  /// Sets the style with which the text is painted.
  public func foregroundStyle<Style: ShapeStyle>(_ style: Style) -> Text {
    styled(TextAttributes(foreground: AnyShapeStyle(style)))
  }

  func styled(_ attributes: TextAttributes) -> Text {
    guard case .group(let group) = storage else { return Text(parts: [self], attributes: attributes) }
    return Text(
      parts: group.parts, attributes: group.attributes?.inheriting(from: attributes) ?? attributes, source: group.source
    )
  }
}
