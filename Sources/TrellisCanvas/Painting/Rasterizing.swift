import Foundation
import TrellisCore

// For a host that draws most things by itself, and leaves the rest to Cairo.
@MainActor
extension [DisplayItem] {
  /// Paints a part of the items on a clear surface.
  ///
  /// - Parameters:
  ///   - area: In whole pixels.
  ///   - transform: From points to pixels.
  ///   - scale: As a painter's.
  package func image(of area: CGRect, transform: CGAffineTransform, snappingAt scale: CGFloat?) -> ImageSurface? {
    guard let surface = try? ImageSurface(width: Int(area.width), height: Int(area.height)) else { return nil }
    let context: CairoContext = CairoContext(surface)
    context.translate(by: area.origin.negated)
    guard context.concatenate(transform) else { return nil }
    Painter(context: context, scale: scale).paint(self, in: context.clipBounds)
    return surface
  }

  /// Grows an area of pixels until it cuts through no material within `limit`.
  package func areaWithWholeMaterials(around area: CGRect, transform: CGAffineTransform, limit: CGRect) -> CGRect {
    let panes: [CGRect] = frostedAreas.map { $0.applying(transform).clipped(to: limit).integral }
    var area: CGRect = area
    while let cut: CGRect = panes.first(where: { !$0.isEmpty && $0.touches(area) && !area.contains($0) }) {
      area = area.union(cut)
    }
    return area
  }
}
