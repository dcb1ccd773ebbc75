import TrellisCore

/// Colours that change with the angle about a centre. As a view, it fills the space that it is offered.
public struct AngularGradient: ShapeStyle, PrimitiveStyle {
  private let gradient: Gradient
  private let geometry: GradientPaint.Geometry

  /// Creates the style from a gradient.
  public init(gradient: Gradient, center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .zero) {
    self.gradient = gradient
    geometry = .angular(
      center: center, from: startAngle.radians, to: endAngle.radians + (startAngle == endAngle ? 2 * .pi : 0))
  }

  /// Creates the style from evenly spaced colours.
  public init(colors: [Color], center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .zero) {
    self.init(gradient: Gradient(colors: colors), center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// Creates the style from stops.
  public init(stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .zero) {
    self.init(gradient: Gradient(stops: stops), center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// Creates a full turn of a gradient, starting at an angle.
  public init(gradient: Gradient, center: UnitPoint, angle: Angle = .zero) {
    self.init(gradient: gradient, center: center, startAngle: angle, endAngle: angle + .degrees(360))
  }

  /// Creates a full turn of evenly spaced colours, starting at an angle.
  public init(colors: [Color], center: UnitPoint, angle: Angle = .zero) {
    self.init(gradient: Gradient(colors: colors), center: center, startAngle: angle, endAngle: angle + .degrees(360))
  }

  /// Creates a full turn of stops, starting at an angle.
  public init(stops: [Gradient.Stop], center: UnitPoint, angle: Angle = .zero) {
    self.init(gradient: Gradient(stops: stops), center: center, startAngle: angle, endAngle: angle + .degrees(360))
  }

  package func paint(_ context: StyleContext) -> Paint { gradient.paint(geometry, in: context.palette) }
}

extension AngularGradient: View, BuiltInView {
  public var body: some View { Rectangle().fill(self) }
}

extension ShapeStyle where Self == AngularGradient {
  /// Returns the style made from a gradient.
  public static func angularGradient(
    _ gradient: Gradient, center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle
  ) -> Self {
    Self(gradient: gradient, center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// Returns the style made from evenly spaced colours.
  public static func angularGradient(colors: [Color], center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle)
    -> Self
  {
    Self(gradient: Gradient(colors: colors), center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// Returns the style made from stops.
  public static func angularGradient(
    stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle
  ) -> Self {
    Self(gradient: Gradient(stops: stops), center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// Returns the style made from a colour's gradient.
  public static func angularGradient(
    _ gradient: AnyGradient, center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle
  ) -> Self {
    Self(gradient: gradient.gradient, center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// Returns the style made from a gradient.
  public static func conicGradient(_ gradient: Gradient, center: UnitPoint, angle: Angle = .zero) -> Self {
    Self(gradient: gradient, center: center, angle: angle)
  }

  /// Returns the style made from evenly spaced colours.
  public static func conicGradient(colors: [Color], center: UnitPoint, angle: Angle = .zero) -> Self {
    Self(gradient: Gradient(colors: colors), center: center, angle: angle)
  }

  /// Returns the style made from stops.
  public static func conicGradient(stops: [Gradient.Stop], center: UnitPoint, angle: Angle = .zero) -> Self {
    Self(gradient: Gradient(stops: stops), center: center, angle: angle)
  }

  /// Returns the style made from a colour's gradient.
  public static func conicGradient(_ gradient: AnyGradient, center: UnitPoint, angle: Angle = .zero) -> Self {
    Self(gradient: gradient.gradient, center: center, angle: angle)
  }
}
