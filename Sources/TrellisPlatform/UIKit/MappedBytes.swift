import Foundation

/// Bytes in a file that has no name, which take the process's memory only while they are read.
///
/// Sound because nothing else can open or change the file, the mapping is never written to, and it lasts until `deinit`.
final class MappedBytes: @unchecked Sendable {
  /// Unlike `/tmp`, it is on a disk.
  private static let folder: String = "/var/tmp"

  private let start: UnsafeMutableRawPointer
  private let count: Int

  /// Fails if the file cannot be written.
  init?(copying data: Data) {
    var path: [CChar] = Array((Self.folder + "/trellis-image-XXXXXX").utf8CString)
    let descriptor: Int32 = mkstemp(&path)
    guard descriptor >= 0 else { return nil }
    unlink(path)
    defer { close(descriptor) }
    guard data.withUnsafeBytes({ write(descriptor, $0.baseAddress, $0.count) }) == data.count,
      let address: UnsafeMutableRawPointer = mmap(nil, data.count, PROT_READ, MAP_SHARED, descriptor, 0),
      address != MAP_FAILED
    else { return nil }
    start = address
    count = data.count
  }

  deinit {
    munmap(start, count)
  }

  func withBytes<Result>(_ body: (UnsafeRawBufferPointer) -> Result) -> Result {
    // The pages come back from the file when they are next read, even by a reader that is under way.
    defer { madvise(start, count, MADV_DONTNEED) }
    return body(UnsafeRawBufferPointer(start: start, count: count))
  }

  func equals(_ data: Data) -> Bool {
    data.count == count
      && data.withUnsafeBytes { other in withBytes { _ in other.baseAddress.map { memcmp(start, $0, count) } == 0 } }
  }
}
