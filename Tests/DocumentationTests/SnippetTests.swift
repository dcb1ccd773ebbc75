import Foundation
import Testing

/// Code in the docs is compiled because each block also stands in a test or an example.
@Suite struct SnippetTests {
  private static let root: URL = URL(filePath: #filePath).resolvingSymlinksInPath().appending(path: "../../..")
    .standardized

  private static func files(in folders: [String], ending suffix: String) throws -> [String] {
    try folders.flatMap { folder in
      try FileManager.default.subpathsOfDirectory(atPath: root.appending(path: folder).path)
        .filter { $0.hasSuffix(suffix) }.map { "\(folder)/\($0)" }
    }
  }

  private static func read(_ path: String) throws -> String {
    try String(contentsOf: root.appending(path: path), encoding: .utf8)
  }

  /// Leaves out what must differ between a page and a test file.
  private static func essence(of code: String) -> String {
    code.split(separator: "\n").map { $0.trimmingCharacters(in: .whitespaces) }
      .filter { !$0.isEmpty && !$0.hasPrefix("import ") && $0 != "@main" }.joined(separator: "\n")
  }

  @Test func everySwiftBlockIsCompiled() throws {
    let code: [String] = try Self.files(in: ["Tests", "Examples"], ending: ".swift").map(Self.read).map(Self.essence)
    var count: Int = 0
    for page in try ["README.md", "ARCHITECTURE.md", "CONTRIBUTING.md"]
      + Self.files(in: ["docs", "Sources"], ending: ".md")
    {
      for part in try Self.read(page).components(separatedBy: "```swift\n").dropFirst() {
        let block: String = Self.essence(of: part.components(separatedBy: "```")[0])
        // scripts/test-consumer builds the README's manifest.
        guard !block.hasPrefix("// swift-tools-version") else { continue }
        let isCompiled: Bool = code.contains { $0.contains(block) }
        #expect(isCompiled, "In \(page), no test or example has:\n\(block)")
        count += 1
      }
    }
    #expect(count > 0)
  }
}
