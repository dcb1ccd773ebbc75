import Foundation
import Testing

@testable import TrellisCLI

struct BuildOutputTests {
  private let home: URL = URL.temporaryDirectory.appending(path: UUID().uuidString)
  private var folder: URL { home.appending(path: "dist") }

  private func build(_ paths: String...) throws {
    let output: BuildOutput = BuildOutput(folder)
    try output.checkIsUsable()
    let files: [(String, BuildOutput.Contents)] = paths.map { ($0, .data(Data("built".utf8))) }
    try output.replace(with: Dictionary(uniqueKeysWithValues: files), app: .scratch)
  }

  private func entries() throws -> [String] {
    try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter { $0 != BuildOutput.listName }.sorted()
  }

  @Test func aBuildRemovesItsOwnOldFilesAndNoOthers() throws {
    try build("App", "old.json", "a/b/c", "d/e", "f", "g/h")
    try folder.appending(path: "d/mine").update(with: "mine")
    try build("App", "f/i", "g")
    #expect(try entries() == ["App", "d", "d/mine", "f", "f/i", "g"])
  }

  @Test(arguments: ["mine", "mine/inner", "folder"])
  func aBuildThatWouldOverwriteAnotherFileChangesNothing(path: String) throws {
    try build("App", "old.json")
    try folder.appending(path: "mine").update(with: "mine")
    try folder.appending(path: "folder/mine").update(with: "mine")
    #expect(failure { try build("App", path) }.contains("would overwrite"))
    #expect(try entries() == ["App", "folder", "folder/mine", "mine", "old.json"])
  }

  @Test func aListCannotReachOutsideItsFolder() throws {
    try home.appending(path: "outside/file").update(with: "mine")
    let list: BuildOutput.List = BuildOutput.List(files: ["../outside/file", "link/file"], app: .scratch)
    try folder.appending(path: BuildOutput.listName).update(json: list)
    try FileManager.default.createSymbolicLink(atPath: folder.path + "/link", withDestinationPath: "../outside")
    try build("App")
    #expect(failure { try build("link/file") }.contains("would overwrite"))
    #expect(try String(contentsOf: home.appending(path: "outside/file"), encoding: .utf8) == "mine")
  }

  @Test func aFolderWithFilesAndNoListIsRefused() throws {
    try folder.appending(path: BuildOutput.listName).update(with: "trellis build may replace the files in this folder.")
    try folder.appending(path: "App").update(with: "")
    #expect(failure { try build("App") }.contains("no build has listed"))
  }
}
