import Foundation
import SwiftData
import Testing

@testable import TrellisData

/// Compares what a fetch gives with what `evaluate` and the sort descriptors say of every model.
@Suite struct RandomPredicateTests {
  private static let words: [String] = [
    "", "a", "A", "ab", "b", "é", "e\u{301}", "e\u{301}t", "Et", "f", "%", "_", "a\0b", "x2", "x10", "👍🏽", "👍",
    "\u{212A}", "K",
  ]
  private static let ratings: [Double] = [0, -0.5, 2.5, .infinity, .nan]

  private func word(_ random: inout SeededGenerator) -> String { random.pick(Self.words) ?? "" }

  private func vary(_ book: Book, authors: [Author], tags: [Tag], _ random: inout SeededGenerator) {
    book.title = word(&random)
    book.subtitle = random.number(below: 3) == 0 ? nil : word(&random)
    book.pages = random.number(below: 900) - 100
    book.rating = random.pick(Self.ratings) ?? 0
    book.isRead = random.number(below: 2) == 0
    book.genre = random.pick(Genre.allCases) ?? .crime
    book.added = Date(timeIntervalSinceReferenceDate: Double(random.number(below: 9)) / 3)
    book.author = random.number(below: 4) == 0 ? nil : random.pick(authors)
    book.tags = tags.filter { _ in random.number(below: 3) == 0 }
  }

  private func leaf(_ random: inout SeededGenerator, authors: [Author]) -> (predicate: Predicate<Book>, isSQL: Bool) {
    let text: String = word(&random)
    let optional: String? = random.number(below: 3) == 0 ? nil : text
    let texts: [String] = [text, word(&random)]
    let optionals: [String?] = [optional, word(&random)]
    let number: Int = random.number(below: 800)
    let small: Int = random.number(below: 4)
    let rating: Double = random.pick(Self.ratings) ?? 0
    let genre: Genre = random.pick(Genre.allCases) ?? .crime
    let date: Date = Date(timeIntervalSinceReferenceDate: Double(small) / 3)
    let range: Range<Int> = 50..<50 + number
    let id: PersistentIdentifier? = random.pick(authors)?.persistentModelID
    let ids: [PersistentIdentifier] = authors.prefix(small).flatMap(\.books).map(\.persistentModelID)
    let inSQL: [Predicate<Book>] = [
      #Predicate { $0.title == text },
      #Predicate { $0.title < text },
      #Predicate { $0.subtitle != optional },
      #Predicate { ($0.subtitle ?? "b") >= $0.title },
      #Predicate { $0.title.contains(text) },
      #Predicate { $0.title.starts(with: text) },
      #Predicate { text.isEmpty || $0.title.localizedStandardContains(text) },
      #Predicate { $0.subtitle?.localizedStandardContains(text) == true },
      #Predicate { $0.title.localizedCompare(text) == .orderedAscending },
      #Predicate { $0.title.caseInsensitiveCompare(text) == .orderedSame },
      #Predicate { $0.title.count == small },
      #Predicate { $0.subtitle?.isEmpty ?? true },
      #Predicate { texts.contains($0.title) },
      #Predicate { optionals.contains($0.subtitle) },
      #Predicate { $0.pages * 2 - 7 > number },
      #Predicate { -$0.pages / 7 % 3 == -1 },
      #Predicate { range.contains($0.pages) },
      #Predicate { (small...number + 4).contains($0.pages) },
      #Predicate { $0.rating >= rating },
      #Predicate { $0.rating != rating },
      #Predicate { $0.isRead },
      #Predicate { $0.isRead ? $0.pages > number : $0.genre == genre },
      #Predicate { $0.added <= date },
      #Predicate { $0.author == nil },
      #Predicate { $0.author?.name == text },
      #Predicate { $0.author?.persistentModelID == id },
      #Predicate { $0.author?.id != id },
      #Predicate { ids.contains($0.persistentModelID) },
      #Predicate { ($0.author?.born ?? 2) > small },
      #Predicate { $0.author?.desk?.room == small },
      #Predicate { ($0.author?.books.count ?? 0) > 6 + small },
      #Predicate { book in if let author = book.author { author.name < book.title } else { small == 1 } },
      #Predicate { $0.tags.isEmpty },
      #Predicate { $0.tags.contains { $0.uses == small } },
      #Predicate { book in book.tags.allSatisfy { $0.name != book.title } },
      #Predicate { $0.tags.filter { $0.uses > 0 }.count == small },
      #Predicate { $0.tags.contains { $0.books?.contains { $0.pages > 750 } ?? false } },
    ]
    let inMemory: [Predicate<Book>] = [#Predicate { $0.isLong }, #Predicate { $0.rating * 2 > 1 }]
    let index: Int = random.number(below: inSQL.count + inMemory.count)
    return ((inSQL + inMemory)[index], index < inSQL.count)
  }

  private func predicate(depth: Int, _ random: inout SeededGenerator, authors: [Author]) -> Predicate<Book> {
    guard depth > 0 else { return leaf(&random, authors: authors).predicate }
    let first: Predicate<Book> = predicate(depth: depth - 1, &random, authors: authors)
    let second: Predicate<Book> = predicate(depth: random.number(below: depth), &random, authors: authors)
    return switch random.number(below: 3) {
    case 0: #Predicate { first.evaluate($0) && second.evaluate($0) }
    case 1: #Predicate { first.evaluate($0) || second.evaluate($0) }
    default: #Predicate { !first.evaluate($0) }
    }
  }

  private func order(_ random: inout SeededGenerator) -> [SortDescriptor<Book>] {
    let order: SortOrder = random.number(below: 2) == 0 ? .forward : .reverse
    let choices: [SortDescriptor<Book>] = [
      SortDescriptor(\.title, order: order), SortDescriptor(\.subtitle, order: order),
      SortDescriptor(\.title, comparator: .lexical, order: order), SortDescriptor(\.added, order: order),
      SortDescriptor(\.subtitle, comparator: .localized, order: order), SortDescriptor(\.author?.born, order: order),
    ]
    // The last makes ties rare, and the test ignores their order.
    return (0..<random.number(below: 3)).compactMap { _ in random.pick(choices) } + [SortDescriptor(\.pages)]
  }

  private func makeLibrary(_ random: inout SeededGenerator) throws -> (ModelContext, [Author], [Tag]) {
    let context: ModelContext = ModelContext(try .inMemory(Book.self))
    let authors: [Author] = (0..<5).map { Author(word(&random), born: $0 == 0 ? nil : $0) }
    let tags: [Tag] = (0..<4).map { Tag(Self.words[$0 + 3] + ($0 == 3 ? "!" : ""), uses: $0) }
    for (room, author) in authors.prefix(3).enumerated() { author.desk = Desk(room: room) }
    for _ in 0..<40 {
      let book: Book = Book("")
      vary(book, authors: authors, tags: tags, &random)
      context.insert(book)
    }
    try context.save()
    return (context, authors, tags)
  }

  @Test func eachKindOfExpressionRunsInSQLWithTheSameAnswer() throws {
    var random: SeededGenerator = SeededGenerator(state: 1)
    let (context, authors, _): (ModelContext, [Author], [Tag]) = try makeLibrary(&random)
    let books: [Book] = try context.all(Book.self)
    for _ in 0..<600 {
      let (predicate, isSQL): (Predicate<Book>, Bool) = leaf(&random, authors: authors)
      let descriptor: FetchDescriptor<Book> = FetchDescriptor(predicate: predicate)
      let plan: FetchPlan = try context.plan(for: descriptor)
      try #require(plan.isFilterExact == isSQL, "\(PredicateParts(predicate).keyPaths)")
      let matches: [Book] = try books.filter(predicate)
      try #require(context.fetch(descriptor) == matches, "\(plan.whereClause) \(plan.parameters)")
    }
  }

  @Test(arguments: 1...4 as ClosedRange<UInt64>)
  func fetchesAgreeWithEvaluationAmidUnsavedChanges(seed: UInt64) throws {
    var random: SeededGenerator = SeededGenerator(state: seed)
    let (context, authors, tags): (ModelContext, [Author], [Tag]) = try makeLibrary(&random)
    for _ in 0..<120 {
      let book: Book = try random.pick(context.all(Book.self)) ?? Book("")
      switch random.number(below: 10) {
      case 0: vary(book, authors: authors, tags: tags, &random)
      case 1: context.delete(book)
      case 2: context.insert(Book(word(&random), pages: random.number(below: 800), author: random.pick(authors)))
      case 3: random.pick(authors)?.name = word(&random)
      case 4...6: try context.save()
      default: break
      }
      let predicate: Predicate<Book> = predicate(depth: random.number(below: 4), &random, authors: authors)
      var descriptor: FetchDescriptor<Book> = FetchDescriptor(predicate: predicate, sortBy: order(&random))
      let matches: [Book] = try context.all(Book.self).filter(predicate).sorted(using: descriptor.sortBy)
      let plan: FetchPlan = try context.plan(for: descriptor)
      let found: [Book] = try context.fetch(descriptor)
      try #require(Set(found) == Set(matches), "\(plan.whereClause) \(plan.parameters)")
      try #require(found.map(\.pages) == matches.map(\.pages), "\(plan.orderClause)")

      descriptor.fetchOffset = random.number(below: 4)
      descriptor.fetchLimit = random.number(below: 6) + 1
      let window: [Book] = Array(found.dropFirst(descriptor.offset).prefix(descriptor.limit ?? 0))
      #expect(try context.fetch(descriptor) == window)
      #expect(try context.fetchCount(descriptor) == window.count)
      #expect(try context.fetchIdentifiers(descriptor) == window.map(\.id))
    }
  }
}
