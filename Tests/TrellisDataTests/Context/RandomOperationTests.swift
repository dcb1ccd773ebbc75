import Foundation
import SwiftData
import SwiftUI
import Testing

/// Does the same random things to a store and to plain dictionaries, and compares them.
@MainActor @Suite struct RandomOperationTests {
  /// Every model has a number: an author's year, a book's pages, a tag's uses and a desk's room.
  private struct Plain: Equatable {
    var books: [Int: [Int]] = [:]
    var titles: [Int: String] = [:]
    var tags: [Int: [Int]] = [:]
    var tagged: [Int: Set<Int>] = [:]
    var sequels: [Int: Int] = [:]
    var desks: Set<Int> = []
    var deskOfAuthor: [Int: Int] = [:]

    mutating func give(_ book: Int, to author: Int?) {
      if let author, books[author]?.contains(book) == true { return }
      books = books.mapValues { $0.filter { $0 != book } }
      if let author { books[author]?.append(book) }
    }

    mutating func setTags(of book: Int, to new: [Int]) {
      tags[book] = new
      for tag in tagged.keys {
        if new.contains(tag) { tagged[tag]?.insert(book) } else { tagged[tag]?.remove(book) }
      }
    }

    mutating func delete(book: Int) {
      give(book, to: nil)
      setTags(of: book, to: [])
      tags[book] = nil
      titles[book] = nil
      sequels = sequels.filter { $0.key != book && $0.value != book }
    }
  }

  private final class Run {
    let store: TemporaryStore
    var context: ModelContext
    var random: SeededGenerator
    var plain: Plain = Plain()
    var saved: Plain = Plain()
    var undoable: [Plain] = []
    var lastNumber: Int = 0

    @MainActor
    init(seed: UInt64) throws {
      store = try TemporaryStore()
      context = try store.open(Author.self)
      random = SeededGenerator(state: seed)
    }

    func newNumber() -> Int {
      lastNumber += 1
      return lastNumber
    }

    // Each is fetched alone, so that most relationships are changed without ever having been read.

    func only<Model: PersistentModel>(_ predicate: Predicate<Model>) throws -> Model {
      let found: [Model] = try context.fetch(FetchDescriptor(predicate: predicate))
      try #require(found.count == 1)
      return found[0]
    }

    func author() throws -> Author? {
      guard let number: Int = random.pick(plain.books.keys.sorted()) else { return nil }
      return try only(#Predicate<Author> { $0.born == number })
    }

    func book() throws -> Book? {
      guard let number: Int = random.pick(plain.titles.keys.sorted()) else { return nil }
      return try only(#Predicate<Book> { $0.pages == number })
    }

    func tag() throws -> Tag? {
      guard let number: Int = random.pick(plain.tagged.keys.sorted()) else { return nil }
      return try only(#Predicate<Tag> { $0.uses == number })
    }
  }

  private func read(_ context: ModelContext) throws -> Plain {
    var plain: Plain = Plain()
    for author in try context.all(Author.self) {
      plain.books[author.born ?? 0] = author.books.map(\.pages)
      plain.deskOfAuthor[author.born ?? 0] = author.desk?.room
      #expect(author.books.allSatisfy { $0.author == author })
      #expect(author.desk.map { $0.author == author } != false)
    }
    for book in try context.all(Book.self) {
      plain.titles[book.pages] = book.title
      plain.tags[book.pages] = book.tags.map(\.uses)
      // With no inverse, a link to a deleted model stays until the save.
      plain.sequels[book.pages] = book.sequel.flatMap { $0.isDeleted ? nil : $0.pages }
      #expect(book.author?.books.contains(book) != false)
    }
    for tag in try context.all(Tag.self) { plain.tagged[tag.uses] = Set(tag.books?.map(\.pages) ?? []) }
    for desk in try context.all(Desk.self) {
      plain.desks.insert(desk.room)
      #expect(desk.author.map { $0.desk == desk } != false)
    }
    return plain
  }

  private func insertSomething(_ run: Run) throws {
    let number: Int = run.newNumber()
    switch run.random.number(below: 4) {
    case 0:
      run.context.insert(Author("", born: number))
      run.plain.books[number] = []
    case 1:
      run.context.insert(Tag("\(number)", uses: number))
      run.plain.tagged[number] = []
    default:
      let author: Author? = run.random.number(below: 3) == 0 ? nil : try run.author()
      run.context.insert(Book("new", pages: number, author: author))
      run.plain.titles[number] = "new"
      run.plain.tags[number] = []
      run.plain.give(number, to: author?.born)
    }
  }

  private func editSomething(_ run: Run) throws {
    guard let book: Book = try run.book(), let author: Author = try run.author(), let year: Int = author.born else {
      return
    }
    switch run.random.number(below: 10) {
    case 0:
      book.title = "\(run.random.number(below: 5))"
      run.plain.titles[book.pages] = book.title
    case 1:
      book.author = author
      run.plain.give(book.pages, to: year)
    case 2:
      author.books.append(book)
      run.plain.give(book.pages, to: year)
    case 3:
      author.books.shuffle(using: &run.random)
      run.plain.books[year] = author.books.map(\.pages)
    case 4:
      guard let last: Book = author.books.popLast() else { return }
      run.plain.give(last.pages, to: nil)
    case 5:
      guard let tag: Tag = try run.tag(), run.plain.tagged[tag.uses]?.contains(book.pages) == false else { return }
      if run.random.number(below: 2) == 0 { book.tags.append(tag) } else { tag.books?.append(book) }
      run.plain.setTags(of: book.pages, to: run.plain.tags[book.pages, default: []] + [tag.uses])
    case 6:
      book.tags = book.tags.shuffled(using: &run.random).dropLast()
      run.plain.setTags(of: book.pages, to: book.tags.map(\.uses))
    case 7:
      book.sequel = try run.book()
      run.plain.sequels[book.pages] = book.sequel?.pages
    case 8:
      let desk: Desk = try run.author()?.desk ?? Desk(room: run.newNumber())
      desk.author = author
      run.plain.desks.insert(desk.room)
      run.plain.deskOfAuthor = run.plain.deskOfAuthor.filter { $0.value != desk.room }
      run.plain.deskOfAuthor[year] = desk.room
    default:
      book.author = nil
      run.plain.give(book.pages, to: nil)
    }
  }

  private func deleteSomething(_ run: Run) throws {
    let choice: Int = run.random.number(below: 4)
    if choice == 0, let author: Author = try run.author(), let year: Int = author.born {
      run.context.delete(author)
      for book in run.plain.books.removeValue(forKey: year) ?? [] { run.plain.delete(book: book) }
      run.plain.deskOfAuthor[year] = nil
    } else if choice == 1, let tag: Tag = try run.tag() {
      run.context.delete(tag)
      run.plain.tagged[tag.uses] = nil
      run.plain.tags = run.plain.tags.mapValues { $0.filter { $0 != tag.uses } }
    } else if let book: Book = try run.book() {
      run.context.delete(book)
      run.plain.delete(book: book.pages)
    }
  }

  private func change(_ run: Run) throws {
    switch run.random.number(below: 12) {
    case 0..<4: try insertSomething(run)
    case 4: try deleteSomething(run)
    default: try editSomething(run)
    }
  }

  @Test(arguments: 1...8 as ClosedRange<UInt64>)
  func aStoreAgreesWithAPlainModel(seed: UInt64) throws {
    let run: Run = try Run(seed: seed)
    for step in 0..<400 {
      switch run.random.number(below: 40) {
      case 0..<4:
        try run.context.save()
        run.saved = run.plain
      case 4:
        run.context.rollback()
        run.plain = run.saved
      case 5, 6:
        run.context = try run.store.open(Author.self)
        run.plain = run.saved
      case 7, 8:
        try #require(read(run.context) == run.plain, "at step \(step)")
      case 9:
        let before: Plain = run.plain
        try? run.context.transaction {
          for _ in 0..<4 { try change(run) }
          throw CancellationError()
        }
        run.plain = before
      default:
        try change(run)
      }
    }
    try run.context.save()
    #expect(try read(run.store.open(Author.self)) == run.plain)
    #expect(run.plain.titles.count > 3)
  }

  @Test(arguments: 1...8 as ClosedRange<UInt64>)
  func undoingGoesBackThroughEveryStateAndSave(seed: UInt64) throws {
    let run: Run = try Run(seed: seed)
    let undoManager: UndoManager = UndoManager()
    undoManager.groupsByEvent = false
    run.context.undoManager = undoManager
    for step in 0..<200 {
      let before: Plain = run.plain
      switch run.random.number(below: 10) {
      case 0:
        try run.context.save()
        try #require(read(run.context.fresh) == run.plain, "at step \(step)")
      case 1, 2:
        guard let earlier: Plain = run.undoable.popLast() else { continue }
        undoManager.undo()
        undoManager.redo()
        try #require(read(run.context) == before, "at step \(step)")
        undoManager.undo()
        run.plain = earlier
        try #require(read(run.context) == earlier, "at step \(step)")
      default:
        undoManager.beginUndoGrouping()
        for _ in 0..<2 { try change(run) }
        undoManager.endUndoGrouping()
        if undoManager.undoCount > run.undoable.count { run.undoable.append(before) }
      }
    }
  }

  @Test(arguments: 1...8 as ClosedRange<UInt64>)
  func twoWritersLeaveBothSidesOfEveryLinkInStep(seed: UInt64) throws {
    let run: Run = try Run(seed: seed)
    let contexts: [ModelContext] = [run.context, run.context.fresh]
    var held: [[Book]] = []
    for _ in 0..<120 {
      run.context = contexts[run.random.number(below: 2)]
      run.plain = try read(run.context)
      held.append(try run.context.all(Book.self))
      try change(run)
      if run.random.number(below: 4) == 0 { try run.context.save() }
    }
    for context in contexts { try context.save() }
    let stored: Plain = try read(run.context.fresh)
    for context in contexts { #expect(try read(context) == stored) }
    for (book, tags) in stored.tags { #expect(Set(tags) == Set(stored.tagged.filter { $1.contains(book) }.keys)) }
  }
}
