import SwiftUI
import Testing
import TrellisTesting

/// A binding to a part of an object's property updates its view for that part alone, and never too little.
@MainActor @Suite struct NarrowingTests {
  private struct Row<Value>: View {
    @Binding var value: Value
    var tick: Int = 0
    let describe: KeyPath<Value, String>

    var body: some View { Text(value[keyPath: describe]) }
  }

  private struct Item: Identifiable {
    let id: Int
    var name: String
    var tags: [String] = []
    var link: URL? = URL(string: "https://example.com")
  }

  @Observable
  fileprivate final class Shelf<Element> {
    var elements: [Element]

    init(_ elements: [Element]) {
      self.elements = elements
    }
  }

  private final class PublishedShelf<Element>: ObservableObject {
    @Published var elements: [Element]

    init(_ elements: [Element]) {
      self.elements = elements
    }
  }

  private struct ShelfView<Element: Identifiable>: View {
    @Bindable var shelf: Shelf<Element>
    let describe: KeyPath<Element, String>

    var body: some View { VStack { ForEach($shelf.elements) { Row(value: $0, describe: describe) } } }
  }

  private struct PublishedShelfView<Element: Identifiable>: View {
    @ObservedObject var shelf: PublishedShelf<Element>
    let describe: KeyPath<Element, String>

    var body: some View { VStack { ForEach($shelf.elements) { Row(value: $0, describe: describe) } } }
  }

  /// Makes the same change in an observable model and in a published one. Returns the bodies that each ran.
  private func change<Element: Identifiable>(
    _ make: @autoclosure () -> [Element], _ describe: KeyPath<Element, String>, to texts: [String],
    _ edit: (inout [Element]) -> Void
  ) -> [Int] {
    let shelf: Shelf<Element> = Shelf(make())
    let published: PublishedShelf<Element> = PublishedShelf(make())
    let hosts: [TestHost] = [
      TestHost(ShelfView(shelf: shelf, describe: describe)),
      TestHost(PublishedShelfView(shelf: published, describe: describe)),
    ]
    edit(&shelf.elements)
    edit(&published.elements)
    for host: TestHost in hosts {
      host.update()
      #expect(host.texts == texts)
    }
    return hosts.map(\.lastUpdate.bodiesRun)
  }

  @Test func onlyTheRowThatChangedRuns() {
    let bodies: [Int] = change((0..<3).map { Item(id: $0, name: "\($0)") }, \.name, to: ["0", "new", "2"]) {
      $0[1].name = "new"
    }
    #expect(bodies == [2, 2])
  }

  @Test func anEqualityThatLooksOnlyAtTheIDHidesNothingInAnObservable() {
    struct Lax: Identifiable, Equatable {
      let id: Int
      var name: String

      static func == (first: Lax, second: Lax) -> Bool { first.id == second.id }
    }
    let shelf: Shelf<Lax> = Shelf([Lax(id: 0, name: "old")])
    let host: TestHost = TestHost(ShelfView(shelf: shelf, describe: \.name))
    shelf.elements[0].name = "new"
    host.update()
    #expect(host.texts == ["new"])
  }

  @Test func aPartThatHoldsAPlainObjectIsNotTakenToBeTheSame() {
    final class Note {
      var text: String = "old"
    }
    struct Holder: Identifiable {
      let id: Int
      var notes: [Note] = [Note()]

      var text: String { notes[0].text }
    }
    _ = change([Holder(id: 0)], \.text, to: ["new", "old"]) {
      $0[0].notes[0].text = "new"
      $0.append(Holder(id: 1))
    }
  }

  @Test func aBodyThatRunsAnywaySeesAChangeThatNothingAnnounced() {
    final class Plain {
      var items: [Item] = [Item(id: 0, name: "old")]
    }
    struct Owner: View {
      @State var plain: Plain
      let tick: Int

      var body: some View { Row(value: $plain.items[0], tick: tick, describe: \.name) }
    }
    let plain: Plain = Plain()
    let tick: Driver<Int> = Driver(0)
    let host: TestHost = show { Driven(tick) { Owner(plain: plain, tick: $0) } }
    plain.items[0].name = "new"
    tick.set(1, in: host)
    #expect(host.texts == ["new"])
  }

  @Test func aViewThatIsGivenAConstantInsteadKeepsNothingOfTheElement() {
    let shelf: Shelf<Item> = Shelf([Item(id: 0, name: "a")])
    let isBound: Driver<Bool> = Driver(false)
    let host: TestHost = show {
      Driven(isBound) { Row(value: $0 ? Bindable(shelf).elements[0] : .constant(shelf.elements[0]), describe: \.name) }
    }
    let subgraphs: Int = host.viewGraph.graph.counters.subgraphs
    isBound.set(true, in: host)
    isBound.set(false, in: host)
    #expect(host.viewGraph.graph.counters.subgraphs == subgraphs)
  }

  @Test func aViewThatIsGivenOneElementAfterAnotherKeepsNothingOfTheOld() {
    let shelf: Shelf<Item> = Shelf((0..<20).map { Item(id: $0, name: "\($0)") })
    let index: Driver<Int> = Driver(0)
    let host: TestHost = show { Driven(index) { Row(value: Bindable(shelf).elements[$0], describe: \.name) } }
    index.set(1, in: host)
    let attributes: Int = host.viewGraph.graph.counters.attributes
    for next: Int in 2..<20 { index.set(next, in: host) }
    #expect(host.viewGraph.graph.counters.attributes == attributes)
    shelf.elements[19].name = "new"
    host.update()
    #expect(host.texts == ["new"])
  }
}
