import Foundation
import TrellisFoundation

/// Pixels in memory, each a `UInt32` of premultiplied alpha, red, green and blue from the top byte down.
///
/// The pointer work is sound because Cairo's buffer lives as long as the surface, and rows of 32-bit pixels have no
/// padding.
package final class ImageSurface: CairoSurface {
  /// Cairo's own limit.
  package static let maximumSide: Int = 32767
  /// A gigabyte.
  package static let maximumPixels: Int = 1 << 28

  package var width: Int { Int(Cairo.imageSurfaceGetWidth(handle)) }
  package var height: Int { Int(Cairo.imageSurfaceGetHeight(handle)) }

  /// Creates a transparent image.
  package init(width: Int, height: Int) throws(PictureError) {
    let sides: ClosedRange<Int> = 0...Self.maximumSide
    guard sides.contains(width), sides.contains(height), width * height <= Self.maximumPixels else {
      throw PictureError("A picture cannot be \(width) by \(height) pixels.")
    }
    try super.init(taking: Cairo.imageSurfaceCreate(Cairo.formatARGB32, Int32(width), Int32(height)))
  }

  /// Shares the pixels of another image, which must have 32 bits to a pixel, and keeps it alive.
  ///
  /// Cairo does not know that the two are the same.
  package init(aliasing image: Handle) throws(PictureError) {
    let width: Int32 = Cairo.imageSurfaceGetWidth(image)
    guard let data: Out<UInt8> = Cairo.imageSurfaceGetData(image), Cairo.imageSurfaceGetStride(image) == 4 * width
    else {
      throw PictureError("The pixels of a picture cannot be shared.")
    }
    try super.init(
      taking: Cairo.imageSurfaceCreateForData(
        data, Cairo.formatARGB32, width, Cairo.imageSurfaceGetHeight(image), 4 * width))
    _ = Cairo.surfaceSetUserData(handle, image, Cairo.surfaceReference(image), Cairo.surfaceDestroy)
  }

  /// Decodes a PNG.
  package convenience init(png data: Data) throws(PictureError) {
    var remaining: Data = data
    let read: Cairo.Read = { source, bytes, count in
      guard let source: Out<Data> = source?.assumingMemoryBound(to: Data.self), let bytes,
        source.pointee.count >= Int(count)
      else { return Cairo.readError }
      source.pointee.copyBytes(to: bytes, count: Int(count))
      source.pointee = source.pointee.dropFirst(Int(count))
      return Cairo.success
    }
    let decoded: CairoSurface = try CairoSurface(
      taking: withUnsafeMutablePointer(to: &remaining) { Cairo.imageSurfaceCreateFromPNGStream(read, $0) })
    // The decoder picks a pixel format to suit the file.
    try self.init(
      width: Int(Cairo.imageSurfaceGetWidth(decoded.handle)), height: Int(Cairo.imageSurfaceGetHeight(decoded.handle)))
    let context: CairoContext = CairoContext(self)
    context.setSource(decoded)
    context.paint()
  }

  /// Gives access to the pixels, row by row from the top.
  package func withPixels<Result>(_ body: (UnsafeMutableBufferPointer<UInt32>) -> Result) -> Result {
    Cairo.surfaceFlush(handle)
    defer { Cairo.surfaceMarkDirty(handle) }
    let start: Out<UInt32>? = UnsafeMutableRawPointer(Cairo.imageSurfaceGetData(handle))?
      .assumingMemoryBound(to: UInt32.self)
    return body(UnsafeMutableBufferPointer(start: start, count: start == nil ? 0 : width * height))
  }

  /// Fills a rectangle with the pixels that were `shift` away from it. Both places must be inside the surface.
  func movePixels(into target: PixelRect, by shift: PixelOffset) {
    guard !target.isEmpty else { return }
    let whole: PixelRect = PixelRect(width: width, height: height)
    precondition(whole.contains(target) && whole.contains(target.moved(by: 0 &- shift)))
    withPixels { pixels in
      guard let start: Out<UInt32> = pixels.baseAddress else { return }
      for step: Int in 0..<target.height {
        // Each row is read before it is overwritten.
        let y: Int = shift.y > 0 ? target.maxY - 1 - step : target.minY + step
        let row: Out<UInt32> = start + y * whole.width + target.minX
        memmove(row, row - (shift.y * whole.width + shift.x), 4 * target.width)
      }
    }
  }

  /// A copy of the pixels, row by row from the top.
  package var pixels: [UInt32] { withPixels { Array($0) } }

  package func png() throws(PictureError) -> Data {
    let sink: ByteSink = ByteSink()
    let status: Int32 = Cairo.surfaceWriteToPNGStream(handle, ByteSink.write, sink.pointer)
    guard status == Cairo.success else { throw PictureError(status: status) }
    return sink.data
  }
}
