import Foundation
import SwiftData
import SwiftUI
import Synchronization
import Testing

@Suite struct ContextTests {
  private struct Stop: Error {}

  let context: ModelContext

  init() throws {
    context = ModelContext(try .inMemory(Author.self))
  }

  private func savedTitles() throws -> [String] { try context.fresh.all(Book.self).map(\.title) }

  private func saveBooks(_ titles: String...) throws -> [Book] {
    let books: [Book] = titles.map { Book($0) }
    for book in books { context.insert(book) }
    try context.save()
    return books
  }

  @Test func changesAreListedUntilTheyAreSaved() throws {
    let books: [Book] = try saveBooks("a", "b")
    let new: Book = Book("c")
    context.insert(new)
    books[0].pages = 1
    context.delete(books[1])
    #expect(context.insertedModelsArray as? [Book] == [new])
    #expect(context.changedModelsArray as? [Book] == [books[0]])
    #expect(context.deletedModelsArray as? [Book] == [books[1]])
    try context.save()
    #expect(!context.hasChanges)
    #expect(books[1].modelContext == nil)
    #expect(try savedTitles() == ["a", "c"])
  }

  @Test func aModelKeepsItsIdentifierWhenItIsSaved() throws {
    let book: Book = Book("Emma")
    let id: PersistentIdentifier = book.persistentModelID
    let early: Data = try JSONEncoder().encode(id)
    context.insert(book)
    #expect(id.storeIdentifier == nil)
    #expect(context.model(for: id) as? Book === book)
    try context.save()
    #expect(book.id == id)
    #expect(id.storeIdentifier != nil)
    #expect(try context.fresh.all(Book.self).map(\.id) == [id])
    #expect((context.fresh.model(for: id) as? Book)?.title == "Emma")
    #expect(try JSONDecoder().decode(PersistentIdentifier.self, from: early) == id)
    #expect(try JSONDecoder().decode(PersistentIdentifier.self, from: JSONEncoder().encode(id)) == id)
  }

  @Test func anIdentifierWithNoModelGivesADeletedOne() throws {
    let book: Book = try saveBooks("a")[0]
    context.delete(book)
    try context.save()
    #expect(context.fresh.model(for: book.id).isDeleted)
    #expect(context.registeredModel(for: book.id) as Book? == nil)
  }

  @Test func aContextKeepsNoSavedModelAlive() throws {
    weak let book: Book? = try saveBooks("a").first
    #expect(book == nil)
  }

  @Test func aTransactionThatThrowsKeepsEarlierChangesAndNoneOfItsOwn() throws {
    let books: [Book] = try saveBooks("a", "b")
    books[0].title = "early"
    #expect(throws: Stop.self) {
      try context.transaction {
        books[0].title = "late"
        context.delete(books[1])
        context.insert(Book("c", author: Author("Austen")))
        throw Stop()
      }
    }
    #expect(try savedTitles() == ["a", "b"])
    try context.transaction { context.insert(Book("d")) }
    #expect(try savedTitles() == ["early", "b", "d"])
    #expect(try context.all(Author.self) == [])
  }

  @Test func aSaveIsAnnouncedWithWhatItChanged() throws {
    let heard: Mutex<[PersistentIdentifier]> = Mutex([])
    let token: any NSObjectProtocol = NotificationCenter.default.addObserver(
      forName: ModelContext.didSave, object: context, queue: nil
    ) { note in
      let key: String = ModelContext.NotificationKey.insertedIdentifiers.rawValue
      let identifiers: [PersistentIdentifier] = note.userInfo?[key] as? [PersistentIdentifier] ?? []
      heard.withLock { $0 += identifiers }
    }
    defer { NotificationCenter.default.removeObserver(token) }
    let books: [Book] = try saveBooks("a", "b")
    #expect(heard.withLock { $0 } == books.map(\.id))
  }

  @Test func aModelThatIsNotInTheSchemaIsRefusedByName() {
    context.insert(AttributeTests.Sample())
    let error: SwiftDataError? = #expect(throws: SwiftDataError.self) { try context.save() }
    #expect(error?.description.hasSuffix("Sample is not in the container's schema.") == true)
  }

  // MARK: Unique values

  @Test func aNewModelWithAUniqueValueUpdatesTheOldOne() throws {
    let first: Book = Book("a")
    first.tags = [Tag("café", uses: 1)]
    context.insert(first)
    try context.save()
    let other: ModelContext = context.fresh
    let second: Book = Book("b")
    let again: Tag = Tag("cafe\u{301}", uses: 2)
    let id: PersistentIdentifier = again.id
    second.tags = [again]
    other.insert(second)
    try other.save()
    again.uses += 1
    try other.save()
    let tags: [Tag] = try context.all(Tag.self)
    #expect(tags.map(\.uses) == [3])
    #expect(tags.first?.books?.map(\.title) == ["a", "b"])
    #expect(context.model(for: id) as? Tag == tags.first)
  }

  @Test func twoNewModelsWithOneUniqueValueBecomeOne() throws {
    context.insert(Tag("a", uses: 1))
    context.insert(Tag("a", uses: 2))
    try context.save()
    #expect(try context.fresh.all(Tag.self).map(\.uses) == [2])
  }

  @Test func uniqueValuesCanBeSwappedButNotShared() throws {
    let tags: [Tag] = [Tag("a"), Tag("b")]
    for tag in tags { context.insert(tag) }
    try context.save()
    tags[0].name = "b"
    #expect(throws: SwiftDataError.modelValidationFailure) { try context.save() }
    tags[1].name = "a"
    try context.save()
    #expect(try context.fresh.all(Tag.self).map(\.name) == ["b", "a"])
  }

  @Model
  final class Seat {
    #Unique<Seat>([\.tag, \.number])

    var tag: Tag?
    var number: Int
    var price: Int

    init(_ tag: String, _ number: Int, price: Int) {
      self.number = number
      self.price = price
      self.tag = Tag(tag)
    }
  }

  @Test func aGroupWithARelationshipCanBeUnique() throws {
    let context: ModelContext = ModelContext(try .inMemory(Seat.self))
    for seats in [[Seat("a", 1, price: 1), Seat("a", 2, price: 2)], [Seat("a", 1, price: 3), Seat("b", 1, price: 4)]] {
      for seat in seats { context.insert(seat) }
      try context.save()
    }
    #expect(
      try context.fresh.all(Seat.self).map { "\($0.tag?.name ?? "")\($0.number)=\($0.price)" } == [
        "a1=3", "a2=2", "b1=4",
      ])
  }

  @Test func aMergedModelStaysInItsSet() throws {
    let tags: [Tag] = [Tag("a"), Tag("a")]
    let set: Set<Tag> = Set(tags)
    for tag in tags { context.insert(tag) }
    try context.save()
    #expect(set.union((0..<50).map { Tag("\($0)") }).isSuperset(of: tags))
    #expect(tags[0].id == tags[1].id)
    #expect(try context.fresh.all(Tag.self) == [tags[0]])
  }

  @Test func mergingAModelThatWasInsertedAgainLeavesOtherIdentifiersAlone() throws {
    let tags: [Tag] = ["a", "b", "c"].map { Tag($0) }
    for tag in tags { context.insert(tag) }
    try context.save()
    try context.transaction { context.delete(tags[1]) }
    try context.transaction { context.insert(Tag("b")) }
    try context.transaction { context.insert(tags[1]) }
    #expect(tags.map { (context.fresh.model(for: $0.id) as? Tag)?.name } == ["a", "b", "c"])
  }

  @Model
  final class Account {
    @Attribute(.unique) var key: String
    @Relationship(deleteRule: .cascade, inverse: \Profile.account) var profile: Profile?

    init(_ key: String, motto: String) {
      self.key = key
      profile = Profile(motto, of: self)
    }
  }

  @Model
  final class Profile {
    var motto: String
    var account: Account

    init(_ motto: String, of account: Account) {
      self.motto = motto
      self.account = account
    }
  }

  @Test func aPartThatNeedsItsOwnerIsReplacedByAMerge() throws {
    let context: ModelContext = ModelContext(try .inMemory(Account.self))
    for motto in ["old", "new"] { try context.transaction { context.insert(Account("a", motto: motto)) } }
    #expect(try context.fresh.all(Profile.self).map(\.motto) == ["new"])
  }

  @Test func aRequiredModelThatAnotherContextHasDeletedReadsAsEmpty() throws {
    let writer: ModelContext = ModelContext(try .inMemory(Account.self))
    try writer.transaction { writer.insert(Account("a", motto: "")) }
    let reader: ModelContext = writer.fresh
    let profile: Profile = try reader.all(Profile.self)[0]
    try writer.transaction { try writer.delete(model: Account.self) }
    #expect(profile.account.isDeleted)
    #expect(profile.account.key == "")
  }

  // MARK: Failed saves

  @Test func aFailedSaveTakesBackWhatItHadUnlinkedAndMerged() throws {
    let context: ModelContext = ModelContext(try .inMemory(RelationshipTests.Box.self))
    let box: RelationshipTests.Box = RelationshipTests.Box()
    let book: Book = Book("a")
    let sequel: Book = Book("b")
    let again: Tag = Tag("a", uses: 2)
    book.sequel = sequel
    try context.transaction {
      for model in [box, book, Tag("a", uses: 1)] as [any PersistentModel] { context.insert(model) }
    }
    context.delete(box.label)
    context.delete(sequel)
    context.insert(again)
    #expect(throws: SwiftDataError.modelValidationFailure) { try context.save() }
    context.insert(box.label)
    context.insert(sequel)
    context.delete(again)
    try context.save()
    #expect(try context.fresh.all(Book.self).map(\.sequel?.title) == ["b", nil])
    #expect(try context.fresh.all(Tag.self).map(\.uses) == [1])
  }

  @Test func aSaveThrowsOnceForAnInsertionThatWasRefused() throws {
    let theirs: Book = try saveBooks("a")[0]
    let other: ModelContext = context.fresh
    other.insert(theirs)
    let error: SwiftDataError? = #expect(throws: SwiftDataError.self) { try other.save() }
    #expect(error?.description == "Book cannot be inserted. It belongs to another context.")
    try other.save()
  }

  // MARK: Undoing

  @MainActor @Test func whatASaveHasUnlinkedOrMergedIsUndoneWithItsCause() throws {
    let books: [Book] = try saveBooks("a", "b")
    books[0].sequel = books[1]
    try context.transaction { context.insert(Tag("a", uses: 1)) }
    let undoManager: UndoManager = UndoManager()
    undoManager.groupsByEvent = false
    context.undoManager = undoManager
    context.delete(books[1])
    context.insert(Tag("a", uses: 2))
    books[0].pages = 7
    try context.save()
    while undoManager.canUndo {
      undoManager.undo()
      try context.save()
    }
    #expect(try context.fresh.all(Book.self).map(\.sequel?.title) == ["b", nil])
    #expect(try context.fresh.all(Tag.self).map(\.uses) == [1])
  }

  @MainActor @Test func aSavedDeletionCanBeUndoneAndRedone() throws {
    let author: Author = Author("Austen")
    author.books = ["a", "b", "c"].map { Book($0) }
    author.books[1].tags = [Tag("old")]
    context.insert(author)
    try context.save()
    let ids: [PersistentIdentifier] = author.books.map(\.id)
    let undoManager: UndoManager = UndoManager()
    context.undoManager = undoManager
    for doomed in [author.books[1], author] as [any PersistentModel] {
      context.delete(doomed)
      try context.save()
      undoManager.undo()
      undoManager.redo()
      #expect(doomed.isDeleted)
      undoManager.undo()
      try context.save()
      let restored: [Book] = try context.fresh.all(Author.self).flatMap(\.books)
      #expect(restored.map(\.id) == ids)
      #expect(restored.map { $0.tags.map(\.name) } == [[], ["old"], []])
    }
  }

  @MainActor @Test func editsAndInsertionsAreUndoneTogether() throws {
    let book: Book = try saveBooks("a")[0]
    context.undoManager = UndoManager()
    book.title = "b"
    book.author = Author("Austen")
    context.undoManager?.undo()
    #expect(book.title == "a")
    #expect(try context.all(Author.self) == [])
    context.undoManager?.redo()
    try context.save()
    #expect(try context.fresh.all(Author.self).flatMap(\.books).map(\.title) == ["b"])
  }
}
