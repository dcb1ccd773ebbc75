import Foundation
import SwiftData
import Testing

@Suite struct RelationshipTests {
  let context: ModelContext

  init() throws {
    context = ModelContext(try .inMemory(Author.self, Shelf.self, Person.self))
  }

  @Test func bothSidesAreInStepBeforeThereIsAContext() {
    let first: Author = Author("Austen")
    let second: Author = Author("Brontë")
    let book: Book = Book("Emma", author: first)
    #expect(first.books == [book])
    second.books.append(book)
    #expect(first.books == [])
    #expect(book.author == second)
  }

  @Test func aModelThatIsLinkedToAnInsertedOneIsInserted() throws {
    let author: Author = Author("Austen")
    context.insert(author)
    _ = Book("Emma", author: author)
    try context.save()
    #expect(try context.fresh.all(Book.self).map(\.author?.name) == ["Austen"])
  }

  @Test func aLinkWithNoInverseLeavesADraftOut() throws {
    let stored: Book = Book("Emma")
    context.insert(stored)
    let draft: Book = Book("Draft")
    draft.sequel = stored
    #expect(draft.modelContext == nil)
  }

  @Test func aRelationshipToOneIsTakenFromItsLastHolder() {
    let desk: Desk = Desk(room: 1)
    let first: Author = Author("Austen")
    let second: Author = Author("Brontë")
    first.desk = desk
    second.desk = desk
    #expect(first.desk == nil)
    #expect(desk.author == second)
  }

  @Test func theOrderOfMembersIsStored() throws {
    let author: Author = Author("Austen")
    context.insert(author)
    author.books = ["a", "b", "c", "d"].map { Book($0) }
    try context.save()
    author.books.swapAt(0, 2)
    author.books.insert(Book("e"), at: 1)
    author.books.append(author.books[0])
    try context.save()
    #expect(author.books.map(\.title) == ["c", "e", "b", "a", "d"])
    #expect(try context.fresh.all(Author.self)[0].books.map(\.title) == ["c", "e", "b", "a", "d"])
  }

  @Model
  final class Person {
    var name: String
    var parent: Person?
    var children: [Person] = []
    @Relationship(inverse: \Person.admirers) var friends: [Person] = []
    var admirers: [Person] = []

    init(_ name: String) {
      self.name = name
    }
  }

  @Test func aClassCanRelateToItself() throws {
    let ada: Person = Person("Ada")
    context.insert(ada)
    ada.parent = Person("Anne")
    ada.friends.append(Person("Charles"))
    try context.save()
    let people: [Person] = try context.fresh.all(Person.self)
    #expect(people.map { $0.children.map(\.name) } == [[], ["Ada"], []])
    #expect(people.map { $0.friends.map(\.name) } == [["Charles"], [], []])
    #expect(people.map { $0.admirers.map(\.name) } == [[], [], ["Ada"]])
  }

  @Test func aLongChainIsInsertedWithoutRecursion() throws {
    let people: [Person] = (0..<5000).map { Person("\($0)") }
    for (child, parent) in zip(people, people.dropFirst()) { child.parent = parent }
    context.insert(people[0])
    try context.save()
    #expect(try context.fetchCount(FetchDescriptor<Person>()) == 5000)
  }

  @Test func aLongChainIsFreedWithoutRecursion() {
    var head: Book? = Book("")
    weak let last: Book? = head
    for _ in 0..<30_000 {
      let book: Book = Book("")
      book.sequel = head
      head = book
    }
    head = nil
    #expect(last == nil)
  }

  @Test func anArrayThatIsReadBetweenChangesStaysRight() {
    let author: Author = Author("Austen")
    for _ in 0..<4 { author.books.append(Book("\(author.books.count)", author: author)) }
    author.books[1].author = nil
    _ = Book("\(author.books.count)!", author: author)
    author.books[0].author = nil
    #expect(author.books.map(\.title) == ["2", "3", "3!"])
  }

  @Test func enumeratingLetsGoOfEachBatch() throws {
    let writer: ModelContext = context.fresh
    try writer.transaction { for _ in 0..<3 { writer.insert(Book("", author: Author(""))) } }
    let reader: ModelContext = context.fresh
    weak var previous: Author? = nil
    var survivors: [Bool] = []
    try reader.enumerate(FetchDescriptor<Author>(), batchSize: 1) { author in
      survivors.append(previous != nil)
      previous = author.books[0].author
    }
    #expect(survivors == [false, false, false])
  }

  // MARK: Delete rules

  @Model
  final class Shelf {
    @Relationship(deleteRule: .deny, inverse: \Box.fixedTo) var fixed: [Box] = []
    @Relationship(deleteRule: .noAction, inverse: \Box.near) var nearby: [Box] = []
    @Relationship(deleteRule: .nullify, maximumModelCount: 2, inverse: \Box.standsOn) var standing: [Box] = []

    init() {}
  }

  @Model
  final class Box {
    var fixedTo: Shelf?
    var near: Shelf?
    var standsOn: Shelf?
    var label: Desk

    init() {
      label = Desk(room: 0)
    }
  }

  private func savedShelf(holding keyPath: ReferenceWritableKeyPath<Shelf, [Box]>) throws -> (Shelf, Box) {
    let writer: ModelContext = context.fresh
    let shelf: Shelf = Shelf()
    shelf[keyPath: keyPath] = [Box()]
    writer.insert(shelf)
    try writer.save()
    return (try context.all(Shelf.self)[0], try context.all(Box.self)[0])
  }

  @Test func cascadeDeletesTheMembers() throws {
    let author: Author = Author("Austen")
    let book: Book = Book("Emma", author: author)
    book.tags = [Tag("old")]
    context.insert(author)
    try context.save()
    context.delete(author)
    #expect(book.isDeleted)
    #expect(book.author?.name == "Austen")
    try context.save()
    #expect(try context.fresh.all(Book.self) == [])
    #expect(try context.fresh.all(Tag.self).map(\.books) == [[]])
  }

  @Test func aSavedDeletionFreesItsModelsOrCanBeInsertedAgainWhole() throws {
    var author: Author? = Author("Austen")
    author?.books = [Book("Emma"), Book("Persuasion")]
    author?.books[1].tags = [Tag("late")]
    try context.transaction { author.map(context.insert) }
    try context.transaction { author.map(context.delete) }
    try context.transaction { author.map(context.insert) }
    let books: [Book] = try context.fresh.all(Author.self).flatMap(\.books)
    #expect(books.map(\.title) == ["Emma", "Persuasion"])
    #expect(books.map(\.tags.count) == [0, 1])

    weak let book: Book? = author?.books[0]
    try context.transaction { author.map(context.delete) }
    author = nil
    #expect(book == nil)
  }

  @Test func aMemberThatIsMovedBeforeTheSaveEscapesACascade() throws {
    let old: Author = Author("Bell")
    let new: Author = Author("Brontë")
    old.books = [Book("Jane Eyre"), Book("Villette"), Book("Poems")]
    context.insert(old)
    context.insert(new)
    try context.save()
    context.delete(old)
    old.books[0].author = new
    #expect(try context.all(Book.self).map(\.title) == ["Jane Eyre"])
    old.books[0].author = nil
    try context.save()
    #expect(try context.fresh.all(Book.self).map(\.title) == ["Jane Eyre", "Villette"])
    #expect(try context.fresh.all(Author.self).map(\.books.count) == [1])
  }

  @Model
  final class Office {
    @Relationship(deleteRule: .cascade) var desks: [Desk] = []

    init() {}
  }

  @Test func aMemberWithNoInverseEscapesACascadeByBeingAdopted() throws {
    let context: ModelContext = ModelContext(try .inMemory(Office.self))
    let offices: [Office] = [Office(), Office()]
    offices[0].desks = [Desk(room: 1), Desk(room: 2)]
    try context.transaction { for office in offices { context.insert(office) } }
    context.delete(offices[0])
    offices[1].desks.append(offices[0].desks[1])
    try context.save()
    #expect(try context.fresh.all(Desk.self).map(\.room) == [2])
    #expect(try context.fresh.all(Office.self).map(\.desks.count) == [1])
  }

  @Test func nullifyEmptiesTheInverse() throws {
    let (shelf, box): (Shelf, Box) = try savedShelf(holding: \.standing)
    context.delete(shelf)
    #expect(box.standsOn == nil)
    try context.save()
    #expect(try context.fresh.all(Box.self).map(\.standsOn) == [nil])
  }

  @Test func denyRefusesTheSaveUntilTheMembersHaveGone() throws {
    let (shelf, box): (Shelf, Box) = try savedShelf(holding: \.fixed)
    context.delete(shelf)
    let error: SwiftDataError? = #expect(throws: SwiftDataError.self) { try context.save() }
    #expect(error?.description.contains("Shelf.fixed") == true)
    #expect(try context.fresh.all(Shelf.self).count == 1)
    box.fixedTo = nil
    try context.save()
    #expect(try context.fresh.all(Shelf.self).count == 0)
  }

  @Test func noActionLeavesTheInverseUntilTheSave() throws {
    let (shelf, box): (Shelf, Box) = try savedShelf(holding: \.nearby)
    context.delete(shelf)
    #expect(box.near == shelf)
    try context.save()
    #expect(box.near == nil)
  }

  @Test func aRequiredModelCannotBeDeletedFromUnderItsHolder() throws {
    let (_, box): (Shelf, Box) = try savedShelf(holding: \.standing)
    context.delete(box.label)
    let error: SwiftDataError? = #expect(throws: SwiftDataError.self) { try context.save() }
    #expect(error?.description == "Box.label is not optional, but has no value.")
    #expect(box.label.room == 0)
    box.label = Desk(room: 2)
    try context.save()
    #expect(try context.fresh.all(Desk.self).map(\.room) == [2])
  }

  @Test func aMaximumCountIsEnforced() throws {
    let (shelf, _): (Shelf, Box) = try savedShelf(holding: \.standing)
    shelf.standing += [Box(), Box()]
    #expect(throws: SwiftDataError.modelValidationFailure) { try context.save() }
  }

  @Test func relatedModelsAreFreedWithTheirContext() throws {
    context.insert(Book("Emma", author: Author("Austen")))
    try context.save()
    weak var author: Author? = nil
    do {
      let reader: ModelContext = context.fresh
      author = try withExtendedLifetime(reader) { try reader.all(Author.self)[0].books[0].author }
    }
    #expect(author == nil)
  }
}
