import Foundation
import TrellisFoundation

/// A picture cannot be made or read. The description says why.
public struct PictureError: Error, CustomStringConvertible {
  public let description: String

  package init(_ description: String) {
    self.description = description
  }

  init(status: Int32) {
    self.init("Cairo reports: \(String(cString: Cairo.statusToString(status))).")
  }
}

/// Something that Cairo draws on. It owns one reference to its handle. Cairo must have been loaded.
package class CairoSurface {
  package let handle: Handle

  init(taking handle: Handle) throws(PictureError) {
    self.handle = handle
    try check()
  }

  deinit {
    Cairo.surfaceDestroy(handle)
  }

  /// Takes over a reference to a surface that another library made.
  package static func taking(_ handle: Handle) throws(PictureError) -> CairoSurface { try CairoSurface(taking: handle) }

  /// An image that is quick to copy to this surface. For an X server's window, the server shares its memory.
  package final func makeImage(width: Int, height: Int) throws(PictureError) -> CairoSurface {
    let format: Int32 = Cairo.surfaceGetContent(handle) == Cairo.contentColor ? Cairo.formatRGB24 : Cairo.formatARGB32
    let image: CairoSurface = try CairoSurface(
      taking: Cairo.surfaceCreateSimilarImage(handle, format, Int32(clamping: width), Int32(clamping: height)))
    // Otherwise Cairo would take it to be blank, whatever is painted through an alias.
    Cairo.surfaceMarkDirty(image.handle)
    return image
  }

  /// Cairo keeps the first error, and does nothing from then on.
  final func check() throws(PictureError) {
    let status: Int32 = Cairo.surfaceStatus(handle)
    if status != Cairo.success { throw PictureError(status: status) }
  }
}

/// Collects what Cairo writes. Whoever hands out `pointer` keeps the sink alive for as long as Cairo may write.
final class ByteSink {
  private(set) var data: Data = Data()

  var pointer: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

  static let write: Cairo.Write = { sink, bytes, count in
    if let sink, let bytes {
      Unmanaged<ByteSink>.fromOpaque(sink).takeUnretainedValue().data.append(bytes, count: Int(count))
    }
    return Cairo.success
  }
}

/// One page of SVG or PDF, in memory.
final class DocumentSurface: CairoSurface {
  enum Format {
    case svg, pdf
  }

  private let sink: ByteSink = ByteSink()

  init(_ format: Format, size: CGSize) throws(PictureError) {
    let create: @convention(c) (Cairo.Write, UnsafeMutableRawPointer?, Double, Double) -> Handle =
      format == .svg ? Cairo.svgSurfaceCreateForStream : Cairo.pdfSurfaceCreateForStream
    try super.init(taking: create(ByteSink.write, sink.pointer, size.width, size.height))
    if format == .svg { Cairo.svgSurfaceSetDocumentUnit(handle, Cairo.svgUnitPixel) }
  }

  deinit {
    Cairo.surfaceFinish(handle)
  }

  /// Ends the document, and returns it.
  func finish() throws(PictureError) -> Data {
    Cairo.surfaceFinish(handle)
    try check()
    return sink.data
  }
}
