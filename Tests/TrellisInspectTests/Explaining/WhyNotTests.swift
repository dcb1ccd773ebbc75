import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct WhyNotTests {
  @Test func aWriteThatStopsAtAnUnchangedValueIsNoMistake() throws {
    let host: TestHost = TestHost(Owner { Leaf(value: $0.wrappedValue / 2) })
    try host.tap("Add")
    let answer: Explanation = host.whyNot("Leaf")
    #expect(answer.findings == [])
    #expect(answer.writes.map(\.property) == ["Owner.count"])
    #expect(
      answer.writes[0].text.hasSuffix(
        "It ran the body of Owner, and stopped at the value of Leaf, which was the same as before."))
  }

  @Test func writesElsewhereDoNotCrowdOutTheNearOnes() throws {
    let host: TestHost = TestHost(
      VStack {
        Owner { _ in Leaf(value: 0) }
        Keeper()
      })
    try host.tap("Add")
    for taps in 0..<12 { try host.tap("Taps \(taps)") }
    #expect(host.whyNot("Leaf").writes.map(\.property) == ["Owner.count", "Keeper.taps", "Keeper.taps"])
  }

  @Test func theReadsOfABodyIncludeObservableProperties() {
    let model: Model = Model()
    let host: TestHost = TestHost(ModelReader(model: model))
    #expect(host.whyNot("ModelReader").reads == ["Model.count", "Model.items"])
    // Asking does not end the observation.
    model.count = 1
    host.update()
    #expect(host.texts == ["1 0"])
  }

  @Test func aBindingThatIsHeldButNotRead() throws {
    struct Idle: View {
      @Binding var number: Int
      var body: some View { Text("idle") }
    }
    let host: TestHost = TestHost(
      Owner {
        Idle(number: $0)
        Leaf(value: $0.wrappedValue)
      })
    try host.tap("Add")
    #expect(host.whyNot("Idle").findings.map(\.kind) == [.stateNotRead])
    #expect(host.whyNot("Idle").description.contains("It updated only Owner, Leaf."))
  }

  @Test func aWriteThatFollowsTheBodyInOneUpdateCounts() {
    struct Unread: View {
      @State private var number: Int = 0
      var body: some View { Text("fixed").onAppear { number = 1 } }
    }
    #expect(TestHost(Unread()).whyNot("Unread").findings.map(\.kind) == [.stateNotRead])
  }

  @Test func aWriteInInitIsFound() {
    struct Early: View {
      @State private var number: Int = 0
      init() { number = 5 }
      var body: some View { Text("\(number)") }
    }
    #expect(TestHost(Early()).whyNot("Early").findings.map(\.kind) == [.unattachedState])
  }

  @Test func aBindingOfClosuresOverUnobservedStorage() throws {
    struct Editor: View {
      @Binding var number: Int
      var body: some View { Button("Is \(number)") { number += 1 } }
    }
    var storage: Int = 0
    let host: TestHost = TestHost(Editor(number: Binding(get: { storage }, set: { storage = $0 })))
    try host.tap("Is 0")
    #expect(host.whyNot("Editor").findings.map(\.kind) == [.bindingWithoutStorage])

    let backed: TestHost = TestHost(
      Owner { count in Editor(number: Binding(get: { count.wrappedValue }, set: { count.wrappedValue = $0 })) })
    try backed.tap("Is 0")
    #expect(backed.whyNot("Editor").findings == [])
  }

  @Test func aValuesOwnEqualityHidesAChange() throws {
    struct Item: Equatable {
      let id: Int = 1
      var title: String = "old"
      static func == (first: Item, second: Item) -> Bool { first.id == second.id }
    }
    struct Editing: View {
      @State private var item: Item = Item()
      var body: some View { Button(item.title) { item.title = "new" } }
    }
    struct Showing: View {
      let item: Item
      var body: some View { Text(item.title) }
    }
    let host: TestHost = TestHost(Editing())
    try host.tap("old")
    #expect(host.whyNot("Editing").findings.map(\.property) == ["Editing.item.title"])

    let list: TestHost = TestHost(
      Owner { count in ForEach(0..<1) { _ in Showing(item: Item(title: "\(count.wrappedValue)")) } })
    try list.tap("Add")
    #expect(list.whyNot("Showing").findings.map(\.kind) == [.customEquality])
  }

  @Test func objectsThatCannotBeObserved() {
    final class Plain {
      var name: String = "a"
    }
    struct Holder: View {
      let plain: Plain
      let model: Model
      @State var store: Store
      var body: some View { Text("\(plain.name) \(model.ignored) \(store.name)") }
    }
    let (plain, model, store): (Plain, Model, Store) = (Plain(), Model(), Store())
    let host: TestHost = TestHost(Holder(plain: plain, model: model, store: store))
    (plain.name, model.ignored, store.name) = ("b", 1, "b")
    let findings: [Explanation.Finding] = host.whyNot("Holder").findings
    #expect(findings.map(\.kind) == [.notObservable, .notObservable, .objectNotObserved])
    #expect(findings.map(\.property) == ["Plain.name", "Model.ignored", "Store.name"])
  }

  @Test func anObjectThatIsSwappedOnPurposeIsNoMistake() throws {
    struct Switching: View {
      @State private var store: Store = Store()
      var body: some View {
        StoreReader(store: store)
        Button("Swap") { store = Store() }
      }
    }
    let host: TestHost = TestHost(Switching())
    try host.tap("Swap")
    #expect(host.whyNot("StoreReader").findings == [])
  }

  @Test func anInitialValueThatIsNewEachTimeIsNoMistake() throws {
    struct Tagged: View {
      @State private var id: UUID = UUID()
      @State private var model: Model = Model()
      var body: some View { Text("tagged") }
    }
    let host: TestHost = TestHost(
      Owner {
        Tagged()
        Leaf(value: $0.wrappedValue)
      })
    try host.tap("Add")
    #expect(host.whyNot("Tagged").findings == [])
  }

  @Test func aPropertyThatARowReadsIsNoMistakeOfTheList() {
    struct Rows: View {
      let model: Model
      var body: some View { ForEach(0..<2) { Text("\($0) \(model.count)") } }
    }
    let model: Model = Model()
    let host: TestHost = TestHost(Rows(model: model))
    model.count = 3
    host.update()
    #expect(host.texts == ["0 3", "1 3"])
    #expect(host.whyNot("Rows").findings == [])
  }

  @Test func aTestThatForgotToUpdateIsTold() {
    let store: Store = Store()
    let host: TestHost = TestHost(StoreReader(store: store))
    store.name = "b"
    #expect(host.whyNot("StoreReader").findings.map(\.kind) == [.updatePending])
    #expect(host.whyNot("StoreReader").findings == [])
  }

  @Test func oneMistakeInManyRowsIsToldOnce() {
    struct Row: View {
      let store: Store
      var body: some View { Text(store.name) }
    }
    let store: Store = Store()
    let host: TestHost = TestHost(ForEach(0..<30) { _ in Row(store: store) })
    store.name = "b"
    #expect(host.whyNot("Row").findings.map(\.kind) == [.objectNotObserved])
    #expect(host.whyNot("Row").summary.hasPrefix("Of 30 views called Row"))
  }
}
