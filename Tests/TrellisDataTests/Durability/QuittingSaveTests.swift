import Foundation
import SwiftData
import Testing

@testable import StoreFixture

struct QuittingSaveTests {
  private let store: TemporaryStore

  init() throws {
    store = try TemporaryStore()
  }

  /// Runs a program whose data goes in the folder, and returns the names of the ledgers in a store there.
  private func ledgers(at path: String = "StoreFixture/default.store", after arguments: [String], host: String = "text")
    async throws -> [String]
  {
    let environment: [String: String] = ["XDG_DATA_HOME": store.folder.path, "TRELLIS_HOST": host, "TERM": "xterm"]
    try await Child(arguments, environment: environment).finish()
    let configuration: ModelConfiguration = ModelConfiguration(
      url: store.folder.appending(path: path), allowsSave: false)
    return try ModelContext(try Accounts.open(configuration)).all(Accounts.Old.Ledger.self).map(\.name)
  }

  @Test func anAppThatPrintsOneFrameSavesInItsDefaultStore() async throws {
    #expect(try await ledgers(after: [Child.fixture]).first == "appeared")
  }

  @Test func anAppInATerminalSavesWhenItIsTerminated() async throws {
    let terminal: [String] = ["python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])", Child.fixture]
    #expect(try await ledgers(after: terminal, host: "terminal") == ["appeared", "disappeared"])
  }

  @Test func anAppWhoseStoreIsRefusedSaysSoInPlaceOfItsViews() async throws {
    _ = try await ledgers(after: [Child.fixture])
    let file: URL = store.folder.appending(path: "StoreFixture/default.store")
    let text: Data = Data("Dear diary".utf8)
    try text.write(to: file)
    let app: Child = try Child(
      [Child.fixture], environment: ["XDG_DATA_HOME": store.folder.path, "TRELLIS_HOST": "text"])
    let screen: String = try await app.finish().joined()
    #expect(screen.contains("The app's data cannot be opened."))
    #expect(!screen.contains("Ledgers"))
    #expect(app.errors.contains("is damaged"))
    #expect(try Data(contentsOf: file) == text)
  }

  @Test func callingExitSaves() async throws {
    try await Child("exit", store).finish()
    #expect(try store.open(Accounts.Old.Ledger.self).all(Accounts.Old.Entry.self).map(\.amount) == [1])
  }

  @Test(arguments: [("group.example", "group.example"), ("../up", ".%2E%2Fup")])
  func aGroupsStoreIsInItsOwnFolder(group: String, folder: String) async throws {
    let arguments: [String] = [Child.fixture, "add-to-group", "Books", group]
    #expect(try await ledgers(at: "trellis/groups/\(folder)/Books.store", after: arguments) == ["shared"])
  }
}
