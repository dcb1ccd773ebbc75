import Foundation
import TrellisContainer

/// The folder in which one project is built. It can be deleted at any time.
struct Cache {
  static var root: URL { URL(filePath: UserFolders().cache).appending(path: "trellis") }

  let folder: URL

  init(for project: URL) throws {
    folder = Self.root.appending(path: "\(project.lastPathComponent.asIdentifier.prefix(40))-\(project.path.digest)")
    do {
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    } catch {
      throw Failure(
        "\(folder.path) cannot be made: \(error.localizedDescription) Set XDG_CACHE_HOME to a folder that can be written."
      )
    }
  }

  /// Calls `build`, unless `product` is there and was made from the same inputs. Two commands take turns.
  func make(_ product: URL, from inputs: [String], _ build: () throws -> Void) throws {
    let lock: Int32 = open(folder.appending(path: "lock").path, O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
    flock(lock, LOCK_EX)
    defer { close(lock) }
    let record: URL = product.deletingLastPathComponent().appending(path: ".\(product.lastPathComponent).inputs")
    let text: String = inputs.joined(separator: "\n")
    if FileManager.default.fileExists(atPath: product.path),
      FileManager.default.contents(atPath: record.path) == Data(text.utf8)
    {
      return
    }
    try record.update(with: "")
    try build()
    try record.update(with: text)
  }
}

extension String {
  var digest: String { utf8.digest }
}

extension Sequence<UInt8> {
  /// A short name for these bytes that is the same in every release: their 64-bit FNV-1a hash.
  var digest: String {
    String(reduce(0xCBF2_9CE4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }, radix: 36)
  }
}
