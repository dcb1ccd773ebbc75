extension Color {
  /// The colour that UIKit or AppKit calls `name`, with or without "Color" at its end.
  package init?(platformName name: String) {
    guard let color: Color = Self.platformColors[name.hasSuffix("Color") ? String(name.dropLast(5)) : name] else {
      return nil
    }
    self = color
  }

  private static let platformColors: [String: Color] = {
    func pair(_ light: Int, _ dark: Int) -> Color {
      Color(
        light: Color(storage: .fixed(ResolvedColor(hex: light))), dark: Color(storage: .fixed(ResolvedColor(hex: dark)))
      )
    }
    let (background, second): (Color, Color) = (Color(system: .background), Color(system: .secondaryBackground))
    let (third, fill): (Color, Color) = (Color(system: .tertiaryBackground), Color(system: .fill))
    let rows: [(names: String, color: Color)] = [
      ("systemRed", .red), ("systemOrange", .orange), ("systemYellow", .yellow), ("systemGreen", .green),
      ("systemMint", .mint), ("systemTeal", .teal), ("systemCyan", .cyan), ("systemBlue link", .blue),
      ("systemIndigo", .indigo), ("systemPurple", .purple), ("systemPink", .pink), ("systemBrown", .brown),
      ("systemGray", .gray), ("systemGray2", pair(0xAEAEB2, 0x636366)), ("systemGray3", pair(0xC7C7CC, 0x48484A)),
      ("systemGray4", pair(0xD1D1D6, 0x404043)), ("systemGray5", third), ("systemGray6", second),
      ("label text controlText headerText selectedText", .primary), ("secondaryLabel", .secondary),
      ("tertiaryLabel placeholderText disabledControlText", Color(system: .placeholder)),
      ("quaternaryLabel", Color(system: .placeholder).opacity(0.6)),
      ("separator grid", Color(system: .separator)), ("opaqueSeparator", pair(0xC6C6C8, 0x404043)),
      ("systemBackground windowBackground controlBackground textBackground", background),
      ("secondarySystemBackground underPageBackground", second),
      ("tertiarySystemBackground control", Color(light: background, dark: third)),
      ("systemGroupedBackground", Color(light: second, dark: background)),
      ("secondarySystemGroupedBackground", Color(light: background, dark: second)),
      ("tertiarySystemGroupedBackground", Color(light: second, dark: third)),
      ("systemFill", fill), ("secondarySystemFill", fill.opacity(0.8)), ("tertiarySystemFill", fill.opacity(0.6)),
      ("quaternarySystemFill", fill.opacity(0.4)), ("unemphasizedSelectedContentBackground selectedControl", third),
      ("tint controlAccent selectedContentBackground keyboardFocusIndicator", .accentColor),
      ("selectedTextBackground", Color.accentColor.opacity(0.3)),
      ("black darkText shadow", .black), ("white highlight", .white), ("lightText", Color.white.opacity(0.6)),
      ("clear", .clear), ("gray", Color(white: 0.5)), ("darkGray", Color(white: 1 / 3)),
      ("lightGray", Color(white: 2 / 3)), ("red", pair(0xFF0000, 0xFF0000)), ("green", pair(0x00FF00, 0x00FF00)),
      ("blue", pair(0x0000FF, 0x0000FF)), ("cyan", pair(0x00FFFF, 0x00FFFF)), ("yellow", pair(0xFFFF00, 0xFFFF00)),
      ("magenta", pair(0xFF00FF, 0xFF00FF)), ("orange", pair(0xFF8000, 0xFF8000)),
      ("purple", pair(0x800080, 0x800080)), ("brown", pair(0x996633, 0x996633)),
    ]
    return Dictionary(
      uniqueKeysWithValues: rows.flatMap { row in row.names.split(separator: " ").map { (String($0), row.color) } })
  }()
}
