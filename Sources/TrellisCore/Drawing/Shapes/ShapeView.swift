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

/// A shape, filled or stroked with a style.
public struct _ShapeView<Content: Shape, Style: ShapeStyle>: ShapeView, Sendable {
  public let shape: Content
  let style: Style
  var fillStyle: FillStyle = FillStyle()
  var strokeStyle: StrokeStyle? = nil

  public var body: Never { noBody(Self.self) }
}
