import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct ArchiveTests {
  private let sample: URL = URL(filePath: #filePath).deletingLastPathComponent().appending(
    path: "../Samples/archive-1.json")

  private func message(for data: Data) -> String {
    do { return try "opened " + Archive(data: data).app } catch { return error.description }
  }

  private func edited(_ old: String, _ new: String) throws -> Data {
    let text: String = try String(contentsOf: sample, encoding: .utf8)
    try #require(text.contains(old))
    return Data(text.replacing(old, with: new, maxReplacements: 1).utf8)
  }

  @Test func aFileGivesTheSameAnswersAsItsHost() throws {
    let host: TestHost = TestHost(Owner { Leaf(value: $0.wrappedValue / 2) })
    try host.tap("Add")
    let sandbox: Sandbox = try Sandbox()
    try host.writeArchive(to: sandbox.file("a.json"))
    let archive: Archive = try Archive(contentsOf: sandbox.file("a.json").path)
    #expect(try archive.why("Owner") == host.why("Owner"))
    #expect(try archive.whyNot("Leaf") == host.whyNot("Leaf"))
    #expect(
      try FileManager.default.attributesOfItem(atPath: sandbox.file("a.json").path)[.posixPermissions] as? Int == 0o600)
  }

  /// The sample must never be remade: it stands for the files that users have.
  @Test func version1Opens() throws {
    let archive: Archive = try Archive(contentsOf: sample.path)
    #expect(try archive.why("Badge").kinds == [.cause, .write, .body, .field, .body])
    #expect(try archive.whyNot("Dashboard").findings.map(\.kind) == [.notPublished])
    #expect(try archive.viewTree().contains("@State count = 1"))
    #expect(try archive.layout(of: "Badge").contains("answered 64 x 16"))
    #expect(try archive.data == Data(contentsOf: sample))
  }

  @Test func eachKindOfBadFileHasItsOwnError() throws {
    let whole: Data = try Data(contentsOf: sample)
    #expect(message(for: whole.prefix(whole.count / 2)).hasPrefix("This is not complete JSON."))
    #expect(message(for: Data()).hasPrefix("This is not complete JSON."))
    #expect(message(for: Data(repeating: UInt8(ascii: "["), count: 100_000)).hasPrefix("This is not complete JSON."))
    #expect(message(for: Data("[1]".utf8)).hasPrefix("This is JSON, but not an archive of views"))
    #expect(message(for: Data(#"{"format": "trellis-graph"}"#.utf8)).hasPrefix("This is the archive of a bare graph"))
    #expect(try message(for: edited("\"version\":1", "\"version\":2")).hasPrefix("The archive has version 2"))
    #expect(try message(for: edited("\"steps\"", "\"stops\"")) == "The archive is damaged: steps is missing.")
    #expect(
      try message(for: edited("\"causes\":[]", "\"causes\":[0]")) == "The archive is damaged: steps[0] refers to 0.")
  }

  @Test func anOversizedFileIsNotRead() throws {
    let sandbox: Sandbox = try Sandbox()
    let path: String = sandbox.file("big.json").path
    try Data().write(to: sandbox.file("big.json"))
    try #require(truncate(path, 600 << 20) == 0)
    #expect(throws: InspectionError("\"\(path)\" has 600 MB, and an archive may have 512.")) {
      try Archive(contentsOf: path)
    }
  }

  /// Whatever number is changed, the archive is refused or every question is answered.
  @Test func noDamagedNumberCrashes() throws {
    let text: String = try String(contentsOf: sample, encoding: .utf8)
    let numbers: [Range<String.Index>] = text.matches(of: /[:\[,](\d+)[,\]}]/).map { $0.1.startIndex..<$0.1.endIndex }
    var opened: Int = 0
    for (turn, index) in stride(from: 0, to: numbers.count, by: 7).enumerated() {
      let number: String = ["-1", "0", "2", "9223372036854775807"][turn % 4]
      guard let archive = try? Archive(data: Data(text.replacingCharacters(in: numbers[index], with: number).utf8))
      else { continue }
      opened += 1
      _ = (Report(archive), try? archive.viewTree(), try? archive.layout(of: "Dashboard"))
      _ = (try? archive.neighbourhood(of: "Badge").dot, try? archive.neighbourhood(ofUpdate: nil).dot)
    }
    #expect(opened > 10 && opened < numbers.count / 7)
  }
}
