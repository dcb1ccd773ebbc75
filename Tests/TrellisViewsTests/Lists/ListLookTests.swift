import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct ListLookTests {
  private func list(_ row: @escaping (String) -> some View) -> some View {
    List(fruit.prefix(3), id: \.self, rowContent: row).listStyle(.plain)
  }

  /// Where the lines between rows end.
  private func lines(_ host: TestHost) -> [CGFloat] {
    host.viewGraph.displayList.items().map(\.frame).filter { $0.height == 1 }.map(\.maxY)
  }

  @Test func eitherRowCanHideTheLineBetweenThem() {
    let hidden: Box<VerticalEdge.Set> = Box([])
    let host: TestHost = show {
      let edges: VerticalEdge.Set = hidden.value
      list { Text($0).listRowSeparator(.hidden, edges: $0 == "Banana" ? edges : []) }
    }
    let cases: [(VerticalEdge.Set, [CGFloat])] = [
      (.top, [56, 84]), (.bottom, [28, 84]), (.all, [84]), ([], [28, 56, 84]),
    ]
    for (edges, expected) in cases {
      hidden.value = edges
      host.update()
      #expect(lines(host) == expected)
    }
    #expect(lines(show { list { Text($0).listSectionSeparator(.hidden) } }) == [28, 56])
  }

  @Test func rowsTakeTheirMeasurements() throws {
    let host: TestHost = show {
      list { Text($0).badge($0.count - 5).listRowInsets(EdgeInsets(top: 0, leading: 40, bottom: 0, trailing: 20)) }
        .listRowSpacing(4).environment(\.defaultMinListRowHeight, 50)
    }
    #expect(host.rows.map(\.label) == ["Apple", "Banana, 1", "Cherry, 1"])
    #expect(host.rows.map(\.frame.minY) == [0, 54, 108])
    #expect(try host.frame(of: "Banana").minX == 40)
  }

  @Test func eachStyleAndModifierChangesThePicture() {
    let rows: some View = List { Section("Fruit") { ForEach(fruit.prefix(2), id: \.self) { Text($0) } } }
    let views: [any View] = [
      rows, rows.listStyle(PlainListStyle()), rows.listStyle(GroupedListStyle()), rows.listStyle(.insetGrouped),
      rows.listStyle(.sidebar), rows.listStyle(.bordered), rows.scrollContentBackground(.hidden),
      rows.headerProminence(.increased), list { Text($0) }, list { Text($0).listRowBackground(Color.red) },
      TextEditor(text: .constant("")), TextEditor(text: .constant("")).scrollContentBackground(.hidden),
      list { Text($0).listRowSeparatorTint(.red) }, list { Text($0).listSectionSeparatorTint(.red) },
    ]
    let looks: [([DisplayItem.Content], [CGRect])] = views.map { view in
      let host: TestHost = show { AnyView(view) }
      return (host.looks, host.viewGraph.displayList.items().map(\.frame))
    }
    #expect(looks.indices.filter { index in looks[..<index].contains { $0 == looks[index] } }.isEmpty)
  }

  @Test func aTerminalWastesNoRows() {
    let host: TestHost = show(.terminal) {
      List {
        Section("One") { Text("Apple") }
        Section("Two") { ForEach(fruit.suffix(2), id: \.self) { Text($0) } }
      }
    }
    #expect(host.accessibilityElements.dropFirst().map(\.frame.minY) == [0, 16, 32, 48, 64])
  }

  @Test func tabReachesAListBeforeTheControlsInItsRows() {
    let (chosen, presses): (Box<String?>, Box<[String]>) = (Box(nil), Box([]))
    let host: TestHost = show {
      List(fruit, id: \.self, selection: chosen.binding) { name in
        HStack { Button(name) { presses.value.append(name) } }
      }
    }
    host.press([.tab, .end, .tab, .return])
    #expect(chosen.value == "Elder" && presses.value == ["Apple"])
  }

  @Test(arguments: themes)
  func rowsCanHoldViewsWhoseContentDependsOnLayout(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) {
      NavigationStack {
        List {
          Slider(value: .constant(0.5))
          ViewThatFits { Text("Fits") }.badge(3)
          GeometryReader { if $0.size.width > 0 { Text("Wide") } }
            .overlayPreferenceValue(Count.self) { if $0 == 0 { Text("Over") } }
          ScrollView(.horizontal) {
            LazyHStack {
              ForEach(fruit.prefix(2), id: \.self) { name in NavigationLink(name) { Text("About \(name)") } }
            }
          }
        }
      }
    }
    #expect(host.texts == ["Fits", "3", "Wide", "Over", "Apple", "Banana"])
    try host.tap("Banana")
    #expect(host.texts.last == "About Banana" && host.diagnostics.isEmpty)
  }

  private enum Count: PreferenceKey {
    static let defaultValue: Int = 0

    static func reduce(value: inout Int, nextValue: () -> Int) {
      value += nextValue()
    }
  }

  @Test func aListLeavesNothingBehind() throws {
    final class Token {}
    weak var token: Token? = nil
    do {
      let held: Token = Token()
      token = held
      let chosen: Binding<String?> = Binding(get: { nil }, set: { _ in _ = held })
      let host: TestHost = show {
        List(selection: chosen) {
          ForEach(fruit, id: \.self) { Text($0) }.onDelete { _ in _ = held }
        }
        .refreshable {}
      }
      try host.tap("Apple")
      try host.drag("Banana", by: CGSize(width: -64, height: 0))
    }
    #expect(token == nil)
  }
}
