import Foundation
import TrellisCore

/// The pixels of a surface, kept from frame to frame so that only damage is painted again.
@MainActor
package final class FrameBuffer {
  /// Past this many separate areas, it is cheaper to paint one that covers them all.
  private static let areaLimit: Int = 16

  package let surface: ImageSurface
  /// In points.
  package let size: CGSize
  /// Pixels to a point.
  package let scale: CGFloat
  package let background: ResolvedColor

  private var isBlank: Bool = true

  /// Cairo and Pango must have been loaded, with `PangoTextEngine.load()`.
  package init(size: CGSize, scale: CGFloat, background: ResolvedColor) throws(PictureError) {
    let pixels: [CGFloat] = [size.width, size.height].map { ($0 * scale).rounded(.up) }
    guard scale > 0, pixels.allSatisfy({ $0 >= 1 && $0 <= CGFloat(ImageSurface.maximumSide) }) else {
      throw PictureError(
        "A picture cannot be \(size.width) by \(size.height) points at a scale of \(scale): "
          + "each side must be from 1 to \(ImageSurface.maximumSide) pixels.")
    }
    surface = try ImageSurface(width: Int(pixels[0]), height: Int(pixels[1]))
    self.size = size
    self.scale = scale
    self.background = background
  }

  /// Paints the frame's damage, or all of it the first time. Returns what was painted, in whole pixels.
  @discardableResult
  package func paint(_ frame: Frame) -> [CGRect] {
    defer { isBlank = false }
    var areas: [CGRect] = Self.merged(isBlank ? [whole] : frame.damage.map(pixels(of:)))
    while true {
      let items: [[DisplayItem]] = areas.map { frame.items(touching: $0.outset(by: 4).scaled(by: 1 / scale)) }
      let cutPanes: [CGRect] = zip(areas, items).flatMap { area, items in
        items.frostedAreas.map(pixels(of:)).filter { !$0.isEmpty && $0.touches(area) && !area.contains($0) }
      }
      guard cutPanes.isEmpty else {
        areas = Self.merged(areas + cutPanes)
        continue
      }
      for (area, items) in zip(areas, items) { paint(items, in: area) }
      return areas
    }
  }

  private var whole: CGRect { CGRect(x: 0, y: 0, width: surface.width, height: surface.height) }

  /// Snapping and smoothing each reach a little further than an item's bounds.
  private func pixels(of rect: CGRect) -> CGRect { rect.scaled(by: scale).outset(by: 2).clipped(to: whole).integral }

  private func paint(_ items: [DisplayItem], in area: CGRect) {
    let context: CairoContext = CairoContext(surface)
    context.add(area)
    context.clip()
    context.clear(to: background)
    context.scale(x: scale, y: scale)
    Painter(context: context, scale: scale).paint(items, in: area.scaled(by: 1 / scale))
  }

  /// Covers the rectangles with a few that do not overlap.
  private static func merged(_ rects: [CGRect]) -> [CGRect] {
    var areas: [CGRect] = []
    for var area: CGRect in rects where area.width > 0 && area.height > 0 {
      while let index: Int = areas.firstIndex(where: { areas.count >= areaLimit || $0.touches(area) }) {
        area = area.union(areas.remove(at: index))
      }
      areas.append(area)
    }
    return areas
  }
}

extension [DisplayItem] {
  /// Where materials are. Each point of one depends on all that is behind it, so it is painted whole or not at all.
  var frostedAreas: [CGRect] {
    var areas: [CGRect] = []
    for item: DisplayItem in self {
      switch item.content {
      case .shape(let shape): if case .material = shape.paint { areas.append(item.bounds) }
      case .drawing(let drawing): if !drawing.items.frostedAreas.isEmpty { areas.append(item.bounds) }
      case .group(let group): areas += group.items.frostedAreas.map { group.effect.result(of: $0, in: item.frame) }
      default: continue
      }
    }
    return areas
  }
}
