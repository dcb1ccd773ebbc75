/// The current foreground style, at one of five levels of emphasis.
public struct HierarchicalShapeStyle: ShapeStyle, PrimitiveStyle {
  static let strengths: [Double] = [1, 0.6, 0.3, 0.12, 0.06]

  private let level: Int

  public static let primary: HierarchicalShapeStyle = HierarchicalShapeStyle(level: 0)
  public static let secondary: HierarchicalShapeStyle = HierarchicalShapeStyle(level: 1)
  public static let tertiary: HierarchicalShapeStyle = HierarchicalShapeStyle(level: 2)
  public static let quaternary: HierarchicalShapeStyle = HierarchicalShapeStyle(level: 3)
  public static let quinary: HierarchicalShapeStyle = HierarchicalShapeStyle(level: 4)

  package func paint(_ context: StyleContext) -> Paint {
    context.paint(for: .foreground, level: level, default: .primary)
  }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
  public static var primary: HierarchicalShapeStyle { .primary }
  public static var secondary: HierarchicalShapeStyle { .secondary }
  public static var tertiary: HierarchicalShapeStyle { .tertiary }
  public static var quaternary: HierarchicalShapeStyle { .quaternary }
  public static var quinary: HierarchicalShapeStyle { .quinary }
}

/// The style of text and shapes, as `foregroundStyle` sets it.
public struct ForegroundStyle: ShapeStyle, PrimitiveStyle {
  public init() {}

  package func paint(_ context: StyleContext) -> Paint { context.paint(for: .foreground, default: .primary) }
}

extension ShapeStyle where Self == ForegroundStyle {
  public static var foreground: ForegroundStyle { ForegroundStyle() }
}

/// The style behind content, as `backgroundStyle` sets it.
public struct BackgroundStyle: ShapeStyle, PrimitiveStyle {
  public init() {}

  package func paint(_ context: StyleContext) -> Paint { context.paint(for: .background, default: .background) }
}

extension ShapeStyle where Self == BackgroundStyle {
  public static var background: BackgroundStyle { BackgroundStyle() }
}

/// The style that `tint` sets, or else the accent colour.
public struct TintShapeStyle: ShapeStyle, PrimitiveStyle {
  public init() {}

  package func paint(_ context: StyleContext) -> Paint { context.paint(for: .tint, default: .accent) }
}

extension ShapeStyle where Self == TintShapeStyle {
  public static var tint: TintShapeStyle { TintShapeStyle() }
}

/// The style of lines between parts of a view.
public struct SeparatorShapeStyle: ShapeStyle, PrimitiveStyle {
  public init() {}

  package func paint(_ context: StyleContext) -> Paint { Color(system: .separator).paint(context) }
}

extension ShapeStyle where Self == SeparatorShapeStyle {
  public static var separator: SeparatorShapeStyle { SeparatorShapeStyle() }
}

/// The style of text that stands in for what is still to be typed.
public struct PlaceholderTextShapeStyle: ShapeStyle, PrimitiveStyle {
  public init() {}

  package func paint(_ context: StyleContext) -> Paint { Color(system: .placeholder).paint(context) }
}

extension ShapeStyle where Self == PlaceholderTextShapeStyle {
  public static var placeholder: PlaceholderTextShapeStyle { PlaceholderTextShapeStyle() }
}

/// The style of links.
public struct LinkShapeStyle: ShapeStyle, PrimitiveStyle {
  public init() {}

  package func paint(_ context: StyleContext) -> Paint { Color.blue.paint(context) }
}

extension ShapeStyle where Self == LinkShapeStyle {
  public static var link: LinkShapeStyle { LinkShapeStyle() }
}

/// The style behind what is selected.
public struct SelectionShapeStyle: ShapeStyle, PrimitiveStyle {
  public init() {}

  package func paint(_ context: StyleContext) -> Paint { Color.accentColor.paint(context) }
}

extension ShapeStyle where Self == SelectionShapeStyle {
  public static var selection: SelectionShapeStyle { SelectionShapeStyle() }
}

/// A faint style for a shape that lies on a background.
public struct FillShapeStyle: ShapeStyle, PrimitiveStyle {
  public init() {}

  package func paint(_ context: StyleContext) -> Paint { Color(system: .fill).paint(context) }
}

extension ShapeStyle where Self == FillShapeStyle {
  public static var fill: FillShapeStyle { FillShapeStyle() }
}

/// The style that lies under everything in a window.
public struct WindowBackgroundShapeStyle: ShapeStyle, PrimitiveStyle {
  public init() {}

  package func paint(_ context: StyleContext) -> Paint { Color(system: .background).paint(context) }
}

extension ShapeStyle where Self == WindowBackgroundShapeStyle {
  public static var windowBackground: WindowBackgroundShapeStyle { WindowBackgroundShapeStyle() }
}

extension BackgroundStyle {
  /// The background of a group that lies on this one.
  public var secondary: some ShapeStyle { Color(system: .secondaryBackground) }
  /// The background of a group within a group.
  public var tertiary: some ShapeStyle { Color(system: .tertiaryBackground) }
}
