import Foundation

/// A step in reading or saving settings that failed, and why.
package struct SettingsError: Error, CustomStringConvertible {
  package let description: String

  init(_ step: String, _ path: String, reason: String = String(cString: strerror(errno))) {
    description = "cannot \(step) \(path.debugDescription): \(reason)"
  }
}

/// The system calls behind a settings file. Foundation has no file locks, and its atomic write does not say which
/// step failed.
enum FileSystem {
  /// How many times to try a lock, a millisecond apart. A stopped process must not hang all the others for ever.
  private static let lockAttempts: Int = 10_000

  /// Returns `nil` if there is no such file.
  static func contents(of path: String) throws(SettingsError) -> Data? {
    let file: Int32 = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    if file < 0, errno == ENOENT || errno == ENOTDIR { return nil }
    guard file >= 0 else { throw SettingsError("read", path) }
    defer { close(file) }
    var data: Data = Data()
    var buffer: [UInt8] = Array(repeating: 0, count: 65_536)
    while true {
      let count: Int = read(file, &buffer, buffer.count)
      if count == 0 { return data }
      if count > 0 { data.append(buffer, count: count) } else if errno != EINTR { throw SettingsError("read", path) }
    }
  }

  /// Replaces a file in one step, so that a reader, a kill or a power cut finds all of the old or all of the new.
  /// The caller holds the lock, since the name of the draft is fixed.
  static func replace(_ path: String, with data: Data) throws(SettingsError) {
    let draft: String = path + ".new"
    let file: Int32 = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0o600)
    guard file >= 0 else { throw SettingsError("write", draft) }
    defer { close(file) }
    guard writeAll(data, to: file), fsync(file) == 0, rename(draft, path) == 0 else {
      defer { unlink(draft) }
      throw SettingsError("write", path)
    }
    let folder: Int32 = open(folder(of: path), O_RDONLY | O_CLOEXEC)
    guard folder >= 0 else { return }
    fsync(folder)
    close(folder)
  }

  /// Runs `body` while no other process holds the lock at `path`. The system frees it if this one dies.
  static func withLock<Result>(at path: String, _ body: () throws(SettingsError) -> Result) throws(SettingsError)
    -> Result
  {
    makeFolder(for: path)
    let file: Int32 = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
    guard file >= 0 else { throw SettingsError("write", path) }
    defer { close(file) }
    for _ in 0..<lockAttempts {
      if flock(file, LOCK_EX | LOCK_NB) == 0 {
        // A child that is being started shares the descriptor for a moment, so closing it is not enough.
        defer { flock(file, LOCK_UN) }
        return try body()
      }
      guard errno == EWOULDBLOCK || errno == EINTR else { throw SettingsError("lock", path) }
      usleep(1000)
    }
    throw SettingsError("lock", path, reason: "another process has held it for 10 seconds")
  }

  /// A failure shows when the folder is used.
  static func makeFolder(for path: String) {
    try? FileManager.default.createDirectory(
      atPath: folder(of: path), withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
  }

  static func folder(of path: String) -> String {
    NSString(string: path).deletingLastPathComponent
  }

  private static func writeAll(_ data: Data, to file: Int32) -> Bool {
    var rest: Data = data
    while !rest.isEmpty {
      let count: Int = rest.withUnsafeBytes { write(file, $0.baseAddress, $0.count) }
      if count >= 0 { rest = rest.dropFirst(count) } else if errno != EINTR { return false }
    }
    return true
  }
}
