import Foundation
import SwiftData
import Testing

@testable import TrellisData

@Suite struct FetchTests {
  let context: ModelContext

  init() throws {
    context = ModelContext(try .inMemory(Book.self))
    for (pages, title) in ["b10", "Ä", "b9", "a", "Z"].enumerated() { context.insert(Book(title, pages: pages)) }
    try context.save()
  }

  /// How SQLite says that it would run a fetch.
  private func strategy<Model: PersistentModel>(_ descriptor: FetchDescriptor<Model>) throws -> String {
    let plan: FetchPlan = try context.plan(for: descriptor)
    let sql: String = "EXPLAIN QUERY PLAN SELECT t0.* FROM \(plan.rows) \(plan.orderClause) LIMIT 5"
    return try context.container.catalog.stores[0].database.rows(sql, plan.parameters) { $0[3].text }.joined(
      separator: "; ")
  }

  @Test func stringsAreSortedAsPeopleSortThem() throws {
    let titles: [String] = try context.fetch(FetchDescriptor<Book>(sortBy: [SortDescriptor(\.title)])).map(\.title)
    #expect(titles == ["a", "Ä", "b9", "b10", "Z"])
  }

  @Test func anIndexSparesSorting() throws {
    let orders: [SortDescriptor<Book>] = [
      SortDescriptor(\.title), SortDescriptor(\.title, order: .reverse), SortDescriptor(\.title, comparator: .lexical),
      SortDescriptor(\.pages, order: .reverse),
    ]
    for order in orders { #expect(try !strategy(FetchDescriptor(sortBy: [order])).contains("TEMP")) }
    #expect(try strategy(FetchDescriptor<Book>(sortBy: [SortDescriptor(\.added)])).contains("TEMP"))
  }

  @Test func anIndexSparesScanning() throws {
    let id: PersistentIdentifier = try context.all(Book.self)[0].id
    let predicates: [Predicate<Book>] = [
      #Predicate { $0.title == "a" }, #Predicate { $0.pages == 1 && $0.isLong },
      #Predicate { $0.persistentModelID == id },
      #Predicate { $0.author?.persistentModelID == id },
    ]
    for predicate in predicates { #expect(try strategy(FetchDescriptor(predicate: predicate)).hasPrefix("SEARCH")) }
    #expect(try strategy(FetchDescriptor<Tag>(predicate: #Predicate { $0.name == "a" })).hasPrefix("SEARCH"))
  }

  @Test func unsavedChangesCanBeLeftOut() throws {
    context.insert(Book("new"))
    context.delete(try context.all(Book.self)[0])
    var descriptor: FetchDescriptor<Book> = FetchDescriptor()
    #expect(try context.fetch(descriptor).map(\.title) == ["Ä", "b9", "a", "Z", "new"])
    descriptor.includePendingChanges = false
    #expect(try context.fetch(descriptor).map(\.title) == ["b10", "Ä", "b9", "a", "Z"])
  }

  @Test func anUnsavedModelIsFoundByItsLatestValue() throws {
    func count(_ title: String) throws -> Int {
      try context.fetchCount(FetchDescriptor<Book>(predicate: #Predicate { $0.title == title }))
    }
    let book: Book = Book("new")
    context.insert(book)
    #expect(try count("new") == 1)
    book.title = "newer"
    #expect(try count("new") == 0)
    book.title = "a"
    #expect(try count("a") == 2)
  }

  @Test func batchesGiveEveryModelInOrder() throws {
    let descriptor: FetchDescriptor<Book> = FetchDescriptor(sortBy: [SortDescriptor(\.pages, order: .reverse)])
    #expect(try context.fetch(descriptor, batchSize: 2).map(\.pages) == [4, 3, 2, 1, 0])
    var seen: [Int] = []
    try context.enumerate(descriptor, batchSize: 2) { book in
      seen.append(book.pages)
      book.pages -= 10
      try context.save()
    }
    #expect(seen == [4, 3, 2, 1, 0])
  }

  @Test func aLongListIsOneParameter() throws {
    let numbers: [Int] = Array(3..<40_000)
    let titles: [String] = numbers.map { "b\($0)" } + ["A\u{308}", "\""]
    let predicates: [Predicate<Book>] = [
      #Predicate { numbers.contains($0.pages) }, #Predicate { titles.contains($0.title) },
    ]
    let descriptors: [FetchDescriptor<Book>] = predicates.map { FetchDescriptor(predicate: $0) }
    #expect(try descriptors.map(context.fetchCount) == [2, 3])
    #expect(try descriptors.map { try context.plan(for: $0).isFilterExact } == [true, true])
  }

  @Test func aPredicateTooDeepForSQLIsEvaluatedInMemory() throws {
    var nested: Predicate<Book> = #Predicate { $0.pages == 1 }
    for _ in 0..<120 { nested = { inner in #Predicate { $0.isRead || inner.evaluate($0) } }(nested) }
    #expect(try context.fetchCount(FetchDescriptor(predicate: nested)) == 1)
  }
}
