import SwiftUI
import Testing
import TrellisTesting

/// The closure of a `ForEach` over bindings is skipped where it can only give the same, and nowhere else.
@MainActor
struct BoundRowTests {
  private struct Item: Identifiable {
    let id: Int
    var name: String
  }

  private struct Model<Element> {
    var items: [Element]
    var others: [Element] = []
    var tick: Int = 0
  }

  private static var calls: [Int] = []
  private let items: [Item] = [Item(id: 0, name: "a"), Item(id: 1, name: "b"), Item(id: 2, name: "c")]

  /// Returns a host, and a function that changes its model.
  private func show<Element>(
    _ model: Model<Element>, in storage: ModelStorage,
    @ViewBuilder _ content: @escaping (Binding<Model<Element>>) -> some View
  ) -> (TestHost, ((inout Model<Element>) -> Void) -> Void) {
    var binding: Binding<Model<Element>>? = nil
    let host: TestHost = TestHost(
      StoredModel(storage, model) { model in
        let _ = exchange(&binding, with: model)
        VStack { content(model) }
      })
    func change(_ edit: (inout Model<Element>) -> Void) {
      if let binding { edit(&binding.wrappedValue) }
      binding?.wrappedValue.tick += 1
      host.update()
    }
    return (host, change)
  }

  @Test(arguments: ModelStorage.allCases)
  func aClosureThatCapturesNothingRunsOnlyForTheElementThatChanged(storage: ModelStorage) {
    let (host, change) = show(Model(items: items), in: storage) { model in
      ForEach(model.items) { $item in
        let _ = Self.calls.append(item.id)
        Text(item.name)
      }
    }
    Self.calls = []
    change { $0.items[1].name = "new" }
    #expect(host.texts == ["a", "new", "c"])
    change { $0.items.append(Item(id: 3, name: "d")) }
    #expect(host.texts == ["a", "new", "c", "d"])
    #expect(Self.calls == [1, 3])
  }

  @Test(arguments: ModelStorage.allCases)
  func aClosureThatCapturesAChangedValueRunsForEveryRow(storage: ModelStorage) {
    let (host, change) = show(Model(items: items), in: storage) { model in
      let tick: Int = model.wrappedValue.tick
      ForEach(model.items) { $item in Text("\(item.name)\(tick)") }
    }
    for tick: Int in 1...5 {
      change { _ in }
      #expect(host.texts == ["a\(tick)", "b\(tick)", "c\(tick)"])
    }
  }

  @Test func aClosureThatCapturesOnlyAnObjectRunsForEveryRow() {
    final class Shelf: ObservableObject {
      @Published var items: [Item] = [Item(id: 0, name: "a")]
    }
    struct Rows: View {
      @ObservedObject var shelf: Shelf

      var body: some View { ForEach($shelf.items) { [shelf] $item in Text("\(item.name) of \(shelf.items.count)") } }
    }
    let shelf: Shelf = Shelf()
    let host: TestHost = TestHost(Rows(shelf: shelf))
    shelf.items.append(Item(id: 1, name: "b"))
    host.update()
    #expect(host.texts == ["a of 2", "b of 2"])
  }

  @Test(arguments: ModelStorage.allCases)
  func aRowThatHasGoneStillGivesItsLastValue(storage: ModelStorage) {
    struct Row: View {
      @Binding var item: Item
      let names: Box<[String]>

      var body: some View { Text(item.name).onDisappear { names.value.append(item.name) } }
    }
    let names: Box<[String]> = Box([])
    let (_, change) = show(Model(items: items), in: storage) { model in
      ForEach(model.items) { $item in
        Text(item.name).onDisappear { names.value.append(item.name) }
        Row(item: $item, names: names)
      }
    }
    change { $0.items[1].name = "new" }
    change { $0.items.remove(at: 1) }
    #expect(names.value == ["new", "new"])
  }

  @Test(arguments: ModelStorage.allCases)
  func anEqualityThatLooksOnlyAtTheIDHidesNothing(storage: ModelStorage) {
    struct Lax: Identifiable, Equatable {
      let id: Int
      var name: String

      static func == (first: Lax, second: Lax) -> Bool { first.id == second.id }
    }
    let (host, change) = show(Model(items: [Lax(id: 0, name: "old")]), in: storage) { model in
      ForEach(model.items) { $item in Text(item.name) }
    }
    change { $0.items = [Lax(id: 0, name: "new"), Lax(id: 1, name: "more")] }
    #expect(host.texts == ["new", "more"])
  }

  @Test(arguments: ModelStorage.allCases)
  func anElementThatIsAPlainObjectIsReadAgain(storage: ModelStorage) {
    final class Note: Identifiable {
      var text: String = "old"
    }
    let (host, change) = show(Model(items: [Note()]), in: storage) { model in
      ForEach(model.items) { $note in Text(note.text) }
    }
    change { $0.items[0].text = "new" }
    #expect(host.texts == ["new"])
  }

  @Test(arguments: ModelStorage.allCases)
  func anotherCollectionWithTheSameElementsTakesTheWrites(storage: ModelStorage) throws {
    let (host, change) = show(Model(items: [items[0]], others: [items[0]]), in: storage) { model in
      ForEach(model.wrappedValue.tick == 0 ? model.items : model.others) { $item in
        Button(item.name) { item.name = "new" }
      }
    }
    change { _ in }
    try host.tap("a")
    #expect(host.texts == ["new"])
    change { #expect(($0.items + $0.others).map(\.name) == ["a", "new"]) }
  }

  @Test(arguments: ModelStorage.allCases)
  func rowsThatMoveKeepTheirElements(storage: ModelStorage) throws {
    let (host, change) = show(Model(items: items), in: storage) { model in
      ForEach(model.items) { $item in Button(item.name) { item.name += "!" } }
    }
    change { $0.items = [$0.items[2], $0.items[1]] }
    change { $0.items[1].name = "d" }
    try host.tap("c")
    #expect(host.texts == ["c!", "d"])
  }

  @Test func contentThatIsReplacedIsUsed() {
    let (host, change) = show(Model(items: [items[0]]), in: .state) { model -> ForEach<_, _, Text> in
      var rows = ForEach(model.items) { $item in Text(item.name) }
      if model.wrappedValue.tick == 1 { rows.content = { _ in Text("other") } }
      return rows
    }
    change { _ in }
    #expect(host.texts == ["other"])
    change { _ in }
    #expect(host.texts == ["a"])
  }
}
