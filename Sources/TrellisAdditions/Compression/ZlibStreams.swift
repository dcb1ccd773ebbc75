import Foundation
import TrellisFoundation

/// The functions of zlib that pack and unpack a stream.
///
/// Checked against `pkg-config zlib`: <zlib.h>
enum ZlibStreams {
  static let library: SharedLibrary = SharedLibrary("libz.so.1", package: "zlib1g", newestFunction: "deflateInit2_")

  static let finish: Int32 = 4  // Z_FINISH
  static let streamEnd: Int32 = 1  // Z_STREAM_END
  static let deflated: Int32 = 8  // Z_DEFLATED

  /// C: `z_stream`
  struct Stream {
    var nextIn: UnsafeMutableRawPointer? = nil
    var availIn: UInt32 = 0
    var totalIn: UInt = 0
    var nextOut: UnsafeMutableRawPointer? = nil
    var availOut: UInt32 = 0
    var totalOut: UInt = 0
    var msg: UnsafeMutableRawPointer? = nil
    var state: UnsafeMutableRawPointer? = nil
    var zalloc: UnsafeMutableRawPointer? = nil
    var zfree: UnsafeMutableRawPointer? = nil
    var opaque: UnsafeMutableRawPointer? = nil
    var dataType: Int32 = 0
    var adler: UInt = 0
    var reserved: UInt = 0
  }

  static let version: @convention(c) () -> CString = library.function("zlibVersion")
  static let startPacking:
    @convention(c) (UnsafeMutableRawPointer, Int32, Int32, Int32, Int32, Int32, CString, Int32) -> Int32 =
      library.function("deflateInit2_")
  static let pack: @convention(c) (UnsafeMutableRawPointer, Int32) -> Int32 = library.function("deflate")
  static let endPacking: @convention(c) (UnsafeMutableRawPointer) -> Int32 = library.function("deflateEnd")
  static let startUnpacking: @convention(c) (UnsafeMutableRawPointer, Int32, CString, Int32) -> Int32 =
    library.function("inflateInit2_")
  static let unpack: @convention(c) (UnsafeMutableRawPointer, Int32) -> Int32 = library.function("inflate")
  static let endUnpacking: @convention(c) (UnsafeMutableRawPointer) -> Int32 = library.function("inflateEnd")
}
