import TrellisGraph

/// A way to paint a shape or text.
public protocol ShapeStyle: Sendable {
  associatedtype Resolved: ShapeStyle = Never

  /// Returns the style that this one stands for in `environment`.
  func resolve(in environment: EnvironmentValues) -> Resolved
}

extension ShapeStyle where Resolved == Never {
  public func resolve(in environment: EnvironmentValues) -> Never {
    fatalError("\(Self.self) is a ShapeStyle, so it must implement resolve(in:).")
  }
}

extension Never: ShapeStyle {}

/// A style that Trellis paints itself.
protocol PrimitiveStyle: ShapeStyle {
  func color(in environment: EnvironmentValues) -> ResolvedColor
}

extension ShapeStyle {
  func resolvedColor(in environment: EnvironmentValues) -> ResolvedColor {
    (self as? any PrimitiveStyle)?.color(in: environment) ?? resolve(in: environment).resolvedColor(in: environment)
  }
}

/// A style of any type.
public struct AnyShapeStyle: ShapeStyle, PrimitiveStyle {
  private let base: any ShapeStyle

  /// Erases the type of `style`.
  public init<Style: ShapeStyle>(_ style: Style) {
    base = style
  }

  func color(in environment: EnvironmentValues) -> ResolvedColor { base.resolvedColor(in: environment) }
}

/// The current foreground style, at one of four strengths.
public struct HierarchicalShapeStyle: ShapeStyle, PrimitiveStyle {
  private let strength: Float

  public static let primary: HierarchicalShapeStyle = HierarchicalShapeStyle(strength: 1)
  public static let secondary: HierarchicalShapeStyle = HierarchicalShapeStyle(strength: 0.6)
  public static let tertiary: HierarchicalShapeStyle = HierarchicalShapeStyle(strength: 0.3)
  public static let quaternary: HierarchicalShapeStyle = HierarchicalShapeStyle(strength: 0.12)

  func color(in environment: EnvironmentValues) -> ResolvedColor {
    var color: ResolvedColor = environment.foreground
    color.opacity *= strength
    if strength < 1, color.role == .primary { color.role = .secondary }
    return color
  }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
  public static var primary: HierarchicalShapeStyle { .primary }
  public static var secondary: HierarchicalShapeStyle { .secondary }
  public static var tertiary: HierarchicalShapeStyle { .tertiary }
  public static var quaternary: HierarchicalShapeStyle { .quaternary }
}
