import SwiftData
import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisData

@MainActor @Suite struct ModelQueryTests {
  private struct Row: View {
    let book: Book
    @State private var taps: Int = 0

    var body: some View {
      Button("\(book.title) \(book.rating.formatted())" + String(repeating: "!", count: taps)) { taps += 1 }
    }
  }

  private struct Shelf: View {
    @Query private var books: [Book]
    @Environment(\.modelContext) private var context: ModelContext

    init(_ query: Query<Book, [Book]>) {
      _books = query
    }

    var body: some View {
      VStack {
        ForEach(books) { Row(book: $0) }
        Button("Trim") { for offset in [0, 1] { context.delete(books[offset]) } }
      }
    }
  }

  let container: ModelContainer
  let books: [Book] = [Book("a", pages: 1), Book("b", pages: 2), Book("c", pages: 3)]
  var context: ModelContext { container.mainContext }

  init() throws {
    container = try .inMemory(Book.self)
    for book in books { context.insert(book) }
    try context.save()
  }

  private func show(_ query: Query<Book, [Book]>) -> TestHost {
    TestHost(Shelf(query).modelContainer(container), size: CGSize(width: 300, height: 400))
  }

  private func rows(_ host: TestHost) -> [String] {
    host.update()
    return host.texts.dropLast()
  }

  @Test func editingAPropertyRunsOnlyItsReadersAndFetchesNothing() throws {
    let host: TestHost = show(Query(filter: #Predicate { $0.pages > 0 }, sort: \.title))
    let fetches: Int = context.session.fetchCount
    books[1].rating = 4
    #expect(rows(host) == ["a 0", "b 4", "c 0"])
    #expect(host.lastUpdate.bodiesRun == 1)
    try context.save()
    host.update()
    #expect(host.lastUpdate.bodiesRun == 0)
    #expect(context.session.fetchCount == fetches)
  }

  @Test func theListsBodyRunsOnlyIfTheOrderChanges() {
    let host: TestHost = show(Query(sort: \.pages))
    books[2].pages = 30
    host.update()
    #expect(host.lastUpdate.bodiesRun == 0)
    books[2].pages = 0
    #expect(rows(host) == ["c 0", "a 0", "b 0"])
    #expect(host.why("Shelf").description.contains("a change to Book.pages"))
  }

  @Test func insertionsDeletionsAndRollbacksShowAtOnceAndAreNamed() {
    let host: TestHost = show(Query(sort: \.title, order: .reverse))
    context.insert(Book("B"))
    #expect(rows(host) == ["c 0", "B 0", "b 0", "a 0"])
    #expect(host.why("Shelf").description.contains("an insert of Book"))
    context.rollback()
    #expect(rows(host) == ["c 0", "b 0", "a 0"])
    #expect(host.why("Shelf").description.contains("by a rollback"))
    #expect(host.diagnostics == [])
  }

  @Test func offsetsStayValidDuringAnAction() throws {
    let host: TestHost = show(Query())
    try host.tap("Trim")
    #expect(rows(host) == ["c 0"])
  }

  @Test func aRowKeepsItsStateWhenItsModelIsFirstSaved() throws {
    let host: TestHost = show(Query())
    context.insert(Book("d"))
    host.update()
    try host.tap("d 0")
    try context.save()
    context.insert(Book("e"))
    #expect(rows(host).suffix(2) == ["d 0!", "e 0"])
  }

  @Test func aLimitedQueryIsRefilled() {
    var descriptor: FetchDescriptor<Book> = FetchDescriptor(sortBy: [SortDescriptor(\.pages)])
    descriptor.fetchLimit = 2
    let host: TestHost = show(Query(descriptor))
    context.delete(books[0])
    #expect(rows(host) == ["b 0", "c 0"])
  }

  @Test func aFilterFollowsRelatedModelsAndComputedProperties() {
    let author: Author = Author("Bell")
    books[0].author = author
    let host: TestHost = show(Query(filter: #Predicate { $0.author?.name == "Brontë" || $0.isLong }))
    #expect(rows(host) == [])
    author.name = "Brontë"
    #expect(rows(host) == ["a 0"])
    books[2].pages = 500
    #expect(rows(host) == ["a 0", "c 0"])
  }

  @Test func anotherContextsSaveShowsAndIsNamed() throws {
    let host: TestHost = show(Query(sort: \.title))
    let other: ModelContext = ModelContext(container)
    let fetches: Int = context.session.fetchCount
    try other.all(Book.self)[0].rating = 5
    try other.save()
    #expect(rows(host) == ["a 5", "b 0", "c 0"])
    #expect(host.lastUpdate.bodiesRun == 1)
    #expect(context.session.fetchCount == fetches)
    other.insert(Book("d"))
    try other.save()
    #expect(rows(host).count == 4)
    #expect(host.why("Shelf").description.contains("another context's save, with an insert of Book"))
  }

  @Test func whyNamesThePropertyBehindARow() {
    let host: TestHost = TestHost(Row(book: books[0]))
    books[0].rating = 3
    host.update()
    #expect(host.why("Row").description.contains("Book.rating"))
  }

  private struct Search: View {
    @State private var least: Int = 2
    @State private var noise: Int = 0

    var body: some View {
      VStack {
        Button("Noise \(noise)") { noise += 1 }
        Button("More") { least -= 1 }
        Shelf(Query(filter: #Predicate { [least] book in book.pages > least }))
      }
    }
  }

  @Test func aQueryThatIsMadeAgainFetchesOnlyIfItDiffers() throws {
    let host: TestHost = TestHost(Search().modelContainer(container), size: CGSize(width: 300, height: 400))
    let fetches: Int = context.session.fetchCount
    try host.tap("Noise 0")
    #expect(host.lastUpdate.bodiesRun == 1)
    #expect(context.session.fetchCount == fetches)
    try host.tap("More")
    #expect(host.texts == ["Noise 1", "More", "b 0", "c 0", "Trim"])
  }

  private struct Forms: View {
    let title: String
    @Query private var all: [Book]
    @Query(sort: \Book.subtitle, order: .reverse, animation: .default) private var bySubtitle: [Book]
    @Query(filter: #Predicate<Book> { $0.pages > 1 }, sort: [SortDescriptor(\Book.title)]) var long: [Book]
    @Query(sort: \Book.pages) private var withValue: [Book] = []
    @Query(animation: .default) var tags: [Tag]
    @Query(FetchDescriptor<Author>()) var authors: [Author]

    var body: some View {
      Text(
        verbatim: "\(title) \([all.count, bySubtitle.count, long.count, withValue.count, tags.count, authors.count])")
    }
  }

  @Test func everyFormOfQueryWorks() {
    #expect(TestHost(Forms(title: "Counts").modelContainer(container)).texts == ["Counts [3, 3, 2, 3, 0, 0]"])
  }

  private struct Remembering: View {
    @Query private var books: [Book]
    @AppStorage("last") private var last: PersistentIdentifier?

    var body: some View {
      Button(books.first { $0.id == last }?.title ?? "None") { last = books[1].id }
    }
  }

  @Test func anIdentifierCanBeASetting() throws {
    let host: TestHost = TestHost(Remembering().modelContainer(container))
    try host.tap("None")
    #expect(host.texts == ["b"])
  }

  @Test func aQueryWithNoContainerIsReported() {
    let host: TestHost = TestHost(Shelf(Query()))
    #expect(host.diagnostics.map { $0.summary.hasSuffix("the environment has no model container.") } == [true])
  }

  private struct Adder: View {
    @Query private var books: [Book]
    @Environment(\.modelContext) private var context: ModelContext

    var body: some View {
      Button("Add to \(books.count)") { context.insert(Book("new")) }
    }
  }

  @Test func aContainerThatAViewOpensCanUndo() throws {
    let host: TestHost = TestHost(Adder().modelContainer(for: Book.self, inMemory: true, isUndoEnabled: true))
    try host.tap("Add to 0")
    try host.tap("Add to 1")
    host.press("z", modifiers: .control)
    #expect(host.texts == ["Add to 1"])
  }

  @Test func aContainerThatCannotBeOpenedShowsWhy() {
    let host: TestHost = TestHost(Adder().modelContainer(for: AttributeTests.Unstorable.self, inMemory: true))
    #expect(host.texts.map { $0.contains("Unstorable.action cannot be stored") } == [true])
  }

  @Test func theMainContextSavesByItself() async throws {
    let host: TestHost = show(Query())
    books[0].title = "saved"
    try await host.wait { !context.hasChanges }
    #expect(try context.fresh.all(Book.self)[0].title == "saved")
  }
}
