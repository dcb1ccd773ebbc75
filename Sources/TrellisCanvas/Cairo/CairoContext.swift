import Foundation
import TrellisCore

/// The state of drawing on one surface. It owns one reference to its handle.
package final class CairoContext {
  package let handle: Handle

  package init(_ surface: CairoSurface) {
    handle = Cairo.create(surface.handle)
  }

  /// Shares a context that another library made.
  package init(sharing handle: Handle) {
    self.handle = Cairo.reference(handle)
  }

  deinit {
    Cairo.destroy(handle)
  }

  /// Cairo keeps the first error, and draws nothing from then on.
  func check() throws(PictureError) {
    let status: Int32 = Cairo.status(handle)
    if status != Cairo.success { throw PictureError(status: status) }
  }

  /// False for SVG and PDF.
  var drawsPixels: Bool { Cairo.surfaceGetType(Cairo.getTarget(handle)) == Cairo.surfaceTypeImage }

  /// From the current coordinates to the surface's.
  var matrix: Cairo.Matrix {
    var matrix: Cairo.Matrix = Cairo.Matrix()
    Cairo.getMatrix(handle, &matrix)
    return matrix
  }

  /// Covers all that can be drawn on, in the current coordinates.
  var clipBounds: CGRect {
    var (left, top, right, bottom): (Double, Double, Double, Double) = (0, 0, 0, 0)
    Cairo.clipExtents(handle, &left, &top, &right, &bottom)
    return CGRect(x: left, y: top, width: right - left, height: bottom - top)
  }

  /// Undoes afterwards what `body` does to the transform, the clip, the source and the like.
  package func withSavedState(_ body: () -> Void) {
    Cairo.save(handle)
    body()
    Cairo.restore(handle)
  }

  package func translate(by offset: CGPoint) { Cairo.translate(handle, offset.x, offset.y) }
  package func scale(x: CGFloat, y: CGFloat) { Cairo.scale(handle, x, y) }
  func resetTransform() { Cairo.identityMatrix(handle) }

  func setSource(_ color: ResolvedColor) {
    Cairo.setSourceRGBA(handle, Double(color.red), Double(color.green), Double(color.blue), Double(color.opacity))
  }

  package func setSource(_ surface: CairoSurface, at origin: CGPoint = .zero) {
    Cairo.setSourceSurface(handle, surface.handle, origin.x, origin.y)
  }

  func move(to point: CGPoint) { Cairo.moveTo(handle, point.x, point.y) }
  func add(_ rect: CGRect) { Cairo.rectangle(handle, rect.minX, rect.minY, rect.width, rect.height) }

  func clip() { Cairo.clip(handle) }
  func fill() { Cairo.fill(handle) }

  func stroke(width: CGFloat) {
    Cairo.setLineWidth(handle, width)
    Cairo.stroke(handle)
  }

  /// Lays the source over everything inside the clip.
  package func paint() { Cairo.paint(handle) }

  /// Replaces some areas with the same areas of a surface, with no smoothing.
  package func copy(_ areas: [CGRect], of surface: CairoSurface) {
    withSavedState {
      setSource(surface)
      Cairo.patternSetFilter(Cairo.getSource(handle), Cairo.filterNearest)
      Cairo.setOperator(handle, Cairo.operatorSource)
      for area: CGRect in areas { add(area) }
      fill()
    }
  }

  /// Lays the source down where `surface` is opaque.
  func paint(through surface: CairoSurface, at origin: CGPoint) {
    Cairo.maskSurface(handle, surface.handle, origin.x, origin.y)
  }
}
