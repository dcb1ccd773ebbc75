import Foundation

/// Bytes that GStreamer can open by a URL. Their file has no name, so nothing is left if the app is killed.
final class MemoryFile: Sendable {
  private let file: FileHandle

  init(_ data: Data) throws(AVError) {
    var path: [CChar] = Array(URL.temporaryDirectory.appending(path: "sound-XXXXXX").path.utf8CString)
    let descriptor: Int32 = mkstemp(&path)
    guard descriptor >= 0 else { throw AVError(.unknown, "A temporary file cannot be made.") }
    unlink(path)
    _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
    file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    do {
      try file.write(contentsOf: data)
    } catch {
      throw AVError(.unknown, error.localizedDescription)
    }
  }

  var url: URL { URL(filePath: "/proc/self/fd/\(file.fileDescriptor)") }
}
