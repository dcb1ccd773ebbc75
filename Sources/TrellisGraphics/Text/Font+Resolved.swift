import Foundation
import TrellisCore

extension Font {
  /// What a font needs to be resolved.
  public struct Context: Hashable, Sendable {
    fileprivate let isOnPhone: Bool
    fileprivate let scale: Float
  }

  /// What is known of a font once its context is.
  public struct Resolved: Hashable, Sendable {
    fileprivate let font: ResolvedFont

    public var isBold: Bool { font.weight >= Weight.semibold.value }
    public var isItalic: Bool { font.isItalic }
    public var isMonospaced: Bool { font.design == .monospaced }
    public var pointSize: CGFloat { font.size }

    public var weight: Weight {
      let all: [Weight] = [.ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black]
      return all.first { $0.value >= font.weight } ?? .black
    }
  }

  /// The font of text that sets none.
  public static let `default`: Font = .body

  /// Returns what the font is in a context.
  public func resolve(in context: Context) -> Resolved {
    Resolved(font: resolved(isOnPhone: context.isOnPhone, scale: context.scale))
  }

  /// Returns this font in bold, or at the regular weight.
  public func bold(_ isActive: Bool) -> Font { weight(isActive ? .bold : .regular) }

  /// Returns this font in italics, or upright.
  public func italic(_ isActive: Bool) -> Font { changing { $0.isItalic = isActive } }

  /// Returns this font with every character the same width, or not.
  public func monospaced(_ isActive: Bool) -> Font {
    isActive ? monospaced() : changing { if $0.design == .monospaced { $0.design = .standard } }
  }

  /// Returns this font at a size in points.
  public func pointSize(_ size: CGFloat) -> Font { sized { _ in size } }

  /// Returns this font larger or smaller by a factor.
  public func scaled(by factor: CGFloat) -> Font { sized { $0 * factor } }
}

extension EnvironmentValues {
  /// What `Font.resolve(in:)` needs.
  public var fontResolutionContext: Font.Context { Font.Context(isOnPhone: theme.isPhone, scale: theme.textScale) }
}
