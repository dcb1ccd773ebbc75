import SwiftUI
import Testing
import TrellisTesting
import UniformTypeIdentifiers

private func file(_ text: String) -> FileWrapper { FileWrapper(regularFileWithContents: Data(text.utf8)) }
private func folder(_ children: [String: FileWrapper]) -> FileWrapper {
  FileWrapper(directoryWithFileWrappers: children)
}

private struct Album: FileDocument {
  static let readableContentTypes: [UTType] = [UTType(exportedAs: "org.example.album")]

  init() {}
  init(configuration: ReadConfiguration) {}

  func fileWrapper(configuration: WriteConfiguration) -> FileWrapper {
    let wrapper: FileWrapper = folder(["new": file("2")])
    wrapper.preferredFilename = "Trip.album"
    return wrapper
  }
}

@MainActor
final class FileWrapperTests {
  private let root: URL = URL.temporaryDirectory.resolvingSymlinksInPath().appending(path: "trellis-wrap-\(UUID())")

  init() throws {
    try FileManager.default.createDirectory(at: root, withIntermediateDirectories: true)
  }

  deinit {
    try? FileManager.default.removeItem(at: root)
  }

  private var paths: [String] { get throws { try FileManager.default.subpathsOfDirectory(atPath: root.path).sorted() } }

  private func write(_ wrapper: FileWrapper, to name: String) throws {
    try wrapper.write(to: root.appending(path: name), options: [.atomic, .withNameUpdating], originalContentsURL: nil)
  }

  private func permissions(of name: String) throws -> Int? {
    (try FileManager.default.attributesOfItem(atPath: root.path + "/" + name)[.posixPermissions] as? NSNumber)?.intValue
  }

  @Test func foldersAndFilesReplaceOneAnother() throws {
    try write(folder(["old": file("1"), "sub": folder(["deep": file("1")])]), to: "a.doc")
    try write(folder(["new": file("2")]), to: "a.doc")
    #expect(try paths == ["a.doc", "a.doc/new"])
    try write(file("3"), to: "a.doc")
    #expect(try paths == ["a.doc"])
    #expect(try Data(contentsOf: root.appending(path: "a.doc")) == Data("3".utf8))
    try write(folder(["last": file("4")]), to: "a.doc")
    #expect(try paths == ["a.doc", "a.doc/last"])
  }

  @Test func aFolderThatIsNoDocumentIsNotLostToANameThatHappensToFit() throws {
    try write(folder(["kept": file("1")]), to: "Letters")
    #expect(throws: (any Error).self) { try write(file("2"), to: "Letters") }
    #expect(try paths == ["Letters", "Letters/kept"])
    // A test's Documents folder is a scratch one.
    #expect(throws: (any Error).self) {
      try folder([:]).write(to: URL.documentsDirectory.appending(path: ""), originalContentsURL: nil)
    }
  }

  @Test func aFailureLeavesTheOldFolderAndNoDraft() throws {
    try write(folder(["old": file("1")]), to: "a")
    let tooLong: String = String(repeating: "x", count: 300)
    #expect(throws: (any Error).self) {
      try write(folder(["new": file("2"), "sub": folder([tooLong: file("")])]), to: "a")
    }
    #expect(try paths == ["a", "a/old"])
  }

  @Test func linksAndPermissionsSurviveASave() throws {
    try write(folder(["secret": file("1")]), to: "a")
    try FileManager.default.createSymbolicLink(atPath: root.path + "/a/inner", withDestinationPath: "secret")
    try FileManager.default.createSymbolicLink(atPath: root.path + "/outer", withDestinationPath: "a")
    chmod(root.path + "/a/secret", 0o600)
    chmod(root.path + "/a", 0o700)
    let wrapper: FileWrapper = try FileWrapper(url: root.appending(path: "outer"))
    try wrapper.removeFileWrapper(#require(wrapper.fileWrappers?["secret"]))
    wrapper.addRegularFile(withContents: Data("2".utf8), preferredFilename: "secret")
    try write(wrapper, to: "outer")
    #expect(try FileManager.default.destinationOfSymbolicLink(atPath: root.path + "/outer") == "a")
    #expect(try FileManager.default.destinationOfSymbolicLink(atPath: root.path + "/a/inner") == "secret")
    #expect(try Data(contentsOf: root.appending(path: "a/inner")) == Data("2".utf8))
    #expect(try permissions(of: "a") == 0o700)
    #expect(try permissions(of: "a/secret") == 0o600)
  }

  @Test func childrenWithOneNameAreBothKeptAndCanBeRenamed() throws {
    let first: FileWrapper = file("1")
    let parent: FileWrapper = folder(["note": first])
    #expect(parent.addRegularFile(withContents: Data(), preferredFilename: "note") == "2-note")
    first.preferredFilename = "renamed"
    try write(parent, to: "a")
    #expect(try paths == ["a", "a/2-note", "a/renamed"])
    #expect(first.filename == "renamed")
  }

  @Test func anExportReplacesAPackageButEntersAnyOtherFolder() throws {
    try write(folder(["Trip.album": folder(["old": file("1")])]), to: "Pictures")
    let host: TestHost = TestHost(
      Color.clear.fileExporter(isPresented: Box(true).binding, document: Album()) { _ in }
        .fileDialogDefaultDirectory(root))
    host.press("a", modifiers: .control)
    host.type("Pictures\n")
    try host.tap("Export")
    #expect(host.texts.contains("Replace the folder and all that is in it?"))
    try host.tap("Replace")
    #expect(try paths == ["Pictures", "Pictures/Trip.album", "Pictures/Trip.album/new"])
  }
}
