/// A cell's style, reduced to what a terminal can show.
struct Rendition: Equatable {
  private enum Color: Equatable {
    case basic(Int)
    case indexed(Int)
    case direct(RGB)

    init?(_ color: RGB?, depth: TerminalProfile.ColorDepth) {
      guard let color else { return nil }
      switch depth {
      case .monochrome: return nil
      case .ansi16: self = .basic(color.ansi16Index)
      case .ansi256: self = .indexed(color.ansi256Index)
      case .trueColor: self = .direct(color)
      }
    }

    /// `base` is 30 for a foreground and 40 for a background.
    func parameters(base: Int) -> String {
      switch self {
      case .basic(let index): ";\(index < 8 ? base + index : base + 52 + index)"
      case .indexed(let index): ";\(base + 8);5;\(index)"
      case .direct(let color): ";\(base + 8);2;\(color.red);\(color.green);\(color.blue)"
      }
    }
  }

  private static let codes: [(Cell.Attributes, String)] = [
    (.bold, ";1"), (.dim, ";2"), (.italic, ";3"), (.underline, ";4"), (.reverse, ";7"), (.strikethrough, ";9"),
  ]

  private var foreground: Color?
  private var background: Color?
  private var attributes: Cell.Attributes

  init(_ style: Cell.Style, depth: TerminalProfile.ColorDepth, isText: Bool = true) {
    foreground = Color(style.foreground, depth: depth)
    background = Color(style.background, depth: depth)
    attributes = style.attributes
    guard let under: RGB = style.background else { return }
    // Two colours may share a palette entry, which would hide the text. And a reversed blank shows its foreground,
    // which must match that of the text beside it.
    let isHidden: Bool = isText && foreground == background && style.foreground != under
    if isHidden || (foreground == nil && attributes.contains(.reverse)) {
      foreground = Color(under.contrasting, depth: depth)
    }
  }

  /// The escape sequence that selects this rendition, whatever came before.
  var sequence: String {
    var text: String = "\u{1B}[0"
    for (attribute, code) in Self.codes where attributes.contains(attribute) { text += code }
    if let foreground { text += foreground.parameters(base: 30) }
    if let background { text += background.parameters(base: 40) }
    return text + "m"
  }
}
