/// All that a colour needs from the environment.
package struct Palette: Hashable, Sendable {
  package var scheme: ColorScheme = .light
  var isPhone: Bool = false
  /// In a phone's sheet, each dark background is a step lighter, so that the sheet shows against the window.
  var isRaised: Bool = false
  package var hasHighContrast: Bool = false
  /// The desktop's accent colour as red, green and blue from the top byte down, for an app with none of its own.
  package var systemAccent: Int32? = nil
  /// What `Color.accentColor` stands for. It is never itself the accent colour.
  var accent: Color = Color(system: .appAccent)
}

extension Palette {
  /// For a colour that is used outside any view.
  package static func standard(_ scheme: ColorScheme) -> Palette { Palette(scheme: scheme) }
}

extension EnvironmentValues {
  package var palette: Palette {
    get { values[Palette.self, default: Palette()] }
    set { values[Palette.self, default: Palette()] = newValue }
  }

  /// Whether the view is in a phone's sheet.
  package var isRaised: Bool {
    get { palette.isRaised }
    set { palette.isRaised = newValue }
  }

  /// Whether a view further out has set the foreground style.
  package var hasForegroundStyle: Bool { inheritedStyles[.foreground] != nil }
  /// Whether a view further out has set the tint.
  package var hasTint: Bool { inheritedStyles[.tint] != nil }
}

/// A colour whose look depends on the palette.
enum SystemColor: Hashable, Sendable {
  case red, orange, yellow, green, mint, teal, cyan, blue, indigo, purple, pink, brown, gray
  case accent, primary, secondary, separator, placeholder, fill
  case background, secondaryBackground, tertiaryBackground
  /// The `AccentColor` of the app's asset catalog, or else the desktop's, or else blue.
  case appAccent
  /// The number of a `ColorPair`.
  case pair(Int32)

  private static let darkLayersOnPhone: [Int] = [0x000000, 0x1C1C1E, 0x2C2C2E, 0x3A3A3C]

  func resolved(in palette: Palette) -> ResolvedColor {
    let isDark: Bool = palette.scheme == .dark
    func hue(_ light: Int, _ dark: Int, role: ResolvedColor.Role = .literal) -> ResolvedColor {
      ResolvedColor(hex: isDark ? dark : light, role: role)
    }
    func ink(_ light: Float, _ dark: Float, role: ResolvedColor.Role = .secondary) -> ResolvedColor {
      hue(0x000000, 0xFFFFFF, role: role).opacity(isDark ? dark : light)
    }
    func layer(_ light: Int, level: Int, role: ResolvedColor.Role = .literal) -> ResolvedColor {
      hue(light, Self.darkLayersOnPhone[level + (palette.isRaised ? 1 : 0)], role: role)
    }
    return switch self {
    case .secondary where palette.hasHighContrast: ink(0.85, 0.85)
    case .separator where palette.hasHighContrast, .placeholder where palette.hasHighContrast: ink(0.55, 0.6)
    case .fill where palette.hasHighContrast: ink(0.22, 0.3)
    case .secondary where palette.isPhone: hue(0x3C3C43, 0xEBEBF5, role: .secondary).opacity(0.6)
    case .separator where palette.isPhone: ink(0.13, 0.18)
    case .fill where palette.isPhone: hue(0x787880, 0x787880, role: .secondary).opacity(isDark ? 0.36 : 0.2)
    case .background where palette.isPhone: layer(0xFFFFFF, level: 0, role: .background)
    case .secondaryBackground where palette.isPhone: layer(0xF2F2F7, level: 1)
    case .tertiaryBackground where palette.isPhone: layer(0xE5E5EA, level: 2)
    case .red: hue(0xFF3B30, 0xFF453A)
    case .orange: hue(0xFF9500, 0xFF9F0A)
    case .yellow: hue(0xFFCC00, 0xFFD60A)
    case .green: hue(0x34C759, 0x30D158)
    case .mint: hue(0x00C7BE, 0x63E6E2)
    case .teal: hue(0x30B0C7, 0x40C8E0)
    case .cyan: hue(0x32ADE6, 0x64D2FF)
    case .blue: hue(0x007AFF, 0x0A84FF)
    case .indigo: hue(0x5856D6, 0x5E5CE6)
    case .purple: hue(0xAF52DE, 0xBF5AF2)
    case .pink: hue(0xFF2D55, 0xFF375F)
    case .brown: hue(0xA2845E, 0xAC8E68)
    case .gray: hue(0x8E8E93, 0x98989D)
    // An accent colour may be made from the one further out, so these two must not lead back to themselves.
    case .accent: palette.accent.resolved(in: Palette(scheme: palette.scheme, systemAccent: palette.systemAccent))
    // An empty colour set reads as blue.
    case .appAccent where palette.systemAccent != nil && AssetCatalog.accent ?? .blue == .blue:
      ResolvedColor(hex: Int(palette.systemAccent ?? 0), role: .literal)
    case .appAccent: (AssetCatalog.accent ?? .blue).resolved(in: Palette(scheme: palette.scheme, accent: .blue))
    case .pair(let number): ColorPair.color(number: number, in: palette.scheme).resolved(in: palette)
    case .primary: ink(1, 1, role: .primary)
    case .secondary: ink(0.6, 0.6)
    case .separator: ink(0.1, 0.14)
    case .placeholder: ink(0.3, 0.3)
    case .fill: ink(0.1, 0.14)
    case .background: hue(0xFFFFFF, 0x1E1E1E, role: .background)
    case .secondaryBackground: hue(0xF2F2F5, 0x2B2B2D)
    case .tertiaryBackground: hue(0xE5E5EA, 0x39393C)
    }
  }
}
