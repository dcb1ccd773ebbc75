import TrellisCore

/// Colours that change along a line. As a view, it fills the space that it is offered.
public struct LinearGradient: ShapeStyle, PrimitiveStyle {
  private let gradient: Gradient
  private let geometry: GradientPaint.Geometry

  /// Creates the style from a gradient.
  public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
    self.gradient = gradient
    geometry = .linear(start: startPoint, end: endPoint)
  }

  /// Creates the style from evenly spaced colours.
  public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
  }

  /// Creates the style from stops.
  public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
  }

  package func paint(_ context: StyleContext) -> Paint { gradient.paint(geometry, in: context.palette) }
}

extension LinearGradient: View, BuiltInView {
  public var body: some View { Rectangle().fill(self) }
}

extension ShapeStyle where Self == LinearGradient {
  /// Returns the style made from a gradient.
  public static func linearGradient(_ gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) -> Self {
    Self(gradient: gradient, startPoint: startPoint, endPoint: endPoint)
  }

  /// Returns the style made from evenly spaced colours.
  public static func linearGradient(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) -> Self {
    Self(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
  }

  /// Returns the style made from stops.
  public static func linearGradient(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) -> Self {
    Self(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
  }

  /// Returns the style made from a colour's gradient.
  public static func linearGradient(_ gradient: AnyGradient, startPoint: UnitPoint, endPoint: UnitPoint) -> Self {
    Self(gradient: gradient.gradient, startPoint: startPoint, endPoint: endPoint)
  }
}
