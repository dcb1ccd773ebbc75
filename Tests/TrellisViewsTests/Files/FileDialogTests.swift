import SwiftUI
import Testing
import TrellisTesting
import UniformTypeIdentifiers

private struct Letter: FileDocument {
  static let readableContentTypes: [UTType] = [.plainText]

  var text: String? = "Dear Ada"

  func fileWrapper(configuration: WriteConfiguration) throws -> FileWrapper {
    guard let text else { throw CocoaError(.fileWriteUnknown) }
    return FileWrapper(regularFileWithContents: Data(text.utf8))
  }
}

extension Letter {
  init(configuration: ReadConfiguration) {
    self.init(text: configuration.file.regularFileContents.map { String(decoding: $0, as: UTF8.self) })
  }
}

@MainActor
final class FileDialogTests {
  private let folder: URL = URL.temporaryDirectory.resolvingSymlinksInPath().appending(path: "trellis-files-\(UUID())")
  private let isShown: Box<Bool> = Box(true)
  /// The paths that were chosen, from the folder, or else "failed" or "cancelled".
  private var results: [String] = []

  init() throws {
    try FileManager.default.createDirectory(at: folder.appending(path: "sub"), withIntermediateDirectories: true)
    for name in ["a.txt", "B.md", "c.png", ".secret.txt", "sub/d.txt"] { try write(name) }
  }

  deinit {
    try? FileManager.default.removeItem(at: folder)
  }

  private func write(_ name: String) throws { try Data("old".utf8).write(to: folder.appending(path: name)) }
  private func read(_ name: String) -> String? {
    try? String(contentsOf: folder.appending(path: name), encoding: .utf8)
  }

  private func note(_ result: Result<[URL], any Error>) {
    #expect(!isShown.value)
    results += (try? result.get().map { String($0.path.dropFirst(folder.path.count)) }) ?? ["failed"]
  }

  private func host(_ theme: TestHost.Theme, _ view: some View) -> TestHost {
    TestHost(view.fileDialogDefaultDirectory(folder).environment(\.fileDialogRoot, folder), theme: theme)
  }

  private func importer(_ types: [UTType] = [.text], many: Bool = false, on theme: TestHost.Theme = .desktop)
    -> TestHost
  {
    host(
      theme,
      Color.clear.fileImporter(
        isPresented: isShown.binding, allowedContentTypes: types, allowsMultipleSelection: many,
        onCompletion: { [unowned self] in note($0) }, onCancellation: { [unowned self] in results.append("cancelled") })
    )
  }

  private func exporter(_ letter: Letter? = Letter(), name: String? = nil, on theme: TestHost.Theme = .desktop)
    -> TestHost
  {
    host(
      theme,
      Color.clear.fileExporter(
        isPresented: isShown.binding, document: letter, contentType: .plainText, defaultFilename: name
      ) {
        [unowned self] in note($0.map { [$0] })
      })
  }

  private func rows(_ host: TestHost) -> [String] {
    host.accessibilityElements.filter { $0.role == "row" }.compactMap(\.label)
  }

  /// Replaces the text of the field, and presses Return.
  private func submit(_ text: String, in host: TestHost) {
    host.press("a", modifiers: .control)
    host.paste(text)
    host.press(.return)
  }

  @Test(arguments: themes)
  func thePointerBrowsesAndChooses(theme: TestHost.Theme) throws {
    let host: TestHost = importer(on: theme)
    #expect(rows(host) == ["sub", "a.txt", "B.md", "c.png"])
    try host.tap("sub", count: 2)
    #expect(rows(host) == ["d.txt"])
    try host.tap("Up")
    try host.tap("Hidden files")
    try host.tap(".secret.txt")
    try host.tap("Open")
    #expect(results == ["/.secret.txt"] && host.texts.isEmpty && host.diagnostics.isEmpty)
  }

  @Test(arguments: themes)
  func theKeyboardBrowsesAndChoosesSeveral(theme: TestHost.Theme) {
    let host: TestHost = importer(many: true, on: theme)
    host.press([.downArrow, .downArrow, .return])
    #expect(rows(host) == ["d.txt"])
    host.press(.upArrow, modifiers: .option)
    host.press([.home, .downArrow])
    host.press(.downArrow, modifiers: .shift)
    host.press(.return)
    #expect(results == ["/a.txt", "/B.md"])
  }

  @Test func aFolderIsChosenBySelectingItOrBeingInIt() throws {
    let host: TestHost = importer([.folder])
    try host.tap("sub")
    try host.tap("Open")
    isShown.value = true
    host.update()
    host.press(.return)
    #expect(results == ["/sub", ""])
  }

  @Test func escapeCancels() {
    importer().press(.escape)
    #expect(results == ["cancelled"] && !isShown.value)
  }

  @Test(arguments: [
    ("c.png", "“c.png” is not of a kind that can be opened here."),
    ("pipe.txt", "“pipe.txt” is not of a kind that can be opened here."),
    ("none.txt", "“none.txt”: No such file or directory."),
    ("loop", "“loop”: Too many levels of symbolic links."),
    ("a.txt\0x", "A name cannot have a null character."),
    ("..", "Only what is in"),
  ])
  func whatCannotBeOpenedIsExplained(typed: String, problem: String) {
    #expect(mkfifo(folder.path + "/pipe.txt", 0o600) == 0 && symlink("loop", folder.path + "/loop") == 0)
    let host: TestHost = importer()
    submit(typed, in: host)
    #expect(host.texts.contains { $0.hasPrefix(problem) } && results.isEmpty, "\(host.texts)")
    submit(folder.path + "/sub/d.txt", in: host)
    #expect(results == ["/sub/d.txt"])
  }

  @Test func aFolderThatCannotBeReadLeavesTheListAsItWas() throws {
    let host: TestHost = importer()
    try FileManager.default.removeItem(at: folder.appending(path: "sub"))
    try host.tap("sub", count: 2)
    #expect(host.texts.contains("“sub”: No such file or directory.") && rows(host).count == 4)
  }

  @Test(arguments: themes)
  func oddNamesAreShownAndChosenOrRefused(theme: TestHost.Theme) throws {
    let broken: [CChar] = (Array((folder.path + "/x").utf8) + [0xFF] + Array(".txt\0".utf8)).map(
      CChar.init(bitPattern:))
    #expect(close(creat(broken, 0o600)) == 0)
    defer { unlink(broken) }
    try write("**%20?\n\u{1B}[2J.txt")
    let host: TestHost = importer(on: theme)
    try host.tap("x\u{FFFD}.txt", count: 2)
    #expect(host.texts.contains("The name of “x\u{FFFD}.txt” is not UTF-8. Rename it to use it."))
    try host.tap("**%20?␤\u{1B}[2J.txt", count: 2)
    #expect(results == ["/**%20?\n\u{1B}[2J.txt"])
  }

  @Test func aHugeFolderIsListedInPartAndAnyFileCanBeNamed() {
    for number in 0...20_000 { link(folder.path + "/a.txt", folder.path + "/\(number).txt") }
    let host: TestHost = importer()
    #expect(host.texts.contains("Only 20,000 items are listed. Type the name of another.") && rows(host).count < 40)
    submit("20000.txt", in: host)
    #expect(results == ["/20000.txt"])
  }

  @Test(arguments: themes)
  func exportingAddsTheExtensionAndKeepsTheNameAcrossFolders(theme: TestHost.Theme) throws {
    let host: TestHost = exporter(name: "../Letter", on: theme)
    try host.tap("sub", count: 2)
    try host.tap("Export")
    #expect(results == ["/sub/..-Letter.txt"] && read("sub/..-Letter.txt") == "Dear Ada")
  }

  @Test(arguments: themes)
  func replacingAsksAndKeepsLinksAndPermissions(theme: TestHost.Theme) throws {
    #expect(chmod(folder.path + "/a.txt", 0o600) == 0 && symlink("a.txt", folder.path + "/link.txt") == 0)
    let old: FileHandle = try FileHandle(forReadingFrom: folder.appending(path: "a.txt"))
    let host: TestHost = exporter(on: theme)
    submit("link", in: host)
    host.press([.return, .escape])
    #expect(results.isEmpty && read("a.txt") == "old" && isShown.value)
    host.press(.return)
    try host.tap("Replace")
    #expect(results == ["/a.txt"] && read("link.txt") == "Dear Ada")
    // Whoever had the old file open still has all of it.
    #expect(try old.readToEnd() == Data("old".utf8))
    var status: stat = stat()
    #expect(stat(folder.path + "/a.txt", &status) == 0 && status.st_mode & 0o777 == 0o600)
  }

  @Test(arguments: [
    ("none/x", "No such file"), (String(repeating: "x", count: 300), "File name too long"), ("../x", "Only what is in"),
    ("a.txt/x", "Not a directory"),
  ])
  func aPlaceThatCannotBeWrittenKeepsTheDialogOpen(typed: String, problem: String) {
    let host: TestHost = exporter()
    submit(typed, in: host)
    #expect(host.texts.contains { $0.contains(problem) } && results.isEmpty, "\(host.texts)")
  }

  @Test func aDocumentThatThrowsLeavesTheFileAndNoDocumentShowsNothing() throws {
    #expect(exporter(nil).texts.isEmpty)
    let host: TestHost = exporter(Letter(text: nil), name: "a")
    host.press(.return)
    try host.tap("Replace")
    #expect(results == ["failed"] && read("a.txt") == "old")
  }

  @Test func aWrapperCopiesAFolderWholeOrNotAtAll() throws {
    let wrapper: FileWrapper = try FileWrapper(url: folder.appending(path: "sub"))
    try wrapper.write(to: folder.appending(path: "copy"), originalContentsURL: nil)
    let file: FileWrapper = try FileWrapper(url: folder.appending(path: "copy/d.txt"))
    #expect(Letter(configuration: .init(contentType: .plainText, file: file)).text == "old")
    let before: [String] = try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
    for (children, name) in [(["../out": file], "new"), (["e.txt": file, "": file], "copy")] {
      #expect(throws: (any Error).self) {
        try FileWrapper(directoryWithFileWrappers: children).write(
          to: folder.appending(path: name), originalContentsURL: nil)
      }
    }
    #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted() == before)
  }
}
