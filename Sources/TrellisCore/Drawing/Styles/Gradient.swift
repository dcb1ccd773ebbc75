import Foundation

/// Colours at positions from 0 to 1. As a style, it runs from top to bottom.
public struct Gradient: Hashable, ShapeStyle, PrimitiveStyle {
  /// A colour and its position.
  public struct Stop: Hashable, Sendable {
    public var color: Color
    public var location: CGFloat

    /// Creates a stop.
    public init(color: Color, location: CGFloat) { (self.color, self.location) = (color, location) }
  }

  public var stops: [Stop]

  /// Creates a gradient from stops.
  public init(stops: [Stop]) { self.stops = stops }

  /// Creates a gradient from evenly spaced colours.
  public init(colors: [Color]) {
    stops = colors.indices.map { Stop(color: colors[$0], location: CGFloat($0) / CGFloat(max(1, colors.count - 1))) }
  }

  package func paint(_ context: StyleContext) -> Paint {
    paint(.linear(start: .top, end: .bottom), in: context.palette)
  }

  package func paint(_ geometry: GradientPaint.Geometry, in palette: Palette) -> Paint {
    let resolved: [GradientPaint.Stop] = stops.map {
      GradientPaint.Stop(color: $0.color.resolved(in: palette), location: unit($0.location))
    }
    guard stops.count > 1, geometry.isValid else { return .color(resolved.last?.color ?? .clear) }
    return .gradient(GradientPaint(stops: resolved.sorted { $0.location < $1.location }, geometry: geometry))
  }
}

/// A gradient that is made from a colour.
public struct AnyGradient: Hashable, ShapeStyle, PrimitiveStyle {
  package let gradient: Gradient

  /// Wraps a gradient.
  public init(_ gradient: Gradient) { self.gradient = gradient }

  package func paint(_ context: StyleContext) -> Paint { gradient.paint(context) }
}

extension Color {
  /// A gentle gradient from a lighter form of the colour down to the colour itself.
  public var gradient: AnyGradient { AnyGradient(Gradient(colors: [lightened, self])) }

  private var lightened: Color {
    switch storage {
    case .fixed(let color): Color(storage: .fixed(color.lightened))
    case .system(let color, let opacity, _): Color(storage: .system(color, opacity: opacity, isLightened: true))
    }
  }
}

extension ResolvedColor {
  var lightened: ResolvedColor {
    var color: ResolvedColor = mixed(with: ResolvedColor(red: 1, green: 1, blue: 1, opacity: opacity), by: 0.25)
    color.role = role
    return color
  }
}
