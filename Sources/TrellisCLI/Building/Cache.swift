import Foundation

/// The folder in which one project is built. It can be deleted at any time.
struct Cache {
  static var root: URL {
    let environment: [String: String] = ProcessInfo.processInfo.environment
    let base: String =
      environment["XDG_CACHE_HOME"].flatMap { $0.hasPrefix("/") ? $0 : nil }
      ?? (environment["HOME"] ?? NSHomeDirectory()) + "/.cache"
    return URL(filePath: base).appending(path: "trellis")
  }

  let folder: URL

  init(for project: URL) throws {
    let hash: UInt64 = project.path.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    folder = Self.root.appending(
      path: "\(project.lastPathComponent.asIdentifier.prefix(40))-\(String(hash, radix: 36))")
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
