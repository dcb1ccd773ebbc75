import Foundation

extension Database {
  private static let backupMark: String = ".backup-"

  /// Copies the store to a file beside it, and returns its revision. Call with the write lock, before any write.
  func makeBackup() throws -> Int64? {
    guard let path else { return nil }
    let revision: Int64 = try status().revision
    let backup: String = "\(path)\(Self.backupMark)\(revision)"
    let partial: String = backup + ".partial"
    func removePartial() {
      for leftover in [partial, partial + "-journal"] { unlink(leftover) }
    }
    removePartial()
    do {
      // The copy must never be more open than the store, even while it is made.
      let permissions: Int? = try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? Int
      let file: Int32 = open(partial, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode_t(permissions ?? 0) | 0o600)
      guard file >= 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
      close(file)
      // The file is not read directly, since closing it would release this process's locks on it.
      try Database(path: path, access: .readOnly).copy(to: Database(path: partial, access: .readWrite))
      guard rename(partial, backup) == 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
    } catch {
      removePartial()
      throw SwiftDataError(
        .loadIssueModelContainer,
        "\(title) has not been migrated, since no copy of it could be kept, and has been left as it is. \(error)")
    }
    return revision
  }

  /// Removes the copy that a failed migration has made, unless another process has migrated the store since.
  func discardBackup(of revision: Int64) throws {
    guard let path else { return }
    try writing { if try status().revision == revision { unlink("\(path)\(Self.backupMark)\(revision)") } }
  }

  /// The copies that migrations have kept, and any that was cut short.
  func backupPaths() throws -> [String] {
    guard let url: URL = path.map({ URL(filePath: $0) }) else { return [] }
    let folder: URL = url.deletingLastPathComponent()
    let prefix: String = url.lastPathComponent + Self.backupMark
    return try FileManager.default.contentsOfDirectory(atPath: folder.path)
      .filter { $0.hasPrefix(prefix) && Int($0.dropFirst(prefix.count).replacing(".partial", with: "")) != nil }
      .map { folder.appending(path: $0).path }
  }
}
