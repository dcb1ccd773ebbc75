import Foundation
import TrellisCore

extension GraphicsContext {
  /// How a clip acts.
  public struct ClipOptions: OptionSet, Sendable {
    /// It keeps what is outside it.
    public static let inverse: ClipOptions = ClipOptions(rawValue: 1)

    public let rawValue: UInt32

    public init(rawValue: UInt32) {
      self.rawValue = rawValue
    }
  }

  /// What a path is painted with.
  public struct Shading: Sendable {
    let paint: @Sendable (EnvironmentValues) -> Paint

    /// The environment's foreground style.
    public static var foreground: Shading { style(.foreground) }

    /// Returns a style, whose unit points refer to the bounds of the path.
    public static func style<Style: ShapeStyle>(_ style: Style) -> Shading { Shading { style.resolvedPaint(in: $0) } }

    /// Returns a colour.
    public static func color(_ color: Color) -> Shading { Shading { .color(color.resolved(in: $0.palette)) } }

    /// Returns a colour from components between 0 and 1.
    public static func color(
      _ colorSpace: Color.RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1
    ) -> Shading {
      color(Color(colorSpace, red: red, green: green, blue: blue, opacity: opacity))
    }

    /// Returns a grey, from 0 for black to 1 for white.
    public static func color(_ colorSpace: Color.RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) -> Shading {
      color(Color(colorSpace, white: white, opacity: opacity))
    }

    /// Returns a gradient along a line.
    public static func linearGradient(_ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint) -> Shading {
      Shading(gradient, .linear(start: UnitPoint(startPoint), end: UnitPoint(endPoint)))
    }

    /// Returns a gradient between two distances from a centre.
    public static func radialGradient(_ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat)
      -> Shading
    {
      Shading(gradient, .radial(center: UnitPoint(center), from: startRadius, to: endRadius))
    }

    /// Returns a gradient that turns once about a centre.
    public static func conicGradient(_ gradient: Gradient, center: CGPoint, angle: Angle = Angle()) -> Shading {
      Shading(gradient, .angular(center: UnitPoint(center), from: angle.radians, to: angle.radians + 2 * .pi))
    }
  }

  /// A change to each thing that is drawn.
  public struct Filter: Sendable {
    let effect: @Sendable (Palette) -> Effect?

    /// Returns a blur.
    public static func blur(radius: CGFloat) -> Filter { Filter { _ in .blur(radius, isOpaque: false) } }

    /// Returns a shadow.
    public static func shadow(
      color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
    ) -> Filter {
      Filter { .shadow(color.resolved(in: $0), radius: radius, x: x, y: y) }
    }

    /// Returns a filter like the modifier `brightness`.
    public static func brightness(_ amount: Double) -> Filter { Filter(.brightness(amount)) }
    /// Returns a filter like the modifier `contrast`.
    public static func contrast(_ amount: Double) -> Filter { Filter(.contrast(amount)) }
    /// Returns a filter like the modifier `saturation`.
    public static func saturation(_ amount: Double) -> Filter { Filter(.saturation(amount)) }
    /// Returns a filter like the modifier `grayscale`.
    public static func grayscale(_ amount: Double) -> Filter { saturation(1 - amount) }
    /// Returns a filter like the modifier `hueRotation`.
    public static func hueRotation(_ angle: Angle) -> Filter { Filter(.hueRotation(angle)) }
    /// Returns a filter that moves colours some of the way to their opposites.
    public static func colorInvert(_ amount: Double = 1) -> Filter { contrast(1 - 2 * amount) }
    /// Returns a filter like the modifier `colorMultiply`.
    public static func colorMultiply(_ color: Color) -> Filter { Filter(.multiply(color)) }
    /// A filter like the modifier `luminanceToAlpha`.
    public static var luminanceToAlpha: Filter { Filter(.luminanceToAlpha) }

    /// Returns a filter that paints one colour wherever the opacity is within a range, and nothing elsewhere.
    public static func alphaThreshold(min: Double, max: Double = 1, color: Color = .black) -> Filter {
      Filter {
        .colors(
          ColorMatrix(
            threshold: ColorMatrix.Threshold(least: Float(min), most: Float(max), color: color.resolved(in: $0))))
      }
    }

    /// Returns a filter that transforms, in perspective if need be.
    public static func projectionTransform(_ matrix: ProjectionTransform) -> Filter {
      Filter { _ in .transform(matrix) }
    }
  }

  /// Returns a shading with the environment applied.
  public func resolve(_ shading: Shading) -> Shading {
    let paint: Paint = shading.paint(environment)
    return Shading { _ in paint }
  }
}

extension GraphicsContext.Shading {
  /// In a frame of one point, unit points are points.
  fileprivate init(_ gradient: Gradient, _ geometry: GradientPaint.Geometry) {
    self.init { gradient.paint(geometry, in: $0.palette).placed(in: CGRect(x: 0, y: 0, width: 1, height: 1)) }
  }
}

extension GraphicsContext.Filter {
  fileprivate init(_ filter: ColorFilter) {
    self.init { filter.effect(in: $0) }
  }
}

extension UnitPoint {
  fileprivate init(_ point: CGPoint) {
    self.init(x: point.x, y: point.y)
  }
}

extension GraphicsContext.BlendMode {
  /// Erases. It is `destinationOut`, so a paint that is not opaque erases only in part.
  public static var clear: GraphicsContext.BlendMode { .destinationOut }
}
