import Foundation

/// A temporary folder, which is removed when this goes.
final class Scratch {
  let url: URL = .temporaryDirectory.appending(path: "trellis-example-\(UUID())")

  init() throws {
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
  }

  deinit {
    try? FileManager.default.removeItem(at: url)
  }

  func file(_ name: String) -> URL { url.appending(path: name) }
  func text(of name: String) throws -> String { try String(contentsOf: file(name), encoding: .utf8) }
  func write(_ text: String, to name: String) throws { try Data(text.utf8).write(to: file(name)) }
}
