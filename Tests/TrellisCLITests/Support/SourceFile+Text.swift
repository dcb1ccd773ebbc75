import Foundation

@testable import TrellisCLI

extension SourceFile {
  static func holding(_ text: String, conditions: BuildConditions = BuildConditions()) throws -> SourceFile {
    let url: URL = .temporaryDirectory.appending(path: "\(UUID()).swift")
    try url.update(with: text)
    defer { try? FileManager.default.removeItem(at: url) }
    return try SourceFile(url, conditions: conditions)
  }

  /// Each as its line and its text, in the file's order.
  func describe(_ mentions: [Mention]) -> [String] {
    mentions.sorted { $0.position < $1.position }.map { "\(location(of: $0.position).line): \($0.text)" }
  }
}
