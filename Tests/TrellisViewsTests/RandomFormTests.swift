import SwiftUI
import Testing
import TrellisTesting

/// Controls that skip their bodies must still show, and do, what fresh ones would.
@MainActor
struct RandomFormTests {
  @Test(arguments: ModelStorage.allCases, 0..<4)
  func anUpdatedFormIsLikeAFreshOne(storage: ModelStorage, seed: Int) throws {
    var state: UInt64 = UInt64(seed) + 1
    func next(below limit: Int) -> Int {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return Int(state >> 33) % limit
    }
    let size: CGSize = CGSize(width: 400, height: 900)
    let heard: Box<String> = Box("")
    var entries: Binding<[Entry]> = .constant([])
    let root: some View = StoredModel(storage, (0..<3).map { Entry(id: $0) }) { binding in
      let _ = exchange(&entries, with: binding)
      Entries(entries: binding, heard: heard)
    }
    let host: TestHost = TestHost(root, size: size, tracing: false)
    for step: Int in 0..<10 {
      let index: Int = next(below: 3)
      switch next(below: 6) {
      case 0: entries[index].name.wrappedValue += "x"
      case 1: entries[index].isOn.wrappedValue.toggle()
      case 2: entries[index].mode.wrappedValue = next(below: 3)
      case 3: entries[index].hidden.wrappedValue = step
      case 4: entries.wrappedValue.swapAt(index, next(below: 3))
      default: entries[index].wrappedValue = Entry(id: 10 + step)
      }
      host.update()
      let fresh: TestHost = TestHost(
        Entries(entries: .constant(entries.wrappedValue), heard: heard), size: size, tracing: false)
      try #require(picture(of: host) == picture(of: fresh), "step \(step)")
      let entry: Entry = entries.wrappedValue[index]
      try host.perform(on: "Tell \(entry.id)")
      try #require(heard.value == "\(entry)")
    }
  }

  /// All that is drawn, without the identities and versions, which depend on the past.
  private func picture(of host: TestHost) -> [String] {
    func describe(_ item: DisplayItem) -> [String] {
      guard case .group(let group) = item.content else { return ["\(item.frame) \(item.content)"] }
      return ["\(item.frame) \(group.effect) \(group.items.count)"] + group.items.flatMap(describe)
    }
    return host.viewGraph.displayList.items().flatMap(describe)
  }
}

private struct Entry: Identifiable, Equatable {
  let id: Int
  var name: String = ""
  var isOn: Bool = false
  var mode: Int = 0
  /// Only a closure captures it.
  var hidden: Int = 0
}

private struct Entries: View {
  @Binding var entries: [Entry]
  let heard: Box<String>

  var body: some View {
    Form { ForEach($entries) { $entry in Section("Entry \(entry.id)") { EntryRows(entry: $entry, heard: heard) } } }
  }
}

private struct EntryRows: View {
  @Binding var entry: Entry
  let heard: Box<String>

  var body: some View {
    let entry: Entry = entry
    TextField("Name", text: $entry.name)
    Toggle("On", isOn: Binding(get: { entry.isOn }, set: { self.entry.isOn = $0 }))
    Picker("Mode", selection: $entry.mode) { ForEach(0..<3) { Text("\(entry.name) \($0)") } }
    Stepper("Mode \(entry.mode)", value: $entry.mode, in: 0...2)
    Button("Tell \(entry.id)") { heard.value = "\(entry)" }
  }
}
