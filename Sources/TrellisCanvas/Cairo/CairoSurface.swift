import Foundation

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
