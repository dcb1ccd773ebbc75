import Foundation
import SwiftData
import Testing

struct AttributeMigrationTests {
  private let store: TemporaryStore

  init() throws {
    store = try TemporaryStore()
  }

  private func save<Model: PersistentModel>(_ models: Model...) throws {
    let context: ModelContext = try store.open(Model.self)
    for model in models { context.insert(model) }
    try context.save()
  }

  /// Migrates, and then reads what a later launch would.
  private func migrate<Model: PersistentModel>(to type: Model.Type) throws -> [Model] {
    _ = try store.open(type)
    return try store.open(type).all(type)
  }

  private func refuse(_ type: any PersistentModel.Type, saying reason: String) throws {
    try store.expectRefusal(saying: reason) { try store.open(type) }
  }

  @Test func addedPropertiesGetTheirDefaultsRowByRow() throws {
    try save(Notes.Plain.Note("a"), Notes.Plain.Note("b"))
    let notes: [Notes.Added.Note] = try migrate(to: Notes.Added.Note.self)
    #expect(notes.map(\.title) == ["a", "b"])
    #expect(notes.map(\.stars) == [3, 3])
    #expect(notes.map(\.remark) == [nil, nil])
    #expect(notes.map(\.tags) == [["new"], ["new"]])
    #expect(Set(notes.map(\.key)).count == 2)
    #expect(try migrate(to: Notes.Added.Note.self).map(\.key) == notes.map(\.key))
  }

  @Test func anAddedPropertyWithNoDefaultIsRefused() throws {
    try save(Notes.Plain.Note("a"))
    try refuse(Notes.Required.Note.self, saying: "no value for Note.stars")
  }

  @Test func anEmptyTableTakesAnyChange() throws {
    _ = try store.open(Notes.Plain.Note.self)
    try save(Notes.Required.Note("a", stars: 1))
    #expect(try migrate(to: Notes.Required.Note.self).map(\.stars) == [1])
  }

  @Test func aRemovedPropertyIsGoneButForTheCopy() throws {
    try save(Notes.Required.Note("a", stars: 5))
    #expect(try migrate(to: Notes.Plain.Note.self).map(\.title) == ["a"])
    #expect(try store.backups == ["test.store.backup-1"])
    let copy: ModelConfiguration = ModelConfiguration(
      url: store.url.appendingPathExtension("backup-1"), allowsSave: false)
    let old: ModelContext = ModelContext(try ModelContainer(for: Notes.Required.Note.self, configurations: copy))
    #expect(try old.all(Notes.Required.Note.self).map(\.stars) == [5])
    #expect(try migrate(to: Notes.Starred.Note.self).map(\.stars) == [nil])
  }

  @Test func theCopyIsAsPrivateAsTheStoreAndIsErasedWithIt() throws {
    try save(Notes.Plain.Note("a"))
    chmod(store.url.path, 0o600)
    let context: ModelContext = try store.open(Notes.Added.Note.self)
    let attributes: [FileAttributeKey: Any] = try FileManager.default.attributesOfItem(
      atPath: store.url.path + ".backup-1")
    #expect(attributes[.posixPermissions] as? Int == 0o600)
    try context.container.erase()
    #expect(try store.backups == [])
  }

  @Test func identifiersOutlastAMigration() throws {
    try save(Notes.Plain.Note("a"), Notes.Plain.Note("b"))
    let before: [PersistentIdentifier] = try migrate(to: Notes.Plain.Note.self).map(\.persistentModelID)
    try save(Notes.Added.Note("c"))
    let after: [PersistentIdentifier] = try migrate(to: Notes.Added.Note.self).map(\.persistentModelID)
    #expect(after.dropLast() == before)
    #expect(Set(after).count == 3)
  }

  @Test func aRenamedPropertyKeepsItsValuesAndItsMarkCanGo() throws {
    try save(Notes.Plain.Note("a"))
    #expect(try migrate(to: Notes.Renamed.Note.self).map(\.heading) == ["a"])
    #expect(try migrate(to: Notes.Unmarked.Note.self).map(\.heading) == ["a"])
    #expect(try store.backups.count == 1)
  }

  @Test func anOldNameCanBeUsedAgain() throws {
    try save(Notes.Plain.Note("a"))
    #expect(try migrate(to: Notes.Reused.Note.self).map { [$0.heading, $0.title] } == [["a", "new"]])
    #expect(try store.backups.count == 1)
    #expect(try migrate(to: Notes.ReusedAndAdded.Note.self).map { [$0.heading, $0.title] } == [["a", "new"]])
    #expect(try migrate(to: Notes.Renamed.Note.self).map(\.heading) == ["a"])
  }

  @Test func aRenameCanReplaceAProperty() throws {
    try save(Notes.Worded.Note("a", stars: "five"))
    #expect(try migrate(to: Notes.Replaced.Note.self).map(\.title) == ["five"])
  }

  @Test func twoPropertiesChangePlacesOnce() throws {
    try save(Notes.Worded.Note("a", stars: "five"))
    #expect(try migrate(to: Notes.Swapped.Note.self).map { [$0.title, $0.stars] } == [["five", "a"]])
    #expect(try store.backups.count == 1)
  }

  @Test func anOptionalBecomesRequiredIfEveryModelHasAValueOrADefault() throws {
    try save(Notes.Starred.Note("a", stars: 5), Notes.Starred.Note("b", stars: nil))
    try refuse(Notes.Required.Note.self, saying: "no value for Note.stars")
    #expect(try migrate(to: Notes.Defaulted.Note.self).map(\.stars) == [5, 3])
    #expect(try migrate(to: Notes.Starred.Note.self).map(\.stars) == [5, 3])
    #expect(try migrate(to: Notes.Required.Note.self).map(\.stars) == [5, 3])
  }

  @Test func numbersChangeTypeIfNothingIsLost() throws {
    try save(Notes.Required.Note("a", stars: 5))
    #expect(try migrate(to: Notes.Narrow.Note.self).map(\.stars) == [5])
    #expect(try migrate(to: Notes.Fractional.Note.self).map(\.stars) == [5])
    try save(Notes.Fractional.Note("b", stars: 300))
    try refuse(Notes.Narrow.Note.self, saying: "no Int8")
    #expect(try migrate(to: Notes.Required.Note.self).map(\.stars) == [5, 300])
    try refuse(Notes.Worded.Note.self, saying: "no String")
    try refuse(Notes.Dated.Note.self, saying: "no Date")
    try save(Notes.Fractional.Note("c", stars: 2.5))
    try refuse(Notes.Required.Note.self, saying: "Note.stars has a stored value that is no Int")
  }

  @Test func textChangesTypeOnlyIfAllOfItIsRead() throws {
    try save(Notes.Plain.Note("12.5"))
    #expect(try migrate(to: Notes.Priced.Note.self).map(\.title) == [12.5])
    try save(Notes.Plain.Note("12 apples"))
    try refuse(Notes.Priced.Note.self, saying: "no Decimal")
    try refuse(Notes.Keyed.Note.self, saying: "no UUID")
  }

  @Test func textBecomesAUUID() throws {
    let key: UUID = UUID()
    try save(Notes.Plain.Note(key.uuidString.lowercased()))
    #expect(try migrate(to: Notes.Keyed.Note.self).map(\.title) == [key])
  }

  @Test func aStoredCaseThatHasGoneIsNamed() throws {
    try save(Notes.Plain.Note("red"), Notes.Plain.Note("green"))
    try refuse(Notes.Red.Note.self, saying: "no Color")
    #expect(try migrate(to: Notes.Colored.Note.self).map(\.title) == [.red, .green])
    // The shape is the same, so only a new version has the values checked.
    try store.expectRefusal(saying: "no Color") {
      try store.open(schema: Schema([Notes.Red.Note.self], version: Schema.Version(2, 0, 0)))
    }
    let error: SwiftDataError? = #expect(throws: SwiftDataError.self) { _ = try migrate(to: Notes.Red.Note.self) }
    #expect(error?.description.contains("no case for \"green\"") == true)
  }

  @Test func aNewUniqueConstraintHoldsForOldModels() throws {
    try save(Notes.Plain.Note("caf\u{E9}"), Notes.Plain.Note("tea"))
    try save(Notes.Unique.Note("cafe\u{301}"))
    #expect(try migrate(to: Notes.Unique.Note.self).count == 2)
    try save(Notes.Plain.Note("caf\u{E9}"))
    try refuse(Notes.Unique.Note.self, saying: "Note.title is to be unique, but 2 stored models")
  }

  @Test func aNewIndexSortsAndFindsOldModels() throws {
    try save(Notes.Plain.Note("b 10"), Notes.Plain.Note("C"), Notes.Plain.Note("b 9"), Notes.Plain.Note("a\u{301}"))
    let context: ModelContext = try store.open(Notes.Indexed.Note.self)
    let sorted: FetchDescriptor<Notes.Indexed.Note> = FetchDescriptor(sortBy: [SortDescriptor(\.title)])
    #expect(try context.fetch(sorted).map(\.title) == ["\u{E1}", "b 9", "b 10", "C"])
    let accented: Predicate<Notes.Indexed.Note> = #Predicate<Notes.Indexed.Note> { $0.title == "\u{E1}" }
    #expect(try context.fetchCount(FetchDescriptor(predicate: accented)) == 1)
  }

  @Test func aLargeMigrationThatFailsAtItsEndChangesNoByte() throws {
    let context: ModelContext = try store.open(Notes.Plain.Note.self)
    let notes: [Notes.Plain.Note] = (0..<8).map { _ in Notes.Plain.Note(String(repeating: "x", count: 500_000)) }
    for note in notes { context.insert(note) }
    try context.save()
    // SQLite keeps no journal of the unused pages that this leaves.
    for note in notes.dropFirst(5) { context.delete(note) }
    try context.save()
    try refuse(Notes.Unique.Note.self, saying: "5 stored models")
  }

  @Test func aContainerThatWasLeftOpenSaysSoAndKeepsItsChanges() throws {
    let old: ModelContext = try store.open(Notes.Plain.Note.self)
    try old.store(Notes.Plain.Note("a"))
    _ = try store.open(Notes.Renamed.Note.self)
    let error: SwiftDataError? = #expect(throws: SwiftDataError.self) { try old.store(Notes.Plain.Note("b")) }
    #expect(error?.description.contains("has been migrated to another schema") == true)
    #expect(old.hasChanges)
    #expect(throws: SwiftDataError.storeFailure) { _ = try old.all(Notes.Plain.Note.self) }
    #expect(try migrate(to: Notes.Renamed.Note.self).map(\.heading) == ["a"])
  }
}
