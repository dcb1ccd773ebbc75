import SwiftUI
import Testing
import TrellisTesting

/// What everyday updates cost on everyday screens, however the model is kept.
@MainActor
struct UpdateCostTests {
  private static let limit: Int = 800

  private func host(_ storage: ModelStorage, @ViewBuilder _ content: @escaping (Binding<Model>) -> some View)
    -> TestHost
  {
    TestHost(StoredModel(storage, Model(), content: content), size: CGSize(width: 1280, height: 800), tracing: false)
  }

  @Test(arguments: ModelStorage.allCases)
  func aKeyInAFormOfFiftyControls(storage: ModelStorage) throws {
    let host: TestHost = host(storage) { SettingsForm(groups: $0.groups).formStyle(.grouped) }
    try host.type("a", into: "Name 1")
    host.press("b")
    #expect(host.lastUpdate.attributesVisited <= Self.limit)
    #expect(try host.value(of: "Name 1") == "ab")
    #expect(try host.value(of: "Name 2") == "")
  }

  @Test(arguments: ModelStorage.allCases)
  func aToggleInAListRow(storage: ModelStorage) throws {
    let host: TestHost = host(storage) { model in
      NavigationSplitView {
        List(0..<10, id: \.self) { Label("Folder \($0)", systemImage: "folder") }
      } detail: {
        List(model.items) { $item in ItemRow(item: $item) }
      }
    }
    // The first click also moves the focus and the pointer.
    try host.tap("On 2")
    try host.tap("On 2")
    #expect(host.lastUpdate.attributesVisited <= Self.limit)
    try host.tap("On 2")
    #expect(try host.value(of: "On 2") == "on")
    #expect(try host.value(of: "On 3") == "off")
  }

  @Test(arguments: ModelStorage.allCases)
  func anUnrelatedWriteBesideATable(storage: ModelStorage) throws {
    var binding: Binding<Model>? = nil
    let host: TestHost = host(storage) { model in
      let _ = exchange(&binding, with: model)
      TablePage(model: model)
    }
    _ = host.viewGraph.nextFrame()
    let measurements: Int = host.viewGraph.services.measurements
    binding?.wrappedValue.beat += 1
    host.update()
    #expect(host.lastUpdate.attributesVisited <= Self.limit)
    #expect(host.viewGraph.services.measurements == measurements)
    #expect(host.viewGraph.nextFrame().damage == [])
    try host.tap("Go 3")
    #expect(binding?.wrappedValue.beat == 4)
  }
}

private struct Model {
  struct Options: Identifiable {
    let id: Int
    var name: String = ""
    var isOn: Bool = true
    var level: Double = 0.5
    var mode: Int = 0
    var count: Int = 3
  }

  struct Item: Identifiable {
    let id: Int
    var title: String
    var isOn: Bool = false
  }

  var groups: [Options] = (0..<10).map { Options(id: $0) }
  var items: [Item] = (0..<500).map { Item(id: $0, title: "Item \($0)") }
  var beat: Int = 0
}

private struct SettingsForm: View {
  @Binding var groups: [Model.Options]

  var body: some View {
    Form {
      ForEach($groups) { $group in
        Section("Section \(group.id)") {
          TextField("Name \(group.id)", text: $group.name)
          Toggle("Enabled \(group.id)", isOn: $group.isOn)
          Slider(value: $group.level) { Text("Level \(group.id)") }
          Picker("Mode \(group.id)", selection: $group.mode) {
            ForEach(0..<3) { Text("Mode \($0) of \(group.id)") }
          }
          Stepper("Count \(group.count)", value: $group.count, in: 0...10)
        }
      }
    }
    .onSubmit { groups = [] }
  }
}

private struct ItemRow: View {
  @Binding var item: Model.Item

  var body: some View {
    HStack {
      Image(systemName: "folder")
      Text(item.title)
      Spacer()
      Toggle("On \(item.id)", isOn: $item.isOn).labelsHidden().toggleStyle(.switch)
    }
    .contextMenu { Button("Clear") { item.title = "" } }
  }
}

private struct TablePage: View {
  @Binding var model: Model
  @State private var selection: Set<Int> = []
  @State private var order: [KeyPathComparator<Model.Item>] = [KeyPathComparator(\.id)]
  @State private var query: String = ""
  @State private var hasInspector: Bool = true

  var body: some View {
    let beat: Int = model.beat
    NavigationSplitView {
      List(0..<10, id: \.self) { Label("Folder \($0)", systemImage: "folder") }
    } detail: {
      Table(model.items, selection: $selection, sortOrder: $order) {
        TableColumn("Title", value: \.title)
        TableColumn("Number", value: \.id) { Text("Number \($0.id)").foregroundStyle(.secondary) }
        TableColumn("On") { Text($0.isOn ? "yes" : "no") }
        TableColumn("Action") { item in Button("Go \(item.id)") { model.beat = beat + item.id } }
      }
      .navigationTitle("Items")
      .contextMenu(forSelectionType: Int.self) { _ in Button("Open") { model.beat = beat } }
      .toolbar {
        Button("Remove") { model.items.removeLast() }
        Toggle("Info", isOn: $hasInspector)
      }
      .searchable(text: $query)
      .inspector(isPresented: $hasInspector) {
        Form {
          LabeledContent("Count", value: "\(model.items.count)")
          Button("Reset") { model.beat = 0 }
        }
      }
    }
  }
}
