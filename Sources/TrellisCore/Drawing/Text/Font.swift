import Foundation

/// A size and style of type.
public struct Font: Hashable, Sendable {
  /// The purposes that have a standard font.
  public enum TextStyle: Hashable, CaseIterable, Sendable {
    case largeTitle, title, title2, title3, headline, subheadline, body, callout, footnote, caption, caption2

    fileprivate var size: CGFloat {
      switch self {
      case .largeTitle: 26
      case .title: 22
      case .title2: 17
      case .title3: 15
      case .headline, .body: 13
      case .callout: 12
      case .subheadline: 11
      case .footnote, .caption, .caption2: 10
      }
    }

    fileprivate var sizeOnPhone: CGFloat {
      switch self {
      case .largeTitle: 34
      case .title: 28
      case .title2: 22
      case .title3: 20
      case .headline, .body: 17
      case .callout: 16
      case .subheadline: 15
      case .footnote: 13
      case .caption: 12
      case .caption2: 11
      }
    }
  }

  /// How heavy the strokes are.
  public struct Weight: Hashable, Sendable {
    package let value: Int

    public static let ultraLight: Weight = Weight(value: 100)
    public static let thin: Weight = Weight(value: 200)
    public static let light: Weight = Weight(value: 300)
    public static let regular: Weight = Weight(value: 400)
    public static let medium: Weight = Weight(value: 500)
    public static let semibold: Weight = Weight(value: 600)
    public static let bold: Weight = Weight(value: 700)
    public static let heavy: Weight = Weight(value: 800)
    public static let black: Weight = Weight(value: 900)
  }

  /// The family of letterforms.
  public enum Design: Hashable, Sendable {
    case `default`, serif, rounded, monospaced

    var resolved: ResolvedFont.Design {
      switch self {
      case .default: .standard
      case .serif: .serif
      case .rounded: .rounded
      case .monospaced: .monospaced
      }
    }
  }

  package private(set) var resolved: ResolvedFont
  /// What it was made for, if the theme decides its size.
  private var style: TextStyle? = nil
  /// Whether the theme decides its weight too.
  private var hasHeadlineWeight: Bool = false
  private var followsTextScale: Bool = false
  /// In hundredths.
  private(set) var width: Int8 = 0
  private(set) var smallCapitals: SmallCapitals = []

  private init(_ resolved: ResolvedFont) {
    self.resolved = resolved
  }

  public static let largeTitle: Font = .system(.largeTitle)
  public static let title: Font = .system(.title)
  public static let title2: Font = .system(.title2)
  public static let title3: Font = .system(.title3)
  public static let headline: Font = .system(.headline)
  public static let subheadline: Font = .system(.subheadline)
  public static let body: Font = .system(.body)
  public static let callout: Font = .system(.callout)
  public static let footnote: Font = .system(.footnote)
  public static let caption: Font = .system(.caption)
  public static let caption2: Font = .system(.caption2)

  /// Returns the system font for a purpose.
  public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
    var font: Font = system(size: style.size, weight: weight ?? (style == .headline ? .bold : .regular), design: design)
    (font.style, font.hasHeadlineWeight) = (style, style == .headline && weight == nil)
    return font
  }

  /// Returns the system font at a size in points.
  public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
    Font(ResolvedFont(size: size, weight: (weight ?? .regular).value, design: (design ?? .default).resolved))
  }

  /// Returns a font that is installed or lies among the app's resources, by its family, full or PostScript name.
  /// An empty name asks for the system font.
  public static func custom(_ name: String, size: CGFloat) -> Font {
    var font: Font = custom(name, fixedSize: size)
    font.followsTextScale = true
    return font
  }

  /// Returns a named font. All styles grow alike with the user's size of text, so the style changes nothing.
  public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle) -> Font {
    custom(name, size: size)
  }

  /// Returns a named font that does not follow the user's size of text.
  public static func custom(_ name: String, fixedSize: CGFloat) -> Font {
    system(size: fixedSize).changing { $0.name = name.isEmpty ? nil : name }
  }

  /// Returns this font at another weight.
  public func weight(_ weight: Weight) -> Font {
    var font: Font = changing { $0.weight = weight.value }
    font.hasHeadlineWeight = false
    return font
  }

  /// Returns this font at another width.
  public func width(_ width: Width) -> Font {
    var font: Font = self
    font.width = abs(width.value) <= 1 ? Int8((width.value * 100).rounded()) : 0
    return font
  }

  /// Returns this font in bold.
  public func bold() -> Font {
    weight(.bold)
  }

  /// Returns this font in italics.
  public func italic() -> Font {
    changing { $0.isItalic = true }
  }

  /// Returns this font with every character the same width.
  public func monospaced() -> Font {
    changing { ($0.design, $0.name) = (.monospaced, nil) }
  }

  /// Returns this font with every digit the same width.
  public func monospacedDigit() -> Font {
    changing { $0.hasMonospacedDigits = true }
  }

  /// Returns this font with every letter a small capital.
  public func smallCaps() -> Font { lowercaseSmallCaps().uppercaseSmallCaps() }

  /// Returns this font with small capitals for its lower-case letters.
  public func lowercaseSmallCaps() -> Font { adding(.lowercase) }

  /// Returns this font with small capitals for its upper-case letters.
  public func uppercaseSmallCaps() -> Font { adding(.uppercase) }

  private func adding(_ letters: SmallCapitals) -> Font {
    var font: Font = self
    font.smallCapitals.formUnion(letters)
    return font
  }

  package func resolved(isOnPhone: Bool, scale: Float) -> ResolvedFont {
    var font: ResolvedFont = resolved
    if isOnPhone, let style { font.size = style.sizeOnPhone }
    if isOnPhone, hasHeadlineWeight { font.weight = Weight.semibold.value }
    if scale != 1, style != nil || followsTextScale { font.size *= CGFloat(scale) }
    return font
  }

  package func sized(_ size: (CGFloat) -> CGFloat) -> Font {
    var font: Font = changing { $0.size = size($0.size) }
    font.style = nil
    return font
  }

  package func changing(_ change: (inout ResolvedFont) -> Void) -> Font {
    var font: Font = self
    change(&font.resolved)
    return font
  }
}
