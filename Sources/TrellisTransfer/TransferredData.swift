import Foundation
import TrellisCore
import UniformTypeIdentifiers

/// An item as bytes of one type.
package struct TransferredData {
  package let data: Data
  package let type: UTType
  /// What to call it as a file.
  package var name: String? = nil

  /// The name, safe to use in any folder, with the type's extension if it has none.
  package var fileName: String {
    let safe: String = String((name ?? "").map { $0 == "/" || $0 == "\0" || $0.isNewline ? "-" : $0 })
    let stem: String = safe.allSatisfy { $0 == "." } ? Text(.own("Untitled")).string : safe
    guard let usual: String = type.preferredFilenameExtension, URL(filePath: stem).pathExtension.isEmpty else {
      return stem
    }
    return stem + "." + usual
  }

  /// Writes a new file in a folder, and returns where it is.
  func write(in folder: URL) throws -> URL {
    let file: URL = folder.appending(path: fileName)
    try data.write(to: file, options: .withoutOverwriting)
    return file
  }
}

extension TransferredData {
  init(contentsOf file: URL, type: UTType) throws {
    try self.init(data: Data(contentsOf: file), type: type, name: file.lastPathComponent)
  }
}

/// A new folder that only the user can read, for files that are on their way.
package struct ScratchFolder {
  package let url: URL = URL.temporaryDirectory.appending(path: UUID().uuidString)

  package init() throws {
    try FileManager.default.createDirectory(
      at: url, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
  }

  package func remove() { try? FileManager.default.removeItem(at: url) }
}
