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
  /// The turns in which the loop is only watched, with room for the machine to stall a few times.
  private static let limit: Int = 500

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
    for turn: Int in 0..<100 { store.numbers.values.append(turn) }
    subscription.cancel()
    #expect(counts == Array(0...100))
  }

  @Test func aChangeThatReadsItsOwnPropertySeesTheValueFromBefore() throws {
    func append(to values: inout [Int], _ value: () -> Int) { values.append(value()) }
    let store: Store = Store()
    let owner: Owner = Owner { owner in
      for _ in 0..<100 {
        owner.numbers.values.append(1)
        store.numbers.values.append(1)
      }
      for _ in 0..<100 {
        append(to: &owner.numbers.values) { owner.numbers.values.count }
        append(to: &store.numbers.values) { store.numbers.values.count }
      }
    }
    let host: TestHost = TestHost(owner)
    try host.tap("Act")
    #expect(host.texts[1] == "200 sum 15,050")
    #expect(store.numbers.values == Array(repeating: 1, count: 100) + Array(100..<200))
  }

  @Test func eachTransactionShowsTheValueThatItLeft() throws {
    struct Watched: View {
      let log: Log
      @State private var values: [Int] = []

      var body: some View {
        Text("Act")
          .onTapGesture {
            for turn: Int in 0..<200 { withAnimation(turn < 100 ? nil : .linear) { values.append(turn) } }
          }
          .onChange(of: values.count) { log.add("\($1)") }
      }
    }
    let log: Log = Log()
    try TestHost(Watched(log: log)).tap("Act")
    #expect(log.entries == ["100", "200"])
  }
}
