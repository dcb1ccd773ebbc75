import SwiftUI
import Testing
import TrellisTesting
import UniformTypeIdentifiers

private struct Recipe: Codable, Equatable, Transferable {
  let name: String

  static var transferRepresentation: some TransferRepresentation {
    CodableRepresentation(contentType: UTType(exportedAs: "org.example.recipe", conformingTo: .json))
    ProxyRepresentation(exporting: \.name).exportingCondition { !$0.name.isEmpty }
  }
}

private struct Slow: Equatable, Transferable {
  let text: String

  static var transferRepresentation: some TransferRepresentation {
    FileRepresentation(contentType: .commaSeparatedText) { (slow: Slow) in
      await Task.yield()
      guard slow.text != "bad" else { throw CocoaError(.fileWriteUnknown) }
      return SentTransferredFile(URL(filePath: #filePath))
    } importing: { received in
      await Task.yield()
      return try Slow(text: String(String(contentsOf: received.file, encoding: .utf8).prefix(6)))
    }
  }
}

private struct Secret: Codable, Equatable, Transferable {
  let word: String

  static var transferRepresentation: some TransferRepresentation {
    ProxyRepresentation(exporting: \.word, importing: { Secret(word: $0) }).visibility(.ownProcess)
  }
}

@MainActor
final class TransferTests {
  private let folder: URL = URL.temporaryDirectory.resolvingSymlinksInPath().appending(
    path: "trellis-transfer-\(UUID())")

  init() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  }

  deinit {
    try? FileManager.default.removeItem(at: folder)
  }

  private func clipboard<Item: Transferable>(of items: [Item], pasted: Box<[Item]>) -> TestHost {
    let host: TestHost = show {
      Text("here").focusable().copyable(items).pasteDestination(for: Item.self) { pasted.value += $0 }
    }
    host.press(.tab)
    host.press("c", modifiers: .control)
    return host
  }

  @Test func severalValuesAreCopiedWholeAndAsText() {
    let pasted: Box<[Recipe]> = Box([])
    let recipes: [Recipe] = [Recipe(name: "soup"), Recipe(name: ""), Recipe(name: "pie")]
    let host: TestHost = clipboard(of: recipes, pasted: pasted)
    host.press("v", modifiers: .control)
    #expect(pasted.value == recipes && host.pasteboard == "soup\npie")
    host.pasteboard = "mere text"
    host.press("v", modifiers: .control)
    #expect(pasted.value == recipes && host.diagnostics.isEmpty)
  }

  @Test func aPrivateFormStaysOffTheSharedClipboard() {
    let pasted: Box<[Secret]> = Box([])
    let host: TestHost = clipboard(of: [Secret(word: "hush")], pasted: pasted)
    host.press("v", modifiers: .control)
    #expect(pasted.value == [Secret(word: "hush")] && host.pasteboard == nil)
  }

  @Test func aFileThatTakesTimeIsWaitedFor() async throws {
    let provider: NSItemProvider = NSItemProvider()
    provider.register(Slow(text: "any"))
    let loaded: Box<Slow?> = Box(nil)
    provider.loadTransferable(type: Slow.self) { result in MainActor.assumeIsolated { loaded.value = try? result.get() }
    }
    try await show { EmptyView() }.wait { loaded.value == Slow(text: "import") }
  }

  @Test func aFailedCopyIsReportedAndLeavesTheClipboard() async throws {
    let host: TestHost = clipboard(of: [Slow(text: "bad")], pasted: Box([]))
    host.pasteboard = "old"
    try await host.wait { host.diagnostics.contains { $0.summary.hasPrefix("An item could not be copied") } }
    #expect(host.pasteboard == "old")
  }

  @Test func cuttingTakesAwayAndAButtonPastes() throws {
    let words: Box<[String]> = Box(["a", "b"])
    let host: TestHost = show {
      Text("here").focusable().cuttable(for: String.self) { [words.value.removeLast()] }
      PasteButton(payloadType: String.self) { words.value.insert(contentsOf: $0, at: 0) }
    }
    host.press(.tab)
    host.press("x", modifiers: .control)
    #expect(words.value == ["a"])
    try host.tap("Paste")
    #expect(words.value == ["b", "a"])
  }

  @Test func aDropAmongAListsRowsGivesItsOffset() throws {
    let rows: Box<[String]> = Box([])
    let host: TestHost = show {
      Text("new").draggable("item \(rows.value.count)")
      List {
        ForEach(rows.value, id: \.self) { Text($0) }.dropDestination(for: String.self) {
          rows.value.insert(contentsOf: $0, at: $1)
        }
      }
    }
    for _ in 0..<2 {
      try host.pressPointer(on: "new")
      host.movePointer(to: CGPoint(x: 100, y: 180))
      try host.releasePointer()
    }
    #expect(rows.value == ["item 0", "item 1"])
  }

  private func dialogHost(_ view: some View) -> TestHost { TestHost(view.fileDialogDefaultDirectory(folder)) }
  private func names() throws -> [String] { try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted() }

  @Test func aValueIsExportedUnderASafeName() throws {
    let isShown: Box<Bool> = Box(true)
    let host: TestHost = dialogHost(
      Color.clear.fileExporter(isPresented: isShown.binding, item: "hello", defaultFilename: "../a") { _ in }
        .fileDialogMessage("Where to?").fileDialogConfirmationLabel("Go"))
    #expect(host.texts.contains("Where to?"))
    try host.tap("Go")
    #expect(
      try names() == ["..-a.txt"] && String(contentsOf: folder.appending(path: "..-a.txt"), encoding: .utf8) == "hello")
  }

  @Test func severalValuesAreExportedAndNothingIsReplaced() throws {
    try Data("old".utf8).write(to: folder.appending(path: "Untitled.txt"))
    let isShown: Box<Bool> = Box(true)
    try dialogHost(Color.clear.fileExporter(isPresented: isShown.binding, items: ["a", "b"]) { _ in }).tap("Export")
    let texts: [String] = try names().map { try String(contentsOf: folder.appending(path: $0), encoding: .utf8) }
    #expect(try names() == ["Untitled 2.txt", "Untitled 3.txt", "Untitled.txt"] && texts == ["a", "b", "old"])
  }

  @Test func anExportThatFailsMidwayLeavesNoFile() throws {
    struct Named: Transferable {
      let name: String

      static var transferRepresentation: some TransferRepresentation {
        DataRepresentation(exportedContentType: .plainText) { (_: Named) in Data() }.suggestedFileName { $0.name }
      }
    }
    let (isShown, hasFailed): (Box<Bool>, Box<Bool>) = (Box(true), Box(false))
    let items: [Named] = ["short", String(repeating: "x", count: 300)].map(Named.init)
    let view: some View = Color.clear.fileExporter(isPresented: isShown.binding, items: items) {
      hasFailed.value = (try? $0.get()) == nil
    }
    try dialogHost(view).tap("Export")
    #expect(try hasFailed.value && names() == [])
  }

  @Test func aDraggedFileGoesWhenTheAppQuits() throws {
    let provider: NSItemProvider = NSItemProvider(object: "tea" as NSString)
    provider.suggestedName = "order"
    let list: Box<Data?> = Box(nil)
    Carriage.drag.pack([provider], into: { list.value = $1["text/uri-list"] }, then: { _ in })
    let file: URL = try #require(list.value.flatMap { URL(string: String(decoding: $0.dropLast(2), as: UTF8.self)) })
    #expect(try String(contentsOf: file, encoding: .utf8) == "tea")
    NotificationCenter.default.post(name: NSApplication.willTerminateNotification, object: nil)
    #expect(!FileManager.default.fileExists(atPath: file.deletingLastPathComponent().path))
  }

  @Test func aFileIsMoved() throws {
    let inner: URL = folder.appending(path: "inner")
    try FileManager.default.createDirectory(at: inner, withIntermediateDirectories: true)
    try Data().write(to: inner.appending(path: "a.txt"))
    let isShown: Box<Bool> = Box(true)
    try dialogHost(Color.clear.fileMover(isPresented: isShown.binding, file: inner.appending(path: "a.txt")) { _ in })
      .tap("Move")
    #expect(try names() == ["a.txt", "inner"] && FileManager.default.contentsOfDirectory(atPath: inner.path) == [])
  }

  private struct Mixed: Transferable {
    static var transferRepresentation: some TransferRepresentation {
      ProxyRepresentation { (_: Mixed) in "private" }.visibility(.ownProcess)
      ProxyRepresentation { (_: Mixed) in "public" }
      DataRepresentation(exportedContentType: .png) { (_: Mixed) in throw CocoaError(.fileWriteUnknown) }
    }
  }

  @Test func aFormThatFailsDoesNotKeepTheOthersOffTheClipboard() {
    let host: TestHost = clipboard(of: [Mixed()], pasted: Box([]))
    #expect(host.pasteboard == "public" && host.diagnostics.count == 1)
  }

  @Test func onlyWhatOtherAppsMaySeeIsShared() throws {
    let host: TestHost = dialogHost(ShareLink(item: Mixed(), preview: SharePreview("a")))
    for label: String in ["Share…", "Email", "Share…", "Save…", "Export"] { try host.tap(label) }
    #expect(host.openedURLs.map(\.absoluteString) == ["mailto:?subject=&body=public"])
    #expect(try String(contentsOf: folder.appending(path: "a.txt"), encoding: .utf8) == "public")
  }

  @Test func theFileAtAURLIsExportedAndNotItsAddress() throws {
    let isShown: Box<Bool> = Box(true)
    let source: URL = URL(filePath: #filePath)
    try dialogHost(Color.clear.fileExporter(isPresented: isShown.binding, items: [source]) { _ in }).tap("Export")
    #expect(try Data(contentsOf: folder.appending(path: source.lastPathComponent)) == Data(contentsOf: source))
  }

  @Test func anAddressThatWasCopiedAsTextPastesAsAURL() throws {
    let urls: Box<[String]> = Box([])
    let host: TestHost = show { PasteButton(payloadType: URL.self) { urls.value += $0.map(\.absoluteString) } }
    for text: String in ["not one", "https://example.org/a"] {
      host.pasteboard = text
      try host.tap("Paste")
    }
    #expect(urls.value == ["https://example.org/a"])
  }

  @Test func aShareLinkCopiesAnyValue() throws {
    let host: TestHost = show { ShareLink(item: Recipe(name: "soup"), preview: SharePreview("Soup")) }
    try host.tap("Share…")
    try host.tap("Copy")
    #expect(host.pasteboard == "soup")
  }
}
