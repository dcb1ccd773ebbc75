import Foundation

extension Color {
  /// A colour as numbers from 0 to 1, in sRGB.
  public struct Resolved: ShapeStyle, Hashable, Codable, Sendable {
    public var red: Float
    public var green: Float
    public var blue: Float
    public var opacity: Float

    /// Creates a colour from its components.
    public init(red: Float, green: Float, blue: Float, opacity: Float = 1) {
      (self.red, self.green, self.blue, self.opacity) = (red, green, blue, opacity)
    }

    /// Creates a colour from components in a colour space.
    public init(colorSpace: Color.RGBColorSpace, red: Float, green: Float, blue: Float, opacity: Float = 1) {
      self = Color(colorSpace, red: Double(red), green: Double(green), blue: Double(blue), opacity: Double(opacity))
        .resolve(in: EnvironmentValues())
    }

    public var linearRed: Float { Self.linear(red) }
    public var linearGreen: Float { Self.linear(green) }
    public var linearBlue: Float { Self.linear(blue) }

    private static func linear(_ component: Float) -> Float {
      component <= 0.04045 ? component / 12.92 : pow((component + 0.055) / 1.055, 2.4)
    }

    public func resolve(in environment: EnvironmentValues) -> Color { Color(self) }
  }

  /// Creates a colour that is the same in every environment.
  public init(_ resolved: Resolved) {
    self.init(
      red: Double(resolved.red), green: Double(resolved.green), blue: Double(resolved.blue),
      opacity: Double(resolved.opacity))
  }

  /// Returns the colour as it looks in an environment.
  public func resolve(in environment: EnvironmentValues) -> Resolved {
    let color: ResolvedColor = resolved(in: environment.palette)
    return Resolved(red: color.red, green: color.green, blue: color.blue, opacity: color.opacity)
  }
}
