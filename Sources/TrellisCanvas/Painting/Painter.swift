import Foundation
import TrellisCore

/// Draws display items into a context whose coordinates are points.
@MainActor
struct Painter {
  let context: CairoContext
  /// Pixels to a point. Straight edges are moved to the nearest pixel, so that they are crisp. `nil` where the pixel
  /// grid is unrelated to the items, as under a transform.
  let scale: CGFloat?
  /// Whether the items are those of a `Drawing`, which stay exactly where they were put.
  var isInDrawing: Bool = false

  /// Draws those of the items that reach into `area`.
  func paint(_ items: [DisplayItem], in area: CGRect) {
    if let painter: GridPainter = gridPainter(for: area) {
      return context.withSavedState {
        context.resetTransform()
        painter.paint(items)
      }
    }
    let reached: CGRect = area.outset(by: 2 / (scale ?? magnification))
    for item: DisplayItem in items where item.bounds.clipped(to: item.clip).touches(reached) {
      context.withSavedState {
        guard let clip: CGRect = item.clip else { return paintAfresh(item, in: area) }
        context.clipped(to: Path(snapped(clip))) { paintAfresh(item, in: area) }
      }
    }
  }

  func paintVisible(_ items: [DisplayItem]) { paint(items, in: context.clipBounds) }

  /// A painter for the same items on a layer.
  func on(_ layer: Layer, scale: CGFloat?) -> Painter {
    Painter(context: layer.context, scale: scale, isInDrawing: isInDrawing)
  }

  /// `nil` unless the surface has pixels, and they are those of `scale`.
  private func gridPainter(for area: CGRect) -> GridPainter? {
    guard let scale, !isInDrawing, context.drawsPixels else { return nil }
    let matrix: Cairo.Matrix = context.matrix
    let surface: PixelGrid = PixelGrid(scale: 1)
    let origin: PixelOffset = surface.pixel(CGPoint(x: matrix.x0, y: matrix.y0))
    guard matrix.xx == scale, matrix.yy == scale, matrix.xy == 0, matrix.yx == 0,
      abs(matrix.x0 - Double(origin.x)) + abs(matrix.y0 - Double(origin.y)) < 1e-6
    else { return nil }
    let grid: PixelGrid = PixelGrid(scale: scale)
    let clip: PixelRect = grid.pixels(around: area).moved(by: origin)
    return GridPainter(
      context: context, grid: grid, origin: origin, clip: clip.intersection(surface.pixels(context.deviceClipBounds)))
  }

  /// Draws an item from its description, with no regard to its clip. Call it within a saved state.
  func paintAfresh(_ item: DisplayItem, in area: CGRect) {
    let frame: CGRect = snapped(item.frame)
    switch item.content {
    case .fill(let color), .rule(_, let color):
      context.setSource(color)
      context.paint(Path(frame), within: frame)
    case .text(let layout):
      context.draw(layout, at: item.frame.origin)
    case .highlight(.pressed):
      context.setSource(ResolvedColor(red: 0.5, green: 0.5, blue: 0.5, opacity: 0.3))
      context.paint(Path(roundedRect: frame, cornerRadius: 5), within: frame)
    case .highlight(.focused):
      guard frame.width > 2, frame.height > 2 else { return }
      context.setSource(ResolvedColor(red: 0, green: 0.48, blue: 1, opacity: 0.8))
      context.paint(
        Path(roundedRect: frame.outset(by: -1), cornerRadius: 4), stroke: StrokeStyle(lineWidth: 2), within: frame)
    case .shape(let shape):
      paint(shape, in: item.frame)
    case .image(let image):
      paint(image, in: frame)
    case .symbol(let symbol):
      paint(symbol, in: frame)
    case .drawing(let drawing):
      context.translate(by: frame.origin)
      Painter(context: context, scale: scale, isInDrawing: true)
        .paint(drawing.items, in: area.offsetBy(dx: -frame.minX, dy: -frame.minY))
    case .group(let group):
      paint(group, at: item.frame, in: area)
    }
  }

  func snapped(_ rect: CGRect) -> CGRect {
    guard let scale else { return rect }
    func snap(_ value: CGFloat) -> CGFloat { PixelGrid.nearest(value * scale) / scale }
    let (x, y): (CGFloat, CGFloat) = (snap(rect.minX), snap(rect.minY))
    return CGRect(x: x, y: y, width: snap(rect.maxX) - x, height: snap(rect.maxY) - y)
  }

  /// A view's path in the current coordinates. A box's edges fall between pixels, or those of a line `width` wide do.
  func snapped(_ path: Path, in frame: CGRect, lineWidth width: CGFloat = 0) -> Path {
    guard case .box(var box) = path.form else {
      let origin: CGPoint = snapped(frame).origin
      return path.offsetBy(dx: origin.x, dy: origin.y)
    }
    box.rect = snapped(box.rect.outset(by: width / 2).offsetBy(dx: frame.minX, dy: frame.minY)).outset(by: -width / 2)
    return Path(form: .box(box))
  }
}

extension CGRect {
  package func scaled(by factor: CGFloat) -> CGRect {
    CGRect(x: minX * factor, y: minY * factor, width: width * factor, height: height * factor)
  }
}
