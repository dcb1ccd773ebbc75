import Foundation
import TrellisCore

/// Pixels that stand for a part of another surface, for what Cairo cannot draw directly.
///
/// Its grid is counted from that surface's corner and not from its own, so a pixel comes out the same whichever part is
/// being repainted.
struct Layer {
  let surface: ImageSurface
  /// Starts with the other context's transform.
  let context: CairoContext
  /// What the layer covers, in its own pixels.
  let frame: CGRect
  /// The side of one of its pixels, in the other surface's units.
  let unit: CGFloat

  /// `nil` if the area, which is in the other surface's units, is empty or too large.
  init?(covering area: CGRect, unit: CGFloat, of other: CairoContext) {
    frame = area.scaled(by: 1 / unit).integral
    let transform: CGAffineTransform = other.transform.concatenating(CGAffineTransform(scaleX: 1 / unit, y: 1 / unit))
    guard area.width > 0, area.height > 0, frame.width * frame.height < 1e8, transform.isSafeForCairo,
      let surface = try? ImageSurface(width: Int(frame.width), height: Int(frame.height))
    else { return nil }
    Cairo.surfaceSetDeviceOffset(surface.handle, -frame.minX, -frame.minY)
    self.surface = surface
    self.unit = unit
    context = CairoContext(surface)
    context.transform = transform
  }

  /// Makes the layer the source of the context that it stands for.
  func becomeSource(of other: CairoContext, extend: Int32 = Cairo.extendNone) {
    // An error would spread, and nothing more of the frame would be drawn.
    guard (try? surface.check()) != nil else { return other.setSource(.clear) }
    let transform: CGAffineTransform = other.transform
    other.transform = CGAffineTransform(scaleX: unit, y: unit)
    other.setSource(surface)
    Cairo.patternSetFilter(Cairo.getSource(other.handle), Cairo.filterBilinear)
    Cairo.patternSetExtend(Cairo.getSource(other.handle), extend)
    other.transform = transform
  }
}
