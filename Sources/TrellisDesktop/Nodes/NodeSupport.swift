import TrellisCore

/// What the loaded GTK draws as Cairo does. The tests pass on 4.8, 4.12, 4.14, 4.20 and 4.22.
enum NodeSupport {
  private static let version: UInt32 = GSK.minorVersion()

  static let hasMasks: Bool = version >= 14
  /// Older versions fade the parts of a container separately, if they are nested in a certain way.
  static let fadesGroups: Bool = version >= 14
  /// Older versions leave a straight edge hard even if it falls inside a pixel.
  static let smoothsEdges: Bool = version >= 14
  /// Older versions put each glyph on a whole pixel, which spaces small text unevenly.
  static let hasGlyphs: Bool = version >= 20 && GSK.cairoVersion() >= 11800
  /// Older versions take six stops at most, and some mix colours apart from their opacity.
  static let hasAllGradients: Bool = version >= 22

  /// The radius of a blur node for each pixel of standard deviation, as measured.
  static let blurRadius: Double = 2.25
  /// Likewise for the shadow of a box.
  static let shadowRadius: Double = version >= 14 ? 2 : blurRadius
  /// In pixels. GSK reads every pixel within a blur's reach, where the painter would shrink the picture first.
  static let largestDeviation: Double = 64

  /// `nil` where GSK has no such mode, or gets it wrong for translucent colours.
  static func blendMode(_ mode: BlendMode) -> Int32? {
    guard version >= 22 else { return nil }
    return switch mode {
    case .multiply, .plusDarker: GSK.blendMultiply
    case .screen: GSK.blendScreen
    case .overlay: GSK.blendOverlay
    case .darken: GSK.blendDarken
    case .lighten: GSK.blendLighten
    case .colorDodge: GSK.blendColorDodge
    case .colorBurn: GSK.blendColorBurn
    case .hardLight: GSK.blendHardLight
    case .softLight: GSK.blendSoftLight
    case .difference: GSK.blendDifference
    case .exclusion: GSK.blendExclusion
    default: nil
    }
  }
}

/// Nodes cannot draw something, so it is left to Cairo.
struct NeedsCairo: Error {}
