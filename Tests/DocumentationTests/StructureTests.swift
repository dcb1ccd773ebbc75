import Foundation
import Testing
import TrellisFoundation

/// Runs `scripts/check-structure` on a small project of two groups.
struct StructureTests {
  private static let root: URL = URL(filePath: #filePath).resolvingSymlinksInPath().appending(path: "../../..")
    .standardized

  private let project: URL = URL.temporaryDirectory.appending(path: UUID().uuidString).resolvingSymlinksInPath()

  private func write(_ text: String, to path: String) throws {
    let file: URL = project.appending(path: path)
    try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try text.write(to: file, atomically: false, encoding: .utf8)
  }

  private func run(_ arguments: [String]) throws -> (succeeded: Bool, output: String) {
    let process: Process = Process()
    let pipe: Pipe = Pipe()
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.arguments = arguments
    process.currentDirectoryURL = project
    process.standardOutput = pipe
    process.standardError = pipe
    try process.run()
    let output: String = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    process.waitUntilExit()
    return (process.terminationStatus == 0, output)
  }

  /// What the script complains of with some limit, or `nil` if it passes.
  private func complaint(limit: Int) throws -> String? {
    try write("\(limit)\n", to: ".ci/references-against-direction")
    let result: (succeeded: Bool, output: String) = try run([
      Self.root.appending(path: "scripts/check-structure").path, project.path,
    ])
    return result.succeeded ? nil : result.output
  }

  @Test func theCheckCountsOnlyReferencesToLaterGroups() throws {
    defer { try? FileManager.default.removeItem(at: project) }
    let files: [String] = ["Kernel/Early.swift", "Host/Late.swift"].map { "Sources/TrellisCore/" + $0 }
    try write(
      "struct Early { let late: Late /* Late */ }\nfunc size(of early: Early) -> Int { early.late.size }", to: files[0])
    try write("struct Late { let size: Int; func use(_ early: Early) {} }", to: files[1])
    let compile: [String] = ["swiftc", "-c", "-module-name", "TrellisCore", "-index-ignore-system-modules"]
    let paths: [String] = files.map { project.appending(path: $0).path }
    try #require(try run(compile + ["-index-store-path", ".build/debug/index/store"] + paths).succeeded)

    #expect(try complaint(limit: 2) == nil)
    #expect(try complaint(limit: 1)?.contains("That is more than 1.") == true)
    #expect(try complaint(limit: 3)?.contains("That is fewer than 3.") == true)

    try write(String(repeating: "\n", count: 30_001), to: "Sources/Large/Large.swift")
    #expect(try complaint(limit: 2)?.contains("Large has 30001 lines") == true)
    try write("", to: "Sources/TrellisCore/Kernel/New.swift")
    #expect(try complaint(limit: 2)?.contains("New.swift has not been indexed") == true)
    try write("", to: "Sources/TrellisCore/Other/Stray.swift")
    #expect(try complaint(limit: 2)?.contains("Stray.swift is in none of the groups") == true)
  }

  @Test func everyModuleThatAnAppLinksIsKnownAsTrellisOwn() throws {
    let sources: URL = Self.root.appending(path: "Sources")
    let modules: [String] = try FileManager.default.contentsOfDirectory(atPath: sources.path).filter { name in
      let isC: Bool = FileManager.default.fileExists(atPath: sources.appending(path: name + "/include").path)
      return name.hasPrefix("Trellis") && !isC && name != "TrellisCLI" && name != "TrellisMacros"
    }
    #expect(modules.sorted() == TrellisModules.names)
  }

  @Test func theMapNamesEveryTargetAndEveryFolderOfCore() throws {
    let map: String = try String(contentsOf: Self.root.appending(path: "ARCHITECTURE.md"), encoding: .utf8)
    let sources: URL = Self.root.appending(path: "Sources")
    #expect(try FileManager.default.contentsOfDirectory(atPath: sources.path).filter { !map.contains("`\($0)`") } == [])
    let core: URL = sources.appending(path: "TrellisCore")
    for group in try FileManager.default.contentsOfDirectory(atPath: core.path) where !group.hasSuffix(".swift") {
      let row: Substring = try #require(map.split(separator: "\n").first { $0.hasPrefix("| `\(group)` |") })
      let listed: [String] = row.split(separator: "|")[2].split { ", ".contains($0) }.map(String.init)
      let folders: [String] = try FileManager.default.contentsOfDirectory(atPath: core.appending(path: group).path)
      #expect(listed.sorted() == folders.sorted())
    }
  }
}
