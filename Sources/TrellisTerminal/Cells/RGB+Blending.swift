import TrellisCore

extension RGB {
  /// This colour as a blend mode combines it with one behind it. Modes that need hue or opacity leave it as it is.
  func combined(with base: RGB, by mode: BlendMode) -> RGB {
    guard mode != .normal else { return self }
    func channel(_ top: UInt8, _ bottom: UInt8) -> UInt8 {
      UInt8((Self.blend(Float(top) / 255, Float(bottom) / 255, mode).clampedToUnit * 255).rounded())
    }
    return RGB(channel(red, base.red), channel(green, base.green), channel(blue, base.blue))
  }

  private static func blend(_ top: Float, _ bottom: Float, _ mode: BlendMode) -> Float {
    switch mode {
    case .multiply: top * bottom
    case .screen: top + bottom - top * bottom
    case .overlay: blend(bottom, top, .hardLight)
    case .hardLight: top <= 0.5 ? 2 * top * bottom : blend(2 * top - 1, bottom, .screen)
    case .softLight: bottom + (2 * top - 1) * bottom * (1 - bottom)
    case .darken: min(top, bottom)
    case .lighten: max(top, bottom)
    case .colorDodge: bottom / (1 - top)
    case .colorBurn: bottom == 1 ? 1 : 1 - (1 - bottom) / top
    case .difference: abs(top - bottom)
    case .exclusion: top + bottom - 2 * top * bottom
    case .plusLighter: top + bottom
    case .plusDarker: top + bottom - 1
    case .normal, .hue, .saturation, .color, .luminosity, .sourceAtop, .destinationOver, .destinationOut: top
    }
  }
}
