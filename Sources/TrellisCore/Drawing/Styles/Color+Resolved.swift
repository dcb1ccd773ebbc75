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
