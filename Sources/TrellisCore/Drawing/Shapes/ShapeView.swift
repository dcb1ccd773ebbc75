import Foundation

/// A view that paints a shape, and can paint it again on top.
nonisolated public protocol ShapeView<Content>: View {
  associatedtype Content: Shape

  /// The shape that is painted.
  var shape: Content { get }
}

extension Shape {
  /// Paints the inside of the shape.
  public func fill<Style: ShapeStyle>(_ content: Style = .foreground, style: FillStyle = FillStyle())
    -> _ShapeView<Self, Style>
  {
    _ShapeView(shape: self, style: content, fillStyle: style)
  }

  /// Paints a line centred on the shape's outline.
  public func stroke<Style: ShapeStyle>(_ content: Style, style: StrokeStyle, antialiased: Bool = true)
    -> _ShapeView<Self, Style>
  {
    _ShapeView(shape: self, style: content, fillStyle: FillStyle(antialiased: antialiased), strokeStyle: style)
  }

  /// Paints a line centred on the shape's outline.
  public func stroke<Style: ShapeStyle>(_ content: Style, lineWidth: CGFloat = 1, antialiased: Bool = true)
    -> _ShapeView<Self, Style>
  {
    stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }
}

extension InsettableShape {
  /// Paints a line just inside the shape's outline.
  public func strokeBorder<Style: ShapeStyle>(
    _ content: Style = .foreground, style: StrokeStyle, antialiased: Bool = true
  ) -> some ShapeView<Self> {
    ShapeLayers(
      shape: self, back: EmptyView(),
      front: inset(by: style.lineWidth / 2).stroke(content, style: style, antialiased: antialiased))
  }

  /// Paints a line just inside the shape's outline.
  public func strokeBorder<Style: ShapeStyle>(
    _ content: Style = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true
  ) -> some ShapeView<Self> {
    strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }
}

extension ShapeView {
  /// Paints the inside of the shape, over what is painted already.
  public func fill<Style: ShapeStyle>(_ content: Style = .foreground, style: FillStyle = FillStyle())
    -> some ShapeView<Content>
  {
    ShapeLayers(shape: shape, back: self, front: shape.fill(content, style: style))
  }

  /// Paints a line centred on the shape's outline, over what is painted already.
  public func stroke<Style: ShapeStyle>(_ content: Style, style: StrokeStyle, antialiased: Bool = true)
    -> some ShapeView<Content>
  {
    ShapeLayers(shape: shape, back: self, front: shape.stroke(content, style: style, antialiased: antialiased))
  }

  /// Paints a line centred on the shape's outline, over what is painted already.
  public func stroke<Style: ShapeStyle>(_ content: Style, lineWidth: CGFloat = 1, antialiased: Bool = true)
    -> some ShapeView<Content>
  {
    stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }
}

extension ShapeView where Content: InsettableShape {
  /// Paints a line just inside the shape's outline, over what is painted already.
  public func strokeBorder<Style: ShapeStyle>(
    _ content: Style = .foreground, style: StrokeStyle, antialiased: Bool = true
  ) -> some ShapeView<Content> {
    ShapeLayers(shape: shape, back: self, front: shape.strokeBorder(content, style: style, antialiased: antialiased))
  }

  /// Paints a line just inside the shape's outline, over what is painted already.
  public func strokeBorder<Style: ShapeStyle>(
    _ content: Style = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true
  ) -> some ShapeView<Content> {
    strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }
}

/// A shape, filled or stroked with a style.
public struct _ShapeView<Content: Shape, Style: ShapeStyle>: ShapeView, Sendable {
  public let shape: Content
  let style: Style
  var fillStyle: FillStyle = FillStyle()
  var strokeStyle: StrokeStyle? = nil

  public var body: Never { noBody(Self.self) }
}

private struct ShapeLayers<Content: Shape, Back: View, Front: View>: ShapeView, BuiltInView {
  let shape: Content
  let back: Back
  let front: Front

  @MainActor var body: some View { front.background { back } }
}

extension View {
  /// Fills a shape behind this view.
  nonisolated public func background<Style: ShapeStyle, Outline: Shape>(
    _ style: Style, in shape: Outline, fillStyle: FillStyle = FillStyle()
  ) -> some View {
    background { shape.fill(style, style: fillStyle) }
  }

  /// Fills a shape behind this view with the background style.
  nonisolated public func background<Outline: Shape>(in shape: Outline, fillStyle: FillStyle = FillStyle())
    -> some View
  {
    background(BackgroundStyle(), in: shape, fillStyle: fillStyle)
  }

  /// Fills the area behind this view with the background style.
  nonisolated public func background(ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
    background(BackgroundStyle(), ignoresSafeAreaEdges: edges)
  }

  /// Fills a shape in front of this view.
  nonisolated public func overlay<Style: ShapeStyle, Outline: Shape>(
    _ style: Style, in shape: Outline, fillStyle: FillStyle = FillStyle()
  ) -> some View {
    overlay { shape.fill(style, style: fillStyle) }
  }

  /// Paints a line just inside the view's frame.
  nonisolated public func border<Style: ShapeStyle>(_ content: Style, width: CGFloat = 1) -> some View {
    overlay { Rectangle().inset(by: width / 2).stroke(content, lineWidth: width) }
  }
}
