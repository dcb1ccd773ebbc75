import Foundation
import Testing

/// Reads the source of the controls, to keep them from knowing which look they have.
struct LookBoundaryTests {
  /// The files that may ask about the host, each with its reason.
  private static let exceptions: [String: String] = [
    "Looks/EnvironmentValues+Look.swift": "It picks the look for the host's theme.",
    "Lists/ListController+Pointer.swift":
      "It asks whether a row is no higher than a cell, in any look, since a pointer may not tell its halves apart.",
  ]

  private static let lookFolders: [String] = ["Looks/Desktop/", "Looks/Phone/", "Looks/Terminal/"]

  /// The code of each file without its comments, by its path in the target.
  private let sources: [String: String]

  init() throws {
    let target: URL = URL(filePath: #filePath).deletingLastPathComponent()
      .appending(path: "../../../Sources/TrellisViews").standardized
    var sources: [String: String] = [:]
    for path in try FileManager.default.subpathsOfDirectory(atPath: target.path) where path.hasSuffix(".swift") {
      let lines: [Substring] = try String(contentsOf: target.appending(path: path), encoding: .utf8)
        .split(separator: "\n")
      sources[path] = lines.filter { !$0.drop(while: \.isWhitespace).hasPrefix("//") }.joined(separator: "\n")
    }
    self.sources = sources
  }

  @Test func onlyTheListedFilesAskWhichLookTheyHave() {
    let names: Set<Substring> = ["isCells", "isPhone", "idiom", "cellSize", "desktop", "phone", "terminal"]
    let asking: [String] = sources.filter { path, code in
      !Self.lookFolders.contains(where: path.hasPrefix) && !names.isDisjoint(with: words(in: code))
    }
    .map(\.key)
    #expect(asking.sorted() == Self.exceptions.keys.sorted())
  }

  @Test func noControlNamesATypeOfALook() throws {
    let folders: [String] = Self.lookFolders + ["Looks/Shared/"]
    let types: Set<Substring> = Set(
      sources.filter { folders.contains(where: $0.key.hasPrefix) }.values.flatMap(declaredTypes))
    try #require(types.isSuperset(of: ["DesktopButtons", "PhoneSheet", "Ornament", "PixelLists"]))
    let uses: [String] = sources.filter { !$0.key.hasPrefix("Looks/") }.flatMap { path, code in
      types.intersection(words(in: code)).map { "\(path): \($0)" }
    }
    #expect(uses == [])
  }

  @Test(arguments: lookFolders)
  func noLookNamesATypeOfAnother(folder: String) {
    let types: Set<Substring> = Set(sources.filter { $0.key.hasPrefix(folder) }.values.flatMap(declaredTypes))
    let uses: [String] = sources.filter { !$0.key.hasPrefix(folder) }.flatMap { path, code in
      types.intersection(words(in: code)).map { "\(path): \($0)" }
    }
    #expect(!types.isEmpty)
    #expect(uses == [])
  }

  private func words(in code: String) -> [Substring] {
    code.split { !$0.isLetter && !$0.isNumber && $0 != "_" }
  }

  /// Those at the top level that other files can see.
  private func declaredTypes(in code: String) -> [Substring] {
    code.matches(of: /\n(?:struct|enum|final class) (\w+)/).map { $0.1 }
  }
}
