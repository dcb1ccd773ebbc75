import Foundation
import Testing

@testable import TrellisCLI

struct SourceCacheTests {
  @Test func contentsAreReadAgainOnlyAfterAChangeOrDamage() throws {
    let question: String = UUID().uuidString
    var reads: [String] = []
    func value(about text: String) -> String {
      SourceCache.value(for: [question], about: Data(text.utf8)) {
        reads.append(text)
        return text.uppercased()
      }
    }
    #expect(["a", "a", "b", "b"].map(value) == ["A", "A", "B", "B"])
    #expect(reads == ["a", "b"])

    let entry: URL = Cache.root.appending(path: "sources/" + question.digest)
    try Data(contentsOf: entry).dropLast(3).write(to: entry)
    #expect(["b", "b"].map(value) == ["B", "B"])
    #expect(reads == ["a", "b", "b"])
  }

  @Test func aSummaryIsKeptForEachSetOfConditions() throws {
    let text: String = "#if ON\nimport A\n#elseif swift(>=6)\nimport B\n#elseif canImport(C)\nimport C\n#endif"
    let url: URL = try Sketch(["A.swift": text]).folder.appending(path: "A.swift")
    let all: [BuildConditions] = [
      BuildConditions(), BuildConditions(names: ["ON"]), BuildConditions(languageFlags: ["-swift-version", "6"]),
      BuildConditions(modules: ["C"]),
    ]
    #expect(try all.map { try SourceFile(url, conditions: $0).imports.map(\.module) } == [[], ["A"], ["B"], ["C"]])
  }
}
