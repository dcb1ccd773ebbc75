import Foundation
import TrellisCore

/// Draws display items into a context whose coordinates are points.
@MainActor
struct Painter {
  let context: CairoContext
  /// Pixels to a point. Straight edges are moved to the nearest pixel, so that they are crisp. `nil` where the pixel
  /// grid is unrelated to the items, as under a transform.
  let scale: CGFloat?

  /// Draws those of the items that reach into `area`.
  func paint(_ items: [DisplayItem], in area: CGRect) {
    let reached: CGRect = area.outset(by: 2 / (scale ?? magnification))
    for item: DisplayItem in items where item.bounds.clipped(to: item.clip).touches(reached) {
      context.withSavedState {
        guard let clip: CGRect = item.clip else { return paint(item, in: area) }
        context.clipped(to: Path(snapped(clip))) { paint(item, in: area) }
      }
    }
  }

  func paintVisible(_ items: [DisplayItem]) { paint(items, in: context.clipBounds) }

  private func paint(_ item: DisplayItem, in area: CGRect) {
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
      paint(drawing.items, in: area.offsetBy(dx: -frame.minX, dy: -frame.minY))
    case .group(let group):
      paint(group, at: item.frame, in: area)
    }
  }

  func snapped(_ rect: CGRect) -> CGRect {
    guard let scale else { return rect }
    func snap(_ value: CGFloat) -> CGFloat { (value * scale + 0.5).rounded(.down) / scale }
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
  func scaled(by factor: CGFloat) -> CGRect {
    CGRect(x: minX * factor, y: minY * factor, width: width * factor, height: height * factor)
  }
}
