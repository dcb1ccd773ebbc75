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
package protocol PrimitiveStyle: ShapeStyle {
  func paint(_ context: StyleContext) -> Paint
}

extension ShapeStyle {
  /// Returns this style with its opacity multiplied by `opacity`.
  public func opacity(_ opacity: Double) -> some ShapeStyle { FadedStyle(base: self, opacity: unit(opacity)) }

  /// This style at the second level of emphasis.
  public var secondary: some ShapeStyle { opacity(HierarchicalShapeStyle.strengths[1]) }
  /// This style at the third level of emphasis.
  public var tertiary: some ShapeStyle { opacity(HierarchicalShapeStyle.strengths[2]) }
  /// This style at the fourth level of emphasis.
  public var quaternary: some ShapeStyle { opacity(HierarchicalShapeStyle.strengths[3]) }
  /// This style at the fifth level of emphasis.
  public var quinary: some ShapeStyle { opacity(HierarchicalShapeStyle.strengths[4]) }

  func resolvedPaint(_ context: StyleContext) -> Paint {
    (self as? any PrimitiveStyle)?.paint(context) ?? resolve(in: context.environment).resolvedPaint(context)
  }

  package func resolvedPaint(in environment: EnvironmentValues) -> Paint { resolvedPaint(StyleContext(environment)) }
}

extension ViewContext {
  /// An attribute for the paint of a style. The common styles depend on only a part of the environment.
  func paint<Style: ShapeStyle>(of style: @escaping () -> Style) -> Attribute<Paint> {
    if Style.self == ForegroundStyle.self { return environment.foregroundPaint }
    if Style.self == Color.self {
      let palette: Attribute<Palette> = environment.palette
      return subgraph.rule(evaluation: .barrier) { .color((style() as! Color).resolved(in: palette.value)) }
    }
    let values: Attribute<EnvironmentValues> = environment.values
    return subgraph.rule(evaluation: .barrier) { style().resolvedPaint(in: values.value) }
  }
}

/// A style of any type.
public struct AnyShapeStyle: ShapeStyle, PrimitiveStyle {
  private let base: any ShapeStyle

  /// Erases the type of `style`.
  public init<Style: ShapeStyle>(_ style: Style) {
    base = style
  }

  package func paint(_ context: StyleContext) -> Paint { base.resolvedPaint(context) }
}

private struct FadedStyle<Base: ShapeStyle>: PrimitiveStyle {
  let base: Base
  let opacity: Float

  func paint(_ context: StyleContext) -> Paint { base.resolvedPaint(context).opacity(opacity) }
}
