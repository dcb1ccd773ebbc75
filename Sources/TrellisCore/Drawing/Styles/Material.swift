/// Frosted glass: what lies behind it, blurred and veiled.
public struct Material: ShapeStyle, PrimitiveStyle {
  private let veil: Float

  public static let ultraThin: Material = Material(veil: 0.4)
  public static let thin: Material = Material(veil: 0.55)
  public static let regular: Material = Material(veil: 0.7)
  public static let thick: Material = Material(veil: 0.82)
  public static let ultraThick: Material = Material(veil: 0.92)
  public static let bar: Material = Material(veil: 0.78)

  package func paint(_ context: StyleContext) -> Paint {
    .material(veil: SystemColor.secondaryBackground.resolved(in: context.palette).opacity(veil))
  }
}

extension ShapeStyle where Self == Material {
  public static var ultraThinMaterial: Material { .ultraThin }
  public static var thinMaterial: Material { .thin }
  public static var regularMaterial: Material { .regular }
  public static var thickMaterial: Material { .thick }
  public static var ultraThickMaterial: Material { .ultraThick }
  public static var bar: Material { .bar }
}
