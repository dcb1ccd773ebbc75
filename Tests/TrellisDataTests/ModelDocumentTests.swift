import SwiftData
import SwiftUI
import Testing
import TrellisTesting
import UniformTypeIdentifiers

@Model private final class Flashcard {
  var front: String

  init(_ front: String) {
    self.front = front
  }
}

private let deckType: UTType = UTType(filenameExtension: "deck", conformingTo: .package) ?? .package

private struct DeckView: View {
  @Query(sort: \Flashcard.front) private var cards: [Flashcard]
  @Environment(\.modelContext) private var context: ModelContext

  var body: some View {
    Text("[\(cards.map(\.front).joined(separator: " "))]")
    Button("Add") { context.insert(Flashcard("hidden-\(cards.count)")) }
    Button("Erase") { context.container.deleteAllData() }
    Button("By hand") { context.autosaveEnabled = false }
    Button("Roll back") { context.rollback() }
    Button("Remove") { cards.last.map(context.delete) }
  }
}

private struct DeckApp: App {
  var body: some Scene {
    DocumentGroup(editing: Flashcard.self, contentType: deckType) {
      DeckView()
    } prepareDocument: {
      $0.insert(Flashcard("first"))
    }
  }
}

@MainActor
final class ModelDocumentTests {
  private let folder: URL = URL.temporaryDirectory.resolvingSymlinksInPath().appending(path: "trellis-decks-\(UUID())")
  private var storeURL: URL { folder.appending(path: "a.deck/StoreContent") }

  init() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  }

  deinit {
    try? FileManager.default.removeItem(at: folder)
  }

  private func launch(with names: String...) -> TestHost {
    let launch: DocumentLaunch = DocumentLaunch(arguments: names.map { folder.appending(path: $0).path }) { [folder] in
      Drafts(folder: folder.appending(path: ".drafts"))
    }
    return TestHost(AppView(DeckApp()).environment(\.documentLaunch, launch).fileDialogDefaultDirectory(folder))
  }

  private func cards(in host: TestHost) -> String? { host.texts.first { $0.hasPrefix("[") } }
  private func isEdited(_ host: TestHost) -> Bool { host.texts.contains { $0.hasSuffix("Edited") } }

  private func saveFirst(_ host: TestHost) {
    host.press("s", modifiers: .control)
    host.press("a", modifiers: .control)
    host.paste("a.deck")
    host.press(.return)
  }

  @Test func aDeckIsMadeSavedAndOpenedAgain() throws {
    let host: TestHost = launch()
    #expect(cards(in: host) == "[first]" && !isEdited(host))
    try host.tap("Add")
    #expect(cards(in: host) == "[first hidden-1]" && isEdited(host))
    saveFirst(host)
    #expect(!isEdited(host))
    let reopened: TestHost = launch(with: "a.deck")
    #expect(cards(in: reopened) == "[first hidden-1]" && !isEdited(reopened))
  }

  @Test func theFileChangesOnlyOnSaveAndKeepsNothingThatWasDeleted() throws {
    let host: TestHost = launch()
    try host.tap("Add")
    saveFirst(host)
    let saved: Data = try Data(contentsOf: storeURL)
    #expect(saved.firstRange(of: Data("hidden-1".utf8)) != nil)
    try host.tap("Remove")
    host.advance(by: .seconds(3))
    #expect(try Data(contentsOf: storeURL) == saved && isEdited(host))
    host.press("s", modifiers: .control)
    #expect(try Data(contentsOf: storeURL).firstRange(of: Data("hidden-1".utf8)) == nil)
  }

  @Test func unsavedModelsComeBackAtTheNextLaunch() throws {
    do {
      let host: TestHost = launch()
      try host.tap("Add")
      host.advance(by: .seconds(3))
    }
    let next: TestHost = launch()
    #expect(cards(in: next) == "[first hidden-1]" && isEdited(next))
  }

  @Test func aDraftLeavesWhatAnAppMayRollBack() throws {
    let host: TestHost = launch()
    for label: String in ["By hand", "Add"] { try host.tap(label) }
    host.advance(by: .seconds(3))
    #expect(isEdited(host))
    try host.tap("Roll back")
    #expect(cards(in: host) == "[first]")
  }

  @Test func erasingIsAnEdit() throws {
    let host: TestHost = launch()
    try host.tap("Erase")
    #expect(cards(in: host) == "[]" && isEdited(host))
  }

  @Test func aChangeIsUndone() throws {
    let host: TestHost = launch()
    try host.tap("Add")
    host.press("z", modifiers: .control)
    #expect(cards(in: host) == "[first]")
  }

  @Test(arguments: ["", "not a store"])
  func aDamagedDeckIsRefusedAndLeftAlone(contents: String) throws {
    try FileManager.default.createDirectory(at: storeURL.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(contents.utf8).write(to: storeURL)
    #expect(launch(with: "a.deck").texts.contains("“a.deck” could not be opened."))
    #expect(try Data(contentsOf: storeURL) == Data(contents.utf8))
  }
}
