import Foundation
import TrellisCore

/// Colours that change with the distance from a centre. As a view, it fills the space that it is offered.
public struct RadialGradient: ShapeStyle, PrimitiveStyle {
  private let gradient: Gradient
  private let geometry: GradientPaint.Geometry

  /// Creates the style from a gradient.
  public init(gradient: Gradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.gradient = gradient
    geometry = .radial(center: center, from: startRadius, to: endRadius)
  }

  /// Creates the style from evenly spaced colours.
  public init(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.init(gradient: Gradient(colors: colors), center: center, startRadius: startRadius, endRadius: endRadius)
  }

  /// Creates the style from stops.
  public init(stops: [Gradient.Stop], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.init(gradient: Gradient(stops: stops), center: center, startRadius: startRadius, endRadius: endRadius)
  }

  package func paint(_ context: StyleContext) -> Paint { gradient.paint(geometry, in: context.palette) }
}

extension RadialGradient: View, BuiltInView {
  public var body: some View { Rectangle().fill(self) }
}

extension ShapeStyle where Self == RadialGradient {
  /// Returns the style made from a gradient.
  public static func radialGradient(_ gradient: Gradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat)
    -> Self
  {
    Self(gradient: gradient, center: center, startRadius: startRadius, endRadius: endRadius)
  }

  /// Returns the style made from evenly spaced colours.
  public static func radialGradient(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat)
    -> Self
  {
    Self(gradient: Gradient(colors: colors), center: center, startRadius: startRadius, endRadius: endRadius)
  }

  /// Returns the style made from stops.
  public static func radialGradient(stops: [Gradient.Stop], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat)
    -> Self
  {
    Self(gradient: Gradient(stops: stops), center: center, startRadius: startRadius, endRadius: endRadius)
  }

  /// Returns the style made from a colour's gradient.
  public static func radialGradient(
    _ gradient: AnyGradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat
  ) -> Self {
    Self(gradient: gradient.gradient, center: center, startRadius: startRadius, endRadius: endRadius)
  }
}
