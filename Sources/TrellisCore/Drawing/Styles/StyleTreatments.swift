import Foundation

/// A shadow that a style casts.
public struct ShadowStyle: Equatable, Sendable {
  fileprivate let isInner: Bool
  fileprivate let color: Color
  fileprivate let radius: CGFloat
  fileprivate let offset: CGPoint

  /// Returns a shadow behind what is painted.
  public static func drop(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> ShadowStyle {
    ShadowStyle(isInner: false, color: color, radius: radius, offset: CGPoint(x: x, y: y))
  }

  /// Returns a shadow inside the edges of what is painted, as if it were sunk.
  public static func inner(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.55), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> ShadowStyle {
    ShadowStyle(isInner: true, color: color, radius: radius, offset: CGPoint(x: x, y: y))
  }
}

extension ShapeStyle {
  /// Returns this style with a shadow.
  public func shadow(_ style: ShadowStyle) -> some ShapeStyle { ShadowedStyle(base: self, shadow: style) }

  /// Returns this style with a way to combine with what is behind it.
  public func blendMode(_ mode: BlendMode) -> some ShapeStyle { BlendedStyle(base: self, mode: mode) }
}

extension ShapeStyle where Self == AnyShapeStyle {
  /// Returns the foreground style with a shadow.
  public static func shadow(_ style: ShadowStyle) -> some ShapeStyle { ForegroundStyle().shadow(style) }
}

private struct ShadowedStyle<Base: ShapeStyle>: PrimitiveStyle {
  let base: Base
  let shadow: ShadowStyle

  func paint(_ context: StyleContext) -> Paint {
    let (paint, offset): (Paint, CGPoint) = (base.resolvedPaint(context), shadow.offset)
    guard context.environment.theme.idiom == .pixels, (shadow.radius + offset.x + offset.y).isFinite else {
      return paint
    }
    let (color, radius): (ResolvedColor, CGFloat) = (
      shadow.color.resolved(in: context.palette), min(max(0, shadow.radius), Effect.largestRadius)
    )
    return .treated(
      paint,
      Treatment(
        shadow.isInner ? .inner(color, radius: radius, offset: offset) : .drop(color, radius: radius, offset: offset)))
  }
}

private struct BlendedStyle<Base: ShapeStyle>: PrimitiveStyle {
  let base: Base
  let mode: BlendMode

  func paint(_ context: StyleContext) -> Paint { .treated(base.resolvedPaint(context), Treatment(.blend(mode))) }
}

/// A style that repeats an image.
public struct ImagePaint: ShapeStyle, PrimitiveStyle {
  public var image: Image
  /// The part of the image that is repeated, in fractions of its size.
  public var sourceRect: CGRect
  public var scale: CGFloat

  /// Creates the style.
  public init(image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1) {
    (self.image, self.sourceRect, self.scale) = (image, sourceRect, scale)
  }

  package func paint(_ context: StyleContext) -> Paint {
    // Only its opacity shows, but for where a flat colour has to stand in.
    .treated(
      .color(ResolvedColor(hex: 0x808080)),
      Treatment(.tiles(image, part: sourceRect, scale: scale, scheme: context.palette.scheme)))
  }
}

extension ShapeStyle where Self == ImagePaint {
  /// Returns a style that repeats an image.
  public static func image(
    _ image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1
  ) -> ImagePaint {
    ImagePaint(image: image, sourceRect: sourceRect, scale: scale)
  }
}
