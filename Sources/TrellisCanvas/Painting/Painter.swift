import Foundation
import TrellisCore

/// Draws display items into a context whose coordinates are points.
@MainActor
struct Painter {
  let context: CairoContext
  /// Pixels to a point. Straight edges are moved to the nearest pixel, so that they are crisp.
  let scale: CGFloat

  /// Draws those of the items that reach into `area`.
  func paint(_ items: [DisplayItem], in area: CGRect) {
    for item: DisplayItem in items where item.paintedArea.insetBy(dx: -1 / scale, dy: -1 / scale).touches(area) {
      context.withSavedState {
        if let clip: CGRect = item.clip {
          context.add(snapped(clip.clipped(to: area.insetBy(dx: -1, dy: -1))))
          context.clip()
        }
        paint(item, in: area)
      }
    }
  }

  private func paint(_ item: DisplayItem, in area: CGRect) {
    // Cairo's coordinates have only 24 bits, so what is far outside is cut off first.
    let frame: CGRect = snapped(item.frame.clipped(to: area.insetBy(dx: -64, dy: -64)))
    switch item.content {
    case .fill(let color), .rule(_, let color):
      context.setSource(color)
      context.add(frame)
      context.fill()
    case .text(let layout):
      context.draw(layout, at: item.frame.origin)
    case .highlight(.pressed):
      context.setSource(ResolvedColor(red: 0.5, green: 0.5, blue: 0.5, opacity: 0.3))
      context.add(frame, cornerRadius: 5)
      context.fill()
    case .highlight(.focused):
      guard frame.width > 2, frame.height > 2 else { return }
      context.setSource(ResolvedColor(red: 0, green: 0.48, blue: 1, opacity: 0.8))
      context.add(frame.insetBy(dx: 1, dy: 1), cornerRadius: 4)
      context.stroke(width: 2)
    }
  }

  private func snapped(_ rect: CGRect) -> CGRect {
    func snap(_ value: CGFloat) -> CGFloat { (value * scale + 0.5).rounded(.down) / scale }
    let (x, y): (CGFloat, CGFloat) = (snap(rect.minX), snap(rect.minY))
    return CGRect(x: x, y: y, width: snap(rect.maxX) - x, height: snap(rect.maxY) - y)
  }
}

extension DisplayItem {
  /// Covers all that the item paints. Letters may reach a little outside their frame.
  var paintedArea: CGRect {
    let overhang: CGFloat = if case .text(let layout) = content { CGFloat(layout.overhang) } else { 0 }
    return frame.insetBy(dx: -overhang, dy: -overhang).clipped(to: clip)
  }
}

extension CGRect {
  func scaled(by factor: CGFloat) -> CGRect {
    CGRect(x: minX * factor, y: minY * factor, width: width * factor, height: height * factor)
  }
}
