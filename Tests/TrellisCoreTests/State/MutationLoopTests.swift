import SwiftUI
import Testing
import TrellisTesting

/// A loop that changes a collection in some state must not copy it at each turn.
@MainActor @Suite struct MutationLoopTests {
  /// Counts the times that it has had to copy its storage.
  private struct Numbers: Equatable {
    private final class Storage {
      var values: [Int] = []
    }

    private var storage: Storage = Storage()
    private(set) var copies: Int = 0

    var values: [Int] {
      get { storage.values }
      _modify {
        if !isKnownUniquelyReferenced(&storage) {
          let copy: Storage = Storage()
          copy.values = storage.values
          storage = copy
          copies += 1
        }
        yield &storage.values
      }
    }

    static func == (first: Numbers, second: Numbers) -> Bool { first.values == second.values }
  }

  private struct Owner: View {
    let act: (Owner) -> Void
    @State var numbers: Numbers = Numbers()
    @State var nested: [Numbers] = [Numbers()]

    var body: some View {
      Text("Act").onTapGesture { act(self) }
      Text("\(numbers.values.count + nested[0].values.count) sum \(numbers.values.reduce(0, +))")
    }
  }

  private final class Store: ObservableObject {
    @Published var numbers: Numbers = Numbers()
  }

  private static let turns: Int = 5_000
  /// A little more than the turns in which the loop is only watched.
  private static let limit: Int = 260

  @Test func aLoopOnState() throws {
    var copies: Int = 0
    let owner: Owner = Owner { owner in
      for _ in 0..<Self.turns { owner.numbers.values.append(owner.numbers.values.count) }
      copies = owner.numbers.copies
    }
    let host: TestHost = TestHost(owner)
    try host.tap("Act")
    #expect(host.texts[1] == "5,000 sum 12,497,500")
    #expect(copies < Self.limit)
  }

  @Test func aLoopThroughABindingToAnElement() throws {
    var copies: Int = 0
    let owner: Owner = Owner { owner in
      let element: Binding<Numbers> = owner.$nested[0]
      for turn: Int in 0..<Self.turns { element.wrappedValue.values.append(turn) }
      copies = owner.nested[0].copies
    }
    let host: TestHost = TestHost(owner)
    try host.tap("Act")
    #expect(host.texts[1] == "5,000 sum 0")
    #expect(copies < Self.limit)
  }

  @Test func aLoopOnAPublishedPropertyAnnouncesEachTurnBeforeIt() {
    let store: Store = Store()
    var counts: [Int] = []
    let subscription: AnyCancellable = store.objectWillChange.sink { counts.append(store.numbers.values.count) }
    for turn: Int in 0..<Self.turns { store.numbers.values.append(turn) }
    subscription.cancel()
    #expect(store.numbers.values == Array(0..<Self.turns))
    #expect(counts == Array(0..<Self.turns))
    #expect(store.numbers.copies < Self.limit)
  }

  @Test func aSubscriberToTheValuesGetsEachOne() {
    let store: Store = Store()
    var counts: [Int] = []
    let subscription: AnyCancellable = store.$numbers.sink { counts.append($0.values.count) }
    for turn: Int in 0..<400 { store.numbers.values.append(turn) }
    subscription.cancel()
    #expect(counts == Array(0...400))
  }

  @Test func aChangeThatReadsItsOwnPropertySeesTheValueFromBefore() throws {
    func append(to values: inout [Int], _ value: () -> Int) { values.append(value()) }
    let store: Store = Store()
    let owner: Owner = Owner { owner in
      for _ in 0..<300 {
        owner.numbers.values.append(1)
        store.numbers.values.append(1)
      }
      for _ in 0..<300 {
        append(to: &owner.numbers.values) { owner.numbers.values.count }
        append(to: &store.numbers.values) { store.numbers.values.count }
      }
    }
    let host: TestHost = TestHost(owner)
    try host.tap("Act")
    #expect(host.texts[1] == "600 sum 135,150")
    #expect(store.numbers.values == Array(repeating: 1, count: 300) + Array(300..<600))
  }

  /// Appends 1, and from the 400th time on the number of values.
  private static func step(_ values: inout [Int], count: () -> Int) { values.append(values.count < 400 ? 1 : count()) }

  @Test func changesInSeparateEventsAreNoLoop() throws {
    let host: TestHost = TestHost(
      Owner { owner in Self.step(&owner.numbers.values) { owner.numbers.values.count } }, tracing: false)
    for _ in 0...400 { try host.tap("Act") }
    #expect(host.texts[1] == "401 sum 800")
  }

  @Test func changesInSeparateTasksAreNoLoop() async {
    let store: Store = Store()
    for _ in 0...400 {
      await Task { Self.step(&store.numbers.values) { store.numbers.values.count } }.value
    }
    #expect(store.numbers.values.last == 400)
  }

  @Test func aLoopOffTheMainThreadAlwaysCopies() async throws {
    var binding: Binding<Numbers>? = nil
    let host: TestHost = TestHost(Owner { binding = $0.$numbers })
    try host.tap("Act")
    nonisolated(unsafe) let numbers: Binding<Numbers> = try #require(binding)
    await Task.detached { @Sendable in for turn: Int in 0..<400 { numbers.wrappedValue.values.append(turn) } }.value
    #expect(numbers.wrappedValue.copies == 400)
    host.update()
    #expect(host.texts[1] == "400 sum 79,800")
  }

  @Test func whatALoopRemovesIsFreedByTheNextUpdate() {
    final class Item {}
    final class Shelf: ObservableObject {
      @Published var items: [Item] = (0..<400).map { _ in Item() }
    }
    let shelf: Shelf = Shelf()
    weak let first: Item? = shelf.items.first
    while !shelf.items.isEmpty { shelf.items.removeLast() }
    TestHost(EmptyView()).update()
    #expect(first == nil)
  }

  @Test func eachTransactionShowsTheValueThatItLeft() throws {
    struct Watched: View {
      let log: Log
      @State private var values: [Int] = []

      var body: some View {
        Text("Act")
          .onTapGesture {
            for turn: Int in 0..<800 { withAnimation(turn < 400 ? nil : .linear) { values.append(turn) } }
          }
          .onChange(of: values.count) { log.add("\($1)") }
      }
    }
    let log: Log = Log()
    try TestHost(Watched(log: log)).tap("Act")
    #expect(log.entries == ["400", "800"])
  }
}
