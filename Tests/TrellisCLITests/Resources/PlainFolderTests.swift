import Foundation
import Testing

@testable import TrellisCLI

struct PlainFolderTests {
  private func sketch(_ paths: [String], code: String = "", others: [String: String] = [:]) throws -> Sketch {
    var files: [String: String] = others
    for path in paths { files[path] = path }
    files["Sources/A.swift"] = Sketch.app + code
    return try Sketch(files)
  }

  @Test func keysAndPaperworkAreNoResources() throws {
    let key: String = "-----BEGIN " + "PRIVATE KEY-----"
    let sketch: Sketch = try sketch(
      [
        "private/AuthKey.p8", "private/notes.txt", "Sources/cert.p12", "README.md", "LICENSE", "deploy.sh",
        "secrets.json", "node_modules/a/package.json", "old/.trellis-build", "old/data.json", "logo.png", "words.txt",
        "Resources/model.bin", "maps/one.tmx", "deploy/aws", "keys/server.key", "Scripts/scene1.txt",
      ], code: #"let name = "level\(1).tmx"; let a = "Done."; let b = "server"; let c = "key"; let d = "scene\(1)""#,
      others: ["config.json": key, "id_rsa": key])
    let places: [String] = try sketch.places().keys.sorted()
    #expect(places == ["logo.png", "model.bin", "one.tmx", "scene1.txt", "words.txt"])
  }

  @Test func aFileThatTheCodeOrTheUserNamesIsOne() throws {
    let sketch: Sketch = try sketch(
      ["Secrets.plist", "LICENSE", "tool.sh"], code: #"let a = ("Secrets", "plist", "LICENSE")"#)
    #expect(try sketch.places().keys.sorted() == ["LICENSE", "Secrets.plist"])
    #expect(try sketch.places(Project.Request(included: ["*.sh"]))["tool.sh"] == "tool.sh")
    #expect(failure { try sketch.places(Project.Request(included: ["nothing"])) }.contains("matches none"))
  }

  @Test @MainActor func aKeyThatTheCodeNamesIsShippedOnlyIfTheUserSaysSo() throws {
    let sketch: Sketch = try sketch(["client.p12"], code: #"let name = "client.p12""#)
    #expect(try sketch.places()["client.p12"] == "client.p12")
    let words: [String] = [sketch.folder.path, "-o", sketch.folder.path + "/dist"]
    #expect(failure { try BuildCommand.run(words) }.hasSuffix("Give --include or --exclude, with client.p12."))
  }

  @Test func namesakesAreToldApartByAnyFolderAndCopiesStayAtTheTop() throws {
    let sketch: Sketch = try sketch(
      ["Easy/level.json", "Hard/level.json"],
      others: ["Easy/Easy.swift": "", "Hard/Hard.swift": "", "Data/words.json": "[]", "Samples/words.json": "[]"])
    #expect(
      try sketch.places().keys.sorted() == [
        "Data/words.json", "Easy/level.json", "Hard/level.json", "Samples/words.json", "words.json",
      ])
  }

  @Test func whatGitIgnoresIsNone() throws {
    let sketch: Sketch = try sketch(["local.json", "shared.json"], others: [".gitignore": "local.json"])
    try #require(Tool.capture(["git", "init", "-q", sketch.folder.path]).succeeded)
    #expect(try sketch.places().keys.sorted() == ["shared.json"])
  }

  @Test func noFileDisplacesAnother() throws {
    let sketch: Sketch = try sketch(
      ["Sources/Resources/easy/level.json", "Sources/Resources/hard/level.json", "Data/Sounds/pop.wav", "art/a.png"],
      code: #"let folder = "Sounds""#)
    let expected: [String: String] = [
      "easy/level.json": "Sources/Resources/easy/level.json", "hard/level.json": "Sources/Resources/hard/level.json",
      "pop.wav": "Data/Sounds/pop.wav", "Sounds/pop.wav": "Data/Sounds/pop.wav", "a.png": "art/a.png",
    ]
    #expect(try sketch.places() == expected)
  }

  @Test func aFolderHasAContainerAndTheTwoUsualConfigurations() throws {
    let sketch: Sketch = try sketch([])
    #expect(try sketch.project().sandbox.isOn)
    #expect(try sketch.project().app.conditions == ["DEBUG"])
    #expect(try sketch.project(in: .release).app.conditions == [])
    let other: Configuration.Request = Configuration.Request(name: "Staging", isExplicit: true)
    #expect(failure { try sketch.project(in: other) }.hasSuffix("Choose Debug or Release."))
  }

  @Test func notesKeepsTheUsersFolders() throws {
    let notes: String = Installation.root.appending(path: "Examples/Notes").path
    #expect(try !Project(at: notes, request: Project.Request()).sandbox.isOn)
  }
}
