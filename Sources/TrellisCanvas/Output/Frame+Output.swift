import Foundation
import TrellisCore

// Cairo and Pango must have been loaded, with `PangoTextEngine.load()`.
@MainActor
extension Frame {
  /// The whole frame as pixels.
  package func image(scale: CGFloat, background: ResolvedColor) throws(PictureError) -> ImageSurface {
    let buffer: FrameBuffer = try FrameBuffer(size: size, scale: scale, background: background)
    buffer.paint(self)
    return buffer.surface
  }

  package func svg(background: ResolvedColor) throws(PictureError) -> Data {
    try document(.svg, background: background)
  }
  package func pdf(background: ResolvedColor) throws(PictureError) -> Data {
    try document(.pdf, background: background)
  }

  private func document(_ format: DocumentSurface.Format, background: ResolvedColor) throws(PictureError) -> Data {
    try size.checkAsPage()
    let surface: DocumentSurface = try DocumentSurface(format, size: size)
    try paint(on: CairoContext(surface), background: background)
    return try surface.finish()
  }

  func paint(on context: CairoContext, background: ResolvedColor) throws(PictureError) {
    if background.opacity > 0 {
      context.setSource(background)
      context.paint()
    }
    // A document has no pixels. Edges go where a high-density screen would put them.
    Painter(context: context, scale: 2).paint(items, in: CGRect(origin: .zero, size: size))
    try context.check()
  }
}

extension CGSize {
  func checkAsPage() throws(PictureError) {
    guard [width, height].allSatisfy({ $0 > 0 && $0 <= 1_000_000 }) else {
      throw PictureError("A page cannot be \(width) by \(height) points.")
    }
  }
}
