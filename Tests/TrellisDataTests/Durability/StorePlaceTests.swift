import Foundation
import SwiftData
import Testing

struct StorePlaceTests {
  private typealias Note = Notes.Plain.Note

  private let store: TemporaryStore

  init() throws {
    store = try TemporaryStore()
  }

  private func open(_ configuration: ModelConfiguration, for type: any PersistentModel.Type = Note.self) throws
    -> ModelContext
  {
    ModelContext(try ModelContainer(for: type, configurations: configuration))
  }

  @Test(arguments: ["a b", "what?mode=memory", "100%", "%41", "#1", "it's \"\u{E9}\"", ":memory:", "new/folders/a"])
  func anyNameIsJustThatFile(name: String) throws {
    let configuration: ModelConfiguration = ModelConfiguration(url: store.folder.appending(path: name))
    try open(configuration).store(Note("a"))
    #expect(try open(configuration, for: Notes.Added.Note.self).all(Notes.Added.Note.self).map(\.title) == ["a"])
    let paths: [String] = try FileManager.default.subpathsOfDirectory(atPath: store.folder.path).sorted()
    #expect(paths.filter { !["new", "new/folders"].contains($0) } == [name, name + ".backup-1"])
  }

  @Test func aLinkStaysALinkAndTheCopyGoesBesideItsFile() throws {
    let link: URL = store.folder.appending(path: "link")
    try FileManager.default.createSymbolicLink(at: link, withDestinationURL: store.url)
    try open(ModelConfiguration(url: link)).store(Note("a"))
    _ = try open(ModelConfiguration(url: link), for: Notes.Added.Note.self)
    #expect(try store.open(Notes.Added.Note.self).all(Notes.Added.Note.self).map(\.title) == ["a"])
    #expect(try FileManager.default.destinationOfSymbolicLink(atPath: link.path) == store.url.path)
    #expect(try store.backups == ["test.store.backup-1"])
  }

  @Test func anEmptyFileBecomesAStore() throws {
    try Data().write(to: store.url)
    try store.open(Note.self).store(Note("a"))
    #expect(try store.open(Note.self).all(Note.self).map(\.title) == ["a"])
  }

  @Test func aFileInTheWayOfTheFolderIsReported() throws {
    try Data().write(to: store.url)
    try store.expectRefusal(saying: "cannot be opened: Not a directory") {
      try open(ModelConfiguration(url: store.url.appending(path: "inner.store")))
    }
  }

  @Test func withoutAllowsSaveNothingIsMadeMigratedOrSaved() throws {
    let configuration: ModelConfiguration = ModelConfiguration(url: store.url, allowsSave: false)
    try store.expectRefusal(saying: "allowsSave is off") { try open(configuration) }
    try store.open(Note.self).store(Note("a"))
    try store.expectRefusal(saying: "allowsSave is off") { try open(configuration, for: Notes.Added.Note.self) }
    let context: ModelContext = try open(configuration)
    #expect(try context.all(Note.self).map(\.title) == ["a"])
    try store.expectRefusal(.storeFailure, saying: "allowsSave is off") {
      try context.store(Note("b"))
      return context
    }
  }

  @Test(arguments: [(0o444, 0o777), (0o666, 0o555)] as [(mode_t, mode_t)])
  func aStoreThatMayNotBeWrittenCanBeRead(file: mode_t, folder: mode_t) async throws {
    // The fixture may become another user, who cannot enter the tests' own temporary folder.
    let place: String = "/tmp/store-\(UUID())"
    let path: String = place + "/test.store"
    defer {
      chmod(place, 0o700)
      try? FileManager.default.removeItem(atPath: place)
    }
    try await Child([Child.fixture, "add", path, "first"]).finish()
    let before: Data = try Data(contentsOf: URL(filePath: path))
    chmod(path, file)
    chmod(place, folder)
    let lines: [String] = try await Child([Child.fixture, "add-unprivileged", path, "second"]).finish()
    let reason: String = "The store at \(path) cannot be used: attempt to write a readonly database."
    #expect(lines == ["found 1", "save failed: \(reason)"])
    #expect(try Data(contentsOf: URL(filePath: path)) == before)
    #expect(try FileManager.default.contentsOfDirectory(atPath: place) == ["test.store"])
  }

  @Test func eachConfigurationHasItsOwnModels() throws {
    let pets: ModelConfiguration = ModelConfiguration(
      schema: Schema([People.Pet.self]), url: store.folder.appending(path: "pets.store"))
    let container: ModelContainer = try ModelContainer(
      for: Note.self, People.Pet.self, configurations: ModelConfiguration(url: store.url), pets)
    try ModelContext(container).store(Note("a"), People.Pet("Rex"))
    #expect(try open(pets, for: People.Pet.self).all(People.Pet.self).map(\.name) == ["Rex"])
    let notes: ModelContext = try store.open(Note.self, People.Pet.self)
    #expect(try notes.all(Note.self).map(\.title) == ["a"])
    #expect(try notes.all(People.Pet.self).isEmpty)
  }

  @Test func aStoreForCloudKitIsAnOrdinaryFile() throws {
    let configuration: ModelConfiguration = ModelConfiguration(
      url: store.url, cloudKitDatabase: .private("iCloud.notes"))
    try open(configuration).store(Note("a"))
    #expect(configuration.cloudKitContainerIdentifier == "iCloud.notes")
    #expect(try store.open(Note.self).all(Note.self).map(\.title) == ["a"])
    #expect(try Array(store.files.keys) == ["test.store"])
  }

  @Test func aNameThatCannotBeAFilesIsRefused() {
    #expect(throws: SwiftDataError.configurationFileNameContainsInvalidCharacters) {
      _ = try open(ModelConfiguration("../notes"))
    }
    #expect(throws: SwiftDataError.configurationFileNameTooLong) {
      _ = try open(ModelConfiguration(String(repeating: "x", count: 201)))
    }
  }
}
