import Foundation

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

  /// A copy of the pixels, row by row from the top.
  package var pixels: [UInt32] { withPixels { Array($0) } }

  package func png() throws(PictureError) -> Data {
    let sink: ByteSink = ByteSink()
    let status: Int32 = Cairo.surfaceWriteToPNGStream(handle, ByteSink.write, sink.pointer)
    guard status == Cairo.success else { throw PictureError(status: status) }
    return sink.data
  }
}
