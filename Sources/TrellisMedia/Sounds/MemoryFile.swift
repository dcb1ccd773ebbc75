import Foundation

/// Bytes that GStreamer can open by a URL. Their file is in memory, so a sound that an app has decrypted is not saved.
final class MemoryFile: Sendable {
  private typealias Create = @convention(c) (UnsafePointer<CChar>, UInt32) -> Int32

  /// Swift's module for the C library leaves this function out. The cast is sound because `Create` is its signature,
  /// and every glibc that Swift supports has it.
  private static let create: Create = unsafeBitCast(dlsym(nil, "memfd_create"), to: Create.self)
  /// `MFD_CLOEXEC`
  private static let closeOnExec: UInt32 = 1

  private let file: FileHandle

  init(_ data: Data) throws(AVError) {
    let descriptor: Int32 = Self.create("sound", Self.closeOnExec)
    guard descriptor >= 0 else { throw AVError(.unknown, "A file in memory cannot be made.") }
    file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    do {
      try file.write(contentsOf: data)
    } catch {
      throw AVError(.unknown, error.localizedDescription)
    }
  }

  var url: URL { URL(filePath: "/proc/self/fd/\(file.fileDescriptor)") }
}
