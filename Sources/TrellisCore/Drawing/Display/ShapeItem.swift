import Foundation

/// A path to fill or stroke, from its item's top-left corner.
package struct ShapeItem: Equatable {
  package let path: Path
  package var paint: Paint
  /// `nil` to fill.
  package let stroke: StrokeStyle?
  package let style: FillStyle
  /// Holds everything that is painted.
  package let bounds: CGRect

  /// Fills `area`, or returns `nil` if that paints nothing. Unit points refer to `size`, or else to the path's bounds.
  package init?(_ area: Path, paint: Paint, style: FillStyle, in size: CGSize?) {
    if case .outline(let line, let stroke) = area.form {
      guard stroke.lineWidth > 0 else { return nil }
      (path, self.stroke) = (line, stroke.withCountableDashes(along: line))
    } else {
      (path, stroke) = (area, nil)
    }
    let tight: CGRect = path.boundingRect
    guard tight.isFinite else { return nil }
    self.paint = paint.placed(in: size.map { CGRect(origin: .zero, size: $0) } ?? tight)
    self.style = style
    bounds = tight.outset(by: stroke?.reach(along: path) ?? 0)
  }

  package init?(_ rect: CGRect, color: ResolvedColor) {
    self.init(Path(rect), paint: .color(color), style: FillStyle(), in: nil)
  }

  /// The item's content, which for a plain rectangle is simpler.
  func content(in size: CGSize) -> DisplayItem.Content {
    guard stroke == nil, case .color(let color) = paint, case .box(let box) = path.form, box.isSharp,
      box.rect == CGRect(origin: .zero, size: size)
    else { return .shape(self) }
    return .fill(color)
  }

  func contains(_ point: CGPoint) -> Bool {
    if case .color(let color) = paint, color.opacity == 0 { return false }
    guard var stroke else { return path.contains(point, eoFill: style.isEOFilled) }
    // A click between two dashes is still meant for the line.
    stroke.dash = []
    return path.strokedPath(stroke).contains(point)
  }
}

extension StrokeStyle {
  /// How far the stroke may reach beyond the path's own bounds.
  fileprivate func reach(along path: Path) -> CGFloat {
    let cap: CGFloat = lineCap == .square ? 1.5 : 1
    switch path.form {
    case .box, .ellipse: return lineWidth / 2 * (dash.isEmpty ? 1 : cap)
    case .elements, .outline: return lineWidth / 2 * max(cap, lineJoin == .miter ? miterLimit : 1)
    }
  }
}
