import Foundation
import TrellisCore

/// The pixels of a surface, kept from frame to frame so that only what has changed is painted again.
@MainActor
package final class FrameBuffer {
  /// A frame that has been painted.
  private struct Shown {
    let frame: Frame
    let bounds: PixelRect
    /// Known only if the frame was compared with the one before.
    var placed: [PlacedItem]? = nil
  }

  /// Some items, and where their materials are.
  private typealias Found = (items: [DisplayItem], panes: [PixelRect])

  /// A frame goes at its top-left corner, and may leave some of it unused.
  package let surface: ImageSurface
  package let background: ResolvedColor
  /// How many pixels have been painted so far, as against moved or kept.
  private(set) var paintedPixels: Int = 0

  private let grid: PixelGrid
  private var last: Shown? = nil

  /// Cairo and Pango must have been loaded, with `PangoTextEngine.load()`.
  package init(surface: ImageSurface, scale: CGFloat, background: ResolvedColor) {
    self.surface = surface
    self.background = background
    grid = PixelGrid(scale: scale)
  }

  /// Creates a buffer for frames of up to a size, in points.
  package convenience init(size: CGSize, scale: CGFloat, background: ResolvedColor) throws(PictureError) {
    let pixels: [CGFloat] = [size.width, size.height].map { ($0 * scale).rounded(.up) }
    guard scale > 0, pixels.allSatisfy({ $0 >= 1 && $0 <= CGFloat(ImageSurface.maximumSide) }) else {
      throw PictureError(
        "A picture cannot be \(size.width) by \(size.height) points at a scale of \(scale): "
          + "each side must be from 1 to \(ImageSurface.maximumSide) pixels.")
    }
    self.init(
      surface: try ImageSurface(width: Int(pixels[0]), height: Int(pixels[1])), scale: scale, background: background)
  }

  /// Pixels to a point.
  package var scale: CGFloat { grid.scale }

  /// Makes the pixels those of the frame, which must follow the last. Returns what may have changed, in whole pixels.
  @discardableResult
  package func paint(_ frame: Frame) -> [CGRect] {
    let bounds: PixelRect = PixelRect(
      width: min(surface.width, grid.count(frame.size.width)),
      height: min(surface.height, grid.count(frame.size.height)))
    guard last == nil || !frame.damage.isEmpty else { return [] }
    var shown: Shown = Shown(frame: frame, bounds: bounds)
    var repaint: Repaint = Repaint()
    if last == nil { repaint.damage.add(bounds) }
    for rect: CGRect in frame.damage { repaint.damage.add(grid.pixels(around: rect).intersection(bounds)) }
    var inSight: Found? = nil
    // Comparing looks at every item in sight, which is not worth it for a small change.
    if let last, repaint.cost > bounds.area / 8 {
      let visible: [DisplayItem] = frame.items
      let placed: [PlacedItem] = PlacedItem.place(visible, on: grid, in: bounds)
      let before: [PlacedItem] = last.placed ?? PlacedItem.place(last.frame.items, on: grid, in: last.bounds)
      let found: Repaint? = FrameComparison(from: before, to: placed, on: grid).repaint(from: last.bounds, to: bounds)
      if let found, found.cost < repaint.cost { repaint = found }
      inSight = find(visible, in: bounds)
      shown.placed = placed
    }
    last = shown
    surface.movePixels(into: repaint.target, by: repaint.shift)
    var changed: Region = Region()
    changed.add(repaint.target)
    let context: CairoContext = CairoContext(surface)
    for area: PixelRect in repaint.damage.rects {
      let painted: PixelRect = paint(area, in: context) {
        inSight ?? find(frame.items(touching: grid.points($0.inset(by: PixelOffset(-4, -4)))), in: bounds)
      }
      paintedPixels += painted.area
      changed.add(painted)
    }
    return changed.rects.map(CGRect.init)
  }

  private func find(_ items: [DisplayItem], in bounds: PixelRect) -> Found {
    (items, items.frostedAreas.map { grid.pixels(around: $0).intersection(bounds) })
  }

  /// Paints an area, and all of any material that it cuts. Returns what that came to.
  private func paint(_ area: PixelRect, in context: CairoContext, search: (PixelRect) -> Found) -> PixelRect {
    let (found, allPanes): Found = search(area)
    let panes: [PixelRect] = allPanes.filter(area.intersects)
    let grown: PixelRect = panes.reduce(area) { $0.union($1) }
    guard grown == area else { return paint(grown, in: context, search: search) }
    let painter: GridPainter = GridPainter(context: context, grid: grid, origin: .zero, clip: area)
    // A material shows what is around it, even where that ends up covered.
    let cover: (index: Int, area: PixelRect)? = panes.isEmpty ? largestCover(of: area, among: found) : nil
    area.forEachPart(outside: cover?.area ?? .empty) { context.clear($0, to: background) }
    painter.paint(cover.flatMap { $0.area == area ? Array(found[$0.index...]) : nil } ?? found)
    return area
  }

  /// The opaque fill that hides the most of an area, and the frontmost of those.
  private func largestCover(of area: PixelRect, among items: [DisplayItem]) -> (index: Int, area: PixelRect)? {
    var best: (index: Int, area: PixelRect)? = nil
    for (index, item) in items.enumerated() {
      guard case .fill(let color) = item.content, color.opacity == 1 else { continue }
      let clip: PixelRect = item.clip.map { grid.pixels($0).intersection(area) } ?? area
      let hidden: PixelRect = grid.pixels(item.frame).intersection(clip)
      if hidden.area >= best?.area.area ?? 1 { best = (index, hidden) }
    }
    return best
  }
}
