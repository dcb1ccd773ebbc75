import SwiftUI
import Testing
import TrellisTesting

/// Each built-in control and container, given new closures and bindings while nothing that it shows changes.
@MainActor
struct ControlCostTests {
  /// Makes closures and bindings that capture the number of the update, and so differ each time.
  @MainActor
  private struct Fresh {
    let number: Int
    let heard: Box<[Int]>

    func act() { heard.value.append(number) }
    func binding<Value>(_ value: Value) -> Binding<Value> { Binding(get: { value }, set: { _ in act() }) }
    var button: some View { Button("Act") { act() } }
  }

  /// Checks that the update visits at most `limit` attributes, and measures and draws nothing. Then `use` must reach the
  /// closures of that update, and no older ones.
  private func check(
    _ limit: Int, at location: SourceLocation = #_sourceLocation,
    @ViewBuilder _ content: @escaping (Fresh) -> some View,
    use: (TestHost) throws -> Void = { try $0.tap("Act") }
  ) throws {
    let number: Box<Int> = Box(0)
    let heard: Box<[Int]> = Box([])
    let host: TestHost = TestHost(Live { VStack { content(Fresh(number: number.value, heard: heard)) } })
    _ = host.viewGraph.nextFrame()
    let measurements: Int = host.viewGraph.services.measurements
    number.value = 1
    host.update()
    #expect(host.lastUpdate.attributesVisited <= limit, sourceLocation: location)
    #expect(host.viewGraph.services.measurements == measurements, sourceLocation: location)
    #expect(host.viewGraph.nextFrame().damage == [], sourceLocation: location)
    try use(host)
    #expect(Set(heard.value) == [1], sourceLocation: location)
    #expect(host.diagnostics == [], sourceLocation: location)
  }

  // Of each count, two are the test's own body and its stack's layout.

  @Test func aControlOnlyStoresThem() throws {
    try check(3) { $0.button }
    try check(4) { $0.button.buttonStyle(.bordered) }
    try check(3) { Toggle("Act", isOn: $0.binding(true)) }
    try check(4) { Toggle("Act", isOn: $0.binding(true)).toggleStyle(.switch) }
    try check(3) { fresh in
      Slider(value: fresh.binding(0.5), label: { Text("Level") }, onEditingChanged: { _ in fresh.act() })
    } use: {
      try $0.perform("increment", on: "Level")
    }
    try check(3) {
      Stepper("Count", value: $0.binding(1))
    } use: {
      try $0.perform("increment", on: "Count")
    }
    try check(3) {
      Stepper("Count", onIncrement: $0.act, onDecrement: nil)
    } use: {
      try $0.perform("increment", on: "Count")
    }
    try check(3) {
      ColorPicker("Color", selection: $0.binding(.red))
    } use: {
      try $0.tap("Color")
      try $0.tap("#FFFFFF")
    }
    try check(4) {
      DatePicker("Day", selection: $0.binding(Date(timeIntervalSince1970: 0)), displayedComponents: .date)
        .datePickerStyle(.graphical)
    } use: {
      try $0.tap("15")
    }
  }

  @Test func aFieldOnlyPassesThemToItsEditor() throws {
    func enter(in host: TestHost) throws {
      try host.type("2", into: "Name")
      host.press(.return)
    }
    try check(16, { TextField("Name", text: $0.binding("a")).onSubmit($0.act) }, use: enter)
    try check(17, { SecureField("Name", text: $0.binding("a")) }, use: enter)
    try check(15, { TextField("Name", value: $0.binding(1), format: .number) }, use: enter)
    try check(26, { TextEditor(text: $0.binding("a")).accessibilityLabel("Name") }, use: enter)
  }

  @Test func aPickerRunsOnlyTheClosuresOfItsOptions() throws {
    func picker(_ fresh: Fresh) -> some View {
      Picker("Mode", selection: fresh.binding(0)) { ForEach(0..<3) { Text("Mode \($0 + fresh.number * 0)") } }
    }
    try check(15, picker) {
      try $0.tap("Mode")
      try $0.tap("Mode 2")
    }
    try check(17) {
      picker($0).pickerStyle(.segmented)
    } use: {
      try $0.tap("Mode 2")
    }
    try check(17) {
      picker($0).pickerStyle(.radioGroup)
    } use: {
      try $0.tap("Mode 2")
    }
  }

  @Test func menusAndPresentations() throws {
    try check(24) { fresh in
      Menu("More") { fresh.button }
    } use: {
      try $0.tap("More")
      try $0.tap("Act")
    }
    try check(4) { fresh in
      Text("More").contextMenu { fresh.button }
    } use: {
      try $0.secondaryTap("More")
      try $0.tap("Act")
    }
    try check(61) { fresh in Text("Page").sheet(isPresented: fresh.binding(true)) { fresh.button } }
    try check(55) { fresh in Text("Page").popover(isPresented: fresh.binding(true)) { fresh.button } }
    try check(121) { fresh in Text("Page").alert("Alert", isPresented: fresh.binding(true)) { fresh.button } }
    try check(25) { fresh in Text("Page").inspector(isPresented: fresh.binding(true)) { fresh.button } }
  }

  @Test func groups() throws {
    try check(19) { fresh in GroupBox("Group") { fresh.button } }
    try check(13) { fresh in ControlGroup { fresh.button } }
    try check(16) { fresh in LabeledContent("Label") { fresh.button } }
    try check(28) { fresh in DisclosureGroup("Group", isExpanded: fresh.binding(true)) { fresh.button } }
    try check(5) { fresh in Grid { GridRow { fresh.button } } }
    try check(4) { fresh in ViewThatFits { fresh.button } }
    try check(5) { fresh in GeometryReader { _ in fresh.button } }
    try check(12) { fresh in HSplitView { fresh.button } }
    try check(5) { fresh in ScrollView { LazyVGrid(columns: [GridItem()]) { fresh.button } } }
  }

  @Test func navigation() throws {
    try check(26) { fresh in NavigationStack { fresh.button } }
    try check(224) { fresh in
      NavigationStack { Text("Page").toolbar { fresh.button }.searchable(text: fresh.binding("")) }
    }
    try check(168) { fresh in
      NavigationSplitView {
        Text("Sidebar")
      } detail: {
        fresh.button
      }
    }
    try check(107) { fresh in
      TabView(selection: fresh.binding(0)) {
        fresh.button.tabItem { Text("First") }.tag(0)
        Text("Page").tabItem { Text("Second") }.tag(1)
      }
    }
  }

  @Test func listsOfTwentyRows() throws {
    try check(59) { fresh in
      Form { ForEach(0..<20) { number in Button("Act \(number)") { fresh.act() } } }.formStyle(.grouped)
    } use: {
      try $0.tap("Act 3")
    }
    try check(241) { fresh in
      List(selection: fresh.binding(Int?.none)) {
        ForEach(0..<20) { Text("Row \($0)").swipeActions { fresh.button } }.onDelete { _ in fresh.act() }
      }
      .refreshable { fresh.act() }
    } use: {
      try $0.secondaryTap("Row 3")
      try $0.tap("Act")
    }
    try check(70) { fresh in
      NavigationStack { List(0..<20, id: \.self) { NavigationLink("Row \($0)") { fresh.button } } }
    } use: {
      try $0.tap("Row 3")
      try $0.tap("Act")
    }
  }

  @Test func aMenuThatIsOpenShowsWhatItsLatestClosureCaptured() throws {
    let number: Box<Int> = Box(0)
    let host: TestHost = show {
      let number: Int = number.value
      List(0..<2, id: \.self, selection: .constant(Set<Int>())) { Text("Row \($0)") }
        .contextMenu(forSelectionType: Int.self) { _ in Button("Selection \(number)") {} }
      Text("More").contextMenu { Button("Own \(number)") {} }
    }
    for (target, item) in [("Row 1", "Selection"), ("More", "Own")] {
      try host.secondaryTap(target)
      number.value += 1
      host.update()
      #expect(host.texts.contains("\(item) \(number.value)"))
      host.press(.escape)
    }
  }
}
