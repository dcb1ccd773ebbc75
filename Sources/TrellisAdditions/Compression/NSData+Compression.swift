import Foundation
import TrellisFoundation

extension NSData {
  /// A way to pack bytes. Only `zlib` works here, and the others throw.
  public enum CompressionAlgorithm: Int, Sendable {
    case lzfse, lz4, lzma, zlib
  }

  /// Returns the bytes as raw DEFLATE, which is what Apple's `zlib` is.
  public func compressed(using algorithm: CompressionAlgorithm) throws -> NSData {
    try NSData(data: convert(using: algorithm, isPacking: true))
  }

  /// Returns the bytes that were packed, or throws if these are damaged.
  public func decompressed(using algorithm: CompressionAlgorithm) throws -> NSData {
    try NSData(data: convert(using: algorithm, isPacking: false))
  }

  /// Sound because the stream and both buffers stay where they are until zlib has finished with them.
  private func convert(using algorithm: CompressionAlgorithm, isPacking: Bool) throws -> Data {
    func failure(_ reason: String) -> NSError {
      NSError(domain: NSCocoaErrorDomain, code: isPacking ? 5376 : 5377, userInfo: [NSLocalizedDescriptionKey: reason])
    }
    guard algorithm == .zlib else { throw failure("\(algorithm) is unavailable on Linux. Use zlib.") }
    guard let count: UInt32 = UInt32(exactly: length) else { throw failure("The data is larger than 4 GB.") }
    try ZlibStreams.library.require()
    let (room, rawWindow): (Int, Int32) = (1 << 16, -15)
    let stream: Out<ZlibStreams.Stream> = .allocate(capacity: 1)
    let output: UnsafeMutableRawPointer = .allocate(byteCount: room, alignment: 1)
    stream.initialize(to: ZlibStreams.Stream(nextIn: count == 0 ? nil : .init(mutating: bytes), availIn: count))
    defer {
      _ = (isPacking ? ZlibStreams.endPacking : ZlibStreams.endUnpacking)(stream)
      stream.deallocate()
      output.deallocate()
    }
    let size: Int32 = Int32(MemoryLayout<ZlibStreams.Stream>.size)
    var status: Int32 =
      isPacking
      ? ZlibStreams.startPacking(stream, 5, ZlibStreams.deflated, rawWindow, 8, 0, ZlibStreams.version(), size)
      : ZlibStreams.startUnpacking(stream, rawWindow, ZlibStreams.version(), size)
    var result: Data = Data()
    while status == 0 {
      (stream.pointee.nextOut, stream.pointee.availOut) = (output, UInt32(room))
      status = isPacking ? ZlibStreams.pack(stream, ZlibStreams.finish) : ZlibStreams.unpack(stream, 0)
      result.append(output.assumingMemoryBound(to: UInt8.self), count: room - Int(stream.pointee.availOut))
    }
    guard status == ZlibStreams.streamEnd else { throw failure("The data is damaged or cut short.") }
    return result
  }
}
