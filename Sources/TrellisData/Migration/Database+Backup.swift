import Foundation

extension Database {
  private static let backupMark: String = ".backup-"

  /// Copies the store to a file beside it, and returns that file's path. Call with the write lock, before any write.
  func makeBackup() throws -> String? {
    guard let path else { return nil }
    let backup: String = "\(path)\(Self.backupMark)\(try status().revision)"
    let partial: String = backup + ".partial"
    for leftover in [partial, partial + "-journal"] { unlink(leftover) }
    do {
      // The file is not read directly, since closing it would release this process's locks on it.
      try Database(path: path, access: .readOnly).copy(to: Database(path: partial, access: .readWrite))
      let permissions: Any? = try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions]
      try FileManager.default.setAttributes([.posixPermissions: permissions ?? 0o600], ofItemAtPath: partial)
      guard rename(partial, backup) == 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
    } catch {
      unlink(partial)
      throw SwiftDataError(
        .loadIssueModelContainer,
        "\(title) has not been migrated, since no copy of it could be kept, and has been left as it is. \(error)")
    }
    return backup
  }

  /// The copies that migrations have kept.
  func backupPaths() throws -> [String] {
    guard let url: URL = path.map({ URL(filePath: $0) }) else { return [] }
    let folder: URL = url.deletingLastPathComponent()
    let prefix: String = url.lastPathComponent + Self.backupMark
    return try FileManager.default.contentsOfDirectory(atPath: folder.path)
      .filter { $0.hasPrefix(prefix) && Int($0.dropFirst(prefix.count)) != nil }
      .map { folder.appending(path: $0).path }
  }
}
