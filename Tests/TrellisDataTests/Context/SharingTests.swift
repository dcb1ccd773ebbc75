import Foundation
import SwiftData
import Testing

/// Several contexts on one store.
@Suite struct SharingTests {
  let first: ModelContext
  let second: ModelContext

  init() throws {
    first = ModelContext(try .inMemory(Author.self))
    second = first.fresh
    let author: Author = Author("Austen")
    author.books = [Book("Emma")]
    first.insert(author)
    first.insert(Author("Brontë"))
    try first.save()
  }

  @Test func editsToDifferentPropertiesAreBothKept() throws {
    let mine: Book = try first.all(Book.self)[0]
    let theirs: Book = try second.all(Book.self)[0]
    mine.title = "Mine"
    mine.rating = 1
    theirs.pages = 7
    theirs.rating = 2
    try second.save()
    try first.save()
    second.processPendingChanges()
    for book in [mine, theirs] { #expect("\(book.title) \(book.pages) \(book.rating)" == "Mine 7 1.0") }
  }

  @Test func aRollbackGoesToWhatTheOtherHasSaved() throws {
    let mine: Book = try first.all(Book.self)[0]
    mine.title = "Mine"
    try second.all(Book.self)[0].title = "Theirs"
    try second.save()
    first.processPendingChanges()
    first.rollback()
    #expect(mine.title == "Theirs")
  }

  @Test func bothCanAddToOneRelationship() throws {
    let mine: Author = try first.all(Author.self)[0]
    mine.books.append(Book("Mine"))
    try second.all(Author.self)[0].books.append(Book("Theirs"))
    try second.save()
    try first.save()
    #expect(mine.books.map(\.title) == ["Emma", "Theirs", "Mine"])
  }

  @Test func theLastLinkToOneWinsOnBothSides() throws {
    try first.all(Author.self)[0].desk = Desk(room: 1)
    try second.all(Author.self)[0].desk = Desk(room: 2)
    try second.save()
    try first.save()
    let desks: [Desk] = try first.fresh.all(Desk.self)
    #expect(desks.map(\.room) == [2, 1])
    #expect(desks.map(\.author?.name) == [nil, "Austen"])
  }

  @Test func aCascadeReachesWhatTheOtherHasAdded() throws {
    first.delete(try first.all(Author.self)[0])
    try second.all(Author.self)[0].books.append(Book("Late"))
    try second.save()
    try first.save()
    #expect(try second.all(Book.self) == [])
  }

  @Test func aCascadeSparesWhatTheOtherHasMovedAway() throws {
    let author: Author = try first.all(Author.self)[0]
    author.books[0].tags = [Tag("old")]
    try first.save()
    try second.transaction { try second.all(Book.self)[0].author = second.all(Author.self)[1] }
    try first.transaction { first.delete(author) }
    let books: [Book] = try first.fresh.all(Book.self)
    #expect(books.map(\.author?.name) == ["Brontë"])
    #expect(books.map(\.tags.count) == [1])
  }

  @Test func nullifyingSparesALinkThatTheOtherHasChanged() throws {
    let desk: Desk = Desk(room: 1)
    try first.transaction { try first.all(Author.self)[0].desk = desk }
    let author: Author = try #require(desk.author)
    try second.transaction { try second.all(Author.self)[1].desk = second.all(Desk.self)[0] }
    try first.transaction { first.delete(author) }
    #expect(try first.fresh.all(Desk.self).map(\.author?.name) == ["Brontë"])
  }

  @Test func assigningAValueThatTheOtherHasReplacedIsAChange() throws {
    let mine: Book = try first.all(Book.self)[0]
    try second.transaction { try second.all(Book.self)[0].title = "Theirs" }
    try first.transaction { mine.title = "Emma" }
    try first.transaction { mine.title = "Emma" }
    #expect(try second.all(Book.self)[0].title == "Emma")
    #expect(try first.fetchHistory(HistoryDescriptor<DefaultHistoryTransaction>()).count == 3)
  }

  @Test func aNewModelOutlivesTheOwnerThatTheOtherHasDeleted() throws {
    let author: Author = try first.all(Author.self)[0]
    author.books.append(Book("Late"))
    second.delete(try second.all(Author.self)[0])
    try second.save()
    try first.save()
    #expect(author.isDeleted)
    #expect(try second.all(Book.self).map { "\($0.title) \($0.author == nil)" } == ["Late true"])
  }

  @Test func aModelOfAnotherContextIsLinkedByItsCounterpart() throws {
    let theirs: Author = try second.all(Author.self)[1]
    try first.all(Book.self)[0].author = theirs
    try first.save()
    #expect(theirs.books.map(\.title) == ["Emma"])
  }

  @Test func aContextCatchesUpThoughTheHistoryHasBeenDeleted() throws {
    let mine: Book = try first.all(Book.self)[0]
    try second.all(Book.self)[0].title = "Theirs"
    try second.save()
    try second.deleteHistory(HistoryDescriptor<DefaultHistoryTransaction>())
    first.processPendingChanges()
    #expect(mine.title == "Theirs")
  }

  @MainActor @Test func erasingReachesTheMainContext() throws {
    let book: Book = try first.container.mainContext.all(Book.self)[0]
    try first.container.erase()
    #expect(book.isDeleted)
    #expect(try second.all(Author.self) == [])
  }

  @Model
  final class Wish {
    var favourite: Book?
    var others: [Book] = []

    init(_ book: Book) {
      favourite = book
      others = [book]
    }
  }

  @Test func aDeletionUnlinksTheModelsThatOnlyAnotherContainerHas() throws {
    let store: TemporaryStore = try TemporaryStore()
    let whole: ModelContext = try store.open(Wish.self)
    whole.insert(Wish(Book("Emma")))
    try whole.save()
    let part: ModelContext = try store.open(Book.self)
    try part.delete(model: Book.self)
    try part.save()
    let empty: Predicate<Wish> = #Predicate { $0.favourite == nil && $0.others.isEmpty }
    #expect(try store.open(Wish.self).fetchCount(FetchDescriptor(predicate: empty)) == 1)
  }

  @Test func modelsThatAreSavedInTwoCopiesOfAStoreKeepTheirOwnIdentifiers() throws {
    let stores: [TemporaryStore] = [try TemporaryStore(), try TemporaryStore()]
    _ = try stores[0].open(Book.self)
    try FileManager.default.copyItem(at: stores[0].url, to: stores[1].url)
    let books: [Book] = [Book("a"), Book("b")]
    for (store, book) in zip(stores, books) {
      let context: ModelContext = try store.open(Book.self)
      try context.transaction { context.insert(book) }
    }
    #expect(try stores.flatMap { try $0.open(Book.self).all(Book.self).map(\.id) } == books.map(\.id))
  }

  @ModelActor
  actor Importer {
    func add(_ count: Int, to id: PersistentIdentifier) throws -> Bool {
      for number in 0..<count {
        self[id, as: Author.self]?.books.append(Book("\(number)"))
        try modelContext.save()
      }
      return Thread.isMainThread
    }
  }

  @MainActor @Test func actorsWriteSideBySideAndTheMainContextFollows() async throws {
    let container: ModelContainer = first.container
    let author: Author = try container.mainContext.all(Author.self)[0]
    let id: PersistentIdentifier = author.id
    #expect(author.books.count == 1)
    async let one: Bool = Importer(modelContainer: container).add(20, to: id)
    async let two: Bool = Importer(modelContainer: container).add(20, to: id)
    #expect(try await [one, two] == [false, false])
    await withCheckedContinuation { done in DispatchQueue.main.async { done.resume() } }
    #expect(author.books.count == 41)
  }
}
