import SwiftUI
import Testing
import TrellisTesting

private struct Item: Identifiable, Hashable {
  let id: Int
  var isLocked: Bool = false

  var name: String { "Row \(id)" }
}

/// Only a row that is locked has the modifier, so its neighbours give no sign of it.
private struct LockableRow: View {
  let item: Item

  var body: some View {
    if item.isLocked { Text(item.name).deleteDisabled(true).moveDisabled(true) } else { Text(item.name) }
  }
}

/// Selecting, deleting and moving go by what each row says, in sight or not.
@MainActor
struct ListSafetyTests {
  private let items: Box<[Item]> = Box((0..<100).map { Item(id: $0, isLocked: $0 == 50) })
  private let chosen: Box<Set<Int>> = Box([])

  private var ids: [Int] { items.value.map(\.id) }

  private func list(@ViewBuilder row: @escaping (Item) -> some View) -> TestHost {
    show { [items, chosen] in
      List(selection: chosen.binding) {
        ForEach(items.value) { row($0) }
          .onDelete { items.value.remove(atOffsets: $0) }
          .onMove { items.value.move(fromOffsets: $0, toOffset: $1) }
      }
    }
  }

  private func selectAll(in host: TestHost) throws {
    try host.tap("Row 0")
    host.press("a", modifiers: .control)
  }

  @Test func sectionsThatSliceOneArrayEachGetPresentOffsets() throws {
    items.value = Array(items.value.prefix(7))
    let host: TestHost = show { [items, chosen] in
      List(selection: chosen.binding) {
        ForEach(Array(items.value.dropFirst(3))) { Text($0.name) }
          .onDelete { items.value.remove(atOffsets: IndexSet($0.map { $0 + 3 })) }
        ForEach(Array(items.value.prefix(3))) { Text($0.name) }.onDelete { items.value.remove(atOffsets: $0) }
      }
    }
    try host.tap("Row 4")
    chosen.value = [0, 4]
    host.update()
    host.press(.delete)
    #expect(ids == [1, 2, 3, 5, 6])
  }

  @Test(arguments: ["key", "menu"])
  func aLockedRowSurvivesDeletion(by way: String) throws {
    let host: TestHost = list { LockableRow(item: $0) }
    try selectAll(in: host)
    if way == "key" {
      host.press(.delete)
    } else {
      try host.secondaryTap("Row 1")
      try host.tap("Delete")
    }
    #expect(ids == [50])
  }

  @Test func hiddenRowsAreNeitherSelectedNorDeleted() throws {
    let host: TestHost = list { $0.id % 99 == 0 ? AnyView(Text($0.name)) : AnyView(EmptyView()) }
    try selectAll(in: host)
    #expect(chosen.value == [0, 99])
    host.press(.delete)
    #expect(ids == Array(1..<99))
  }

  @Test func aLockedRowIsNotMovedWithTheSelection() throws {
    chosen.value = Set(1..<100)
    let host: TestHost = list { LockableRow(item: $0) }
    host.press(.tab)
    host.press(.upArrow, modifiers: .option)
    #expect(Array(ids.suffix(3)) == [99, 0, 50])
  }

  @Test func aRangeHasTheTagsThatItsRowsHave() throws {
    let host: TestHost = list { item in
      switch item.id {
      case 40: Text(item.name).tag(-40)
      case 50: HStack { Text(item.name).selectionDisabled() }
      default: Text(item.name)
      }
    }
    try host.tap("Row 0")
    host.press(.end, modifiers: .shift)
    #expect(chosen.value == Set(0..<100).subtracting([40, 50]).union([-40]))
  }

  @Test func aTagInARowsValueIsReadAndNotInferred() throws {
    let host: TestHost = list { Text($0.name).padding().tag($0.isLocked ? -1 : $0.id) }
    try selectAll(in: host)
    #expect(chosen.value == Set(-1..<100).subtracting([50]))
  }

  @Test func aRestrictionIsFoundInAnOverlayOrAModifier() throws {
    struct Lock: ViewModifier {
      let isOn: Bool

      func body(content: Content) -> some View { if isOn { content.selectionDisabled() } else { content } }
    }
    let hosts: [TestHost] = [
      list { item in Text(item.name).overlay { if item.isLocked { Color.red.selectionDisabled() } } },
      list { Text($0.name).modifier(Lock(isOn: $0.isLocked)) },
    ]
    for host: TestHost in hosts {
      try selectAll(in: host)
      #expect(chosen.value == Set(0..<100).subtracting([50]))
    }
  }

  @Test func aTagThatIsAnotherRowsIDDeletesItsOwnRow() {
    chosen.value = [0, 60, 70]
    let host: TestHost = list { item in
      if item.id == 60 { Text(item.name).tag(-1) } else { Text(item.name).tag(item.id == 80 ? 60 : item.id) }
    }
    host.press([.tab, .delete])
    #expect(Set(0..<100).subtracting(ids) == [0, 70, 80])
  }

  @Test func aTableAsksItsCells() throws {
    let host: TestHost = show { [items, chosen] in
      Table(items.value, selection: chosen.binding) {
        TableColumn("Name") { item in
          if item.isLocked { Text(item.name).selectionDisabled() } else { Text(item.name) }
        }
      }
    }
    try selectAll(in: host)
    #expect(chosen.value == Set(0..<100).subtracting([50]))
  }

  @Test func editActionsSpareALockedRow() throws {
    let host: TestHost = show { [items, chosen] in
      List(items.binding, editActions: .all, selection: chosen.binding) { LockableRow(item: $0.wrappedValue) }
    }
    try selectAll(in: host)
    host.press(.delete)
    #expect(ids == [50])
  }

  @Test func editActionsFollowDataThatChangedUnseen() throws {
    var names: [String] = fruit
    let binding: Binding<[String]> = Binding(get: { names }, set: { names = $0 })
    let host: TestHost = show { List(binding, id: \.self, editActions: .delete) { Text($0.wrappedValue) } }
    names.removeFirst()
    try host.perform("delete", on: "Cherry")
    #expect(names == ["Banana", "Damson", "Elder"])
  }

  @Test func deleteSparesTheRowThatWasJustDeselected() throws {
    let host: TestHost = list { Text($0.name) }
    try host.tap("Row 0")
    try host.tap("Row 2", modifiers: .control)
    try host.tap("Row 2", modifiers: .control)
    host.press(.delete)
    #expect(ids == Array(1..<100))
  }

  @Test func ofRowsWithOneIDOnlyThoseThatWerePickedGo() throws {
    let rows: Box<[(id: Int, name: String)]> = Box([(1, "A"), (1, "B"), (2, "C"), (3, "D"), (3, "E")])
    let host: TestHost = show { [chosen] in
      List(selection: chosen.binding) {
        ForEach(rows.value, id: \.id) { Text($0.name) }.onDelete { rows.value.remove(atOffsets: $0) }
      }
    }
    try host.drag("E", by: CGSize(width: -240, height: 0))
    #expect(rows.value.map(\.name) == ["A", "B", "C", "D"])
    try host.tap("B")
    try host.tap("C", modifiers: .control)
    host.press(.delete)
    #expect(rows.value.map(\.name) == ["A", "D"])
  }

  @Test func anElementInTwoSectionsIsDeletedOnce() throws {
    items.value = (0..<6).map { Item(id: $0, isLocked: $0 == 4) }
    let host: TestHost = show { [items, chosen] in
      List(selection: chosen.binding) {
        ForEach([2, 1], id: \.self) { divisor in
          let shown: () -> [Item] = { items.value.filter { $0.id.isMultiple(of: divisor) } }
          Section {
            ForEach(shown()) { LockableRow(item: $0) }.onDelete { offsets in
              let doomed: [Item] = offsets.map { shown()[$0] }
              items.value.removeAll(where: doomed.contains)
            }
          }
        }
      }
    }
    host.press([.tab, .downArrow])
    host.press("a", modifiers: .control)
    host.press(.delete)
    #expect(ids == [4])
  }

  @Test func sectionsThatHoldIndicesOfOneArrayEachGetPresentOnes() throws {
    items.value = Array(items.value.prefix(9))
    let host: TestHost = show { [items, chosen] in
      List(selection: chosen.binding) {
        ForEach(0..<3) { remainder in
          let shown: [(offset: Int, element: Item)] = items.value.enumerated().filter { $1.id % 3 == remainder }
          Section {
            ForEach(shown, id: \.element.id) { Text($0.element.name) }
              .onDelete { items.value.remove(atOffsets: IndexSet($0.map { shown[$0].offset })) }
          }
        }
      }
    }
    try host.tap("Row 3")
    chosen.value = [2, 3, 4]
    host.update()
    host.press(.delete)
    #expect(ids == [0, 1, 5, 6, 7, 8])
  }

  /// Presses on one row and drags to another, and lets go after `change`.
  private func drag(_ host: TestHost, from: CGRect, to end: CGPoint, during change: () -> Void) {
    host.viewGraph.send(.pointerDown(CGPoint(x: from.midX, y: from.midY), Click()))
    host.viewGraph.send(.pointerDragged(end))
    host.update()
    change()
    host.viewGraph.send(.pointerUp(end))
    host.update()
  }

  @Test func theDraggedRowLandsUnderThePointerThoughTheListHasChanged() throws {
    let host: TestHost = list { Text($0.name) }
    let target: CGRect = try host.frame(of: "Row 3")
    drag(host, from: try host.frame(of: "Row 2"), to: CGPoint(x: target.midX, y: target.maxY - 1)) {
      items.value.removeFirst(2)
    }
    #expect(Array(ids.prefix(4)) == [3, 4, 5, 2])
  }

  @Test func aSwipeEndsWithItsRow() throws {
    let host: TestHost = list { LockableRow(item: $0) }
    let row: CGRect = try host.frame(of: "Row 1")
    let end: CGPoint = CGPoint(x: row.midX - 240, y: row.midY)
    drag(host, from: row, to: end) { items.value[1].isLocked = true }
    #expect(ids.count == 100)
    items.value[1].isLocked = false
    host.update()
    drag(host, from: row, to: end) { items.value.remove(at: 1) }
    #expect(ids.count == 99)
  }

  @Test func aSwipedChildIsFollowedWhenASiblingIsAdded() throws {
    let (names, isOpen): (Box<[String]>, Box<Bool>) = (Box(["Apple", "Banana"]), Box(false))
    let host: TestHost = show {
      List(["Fruit"], id: \.self) { title in
        DisclosureGroup(title, isExpanded: isOpen.binding) {
          ForEach(names.value, id: \.self) { Text($0) }.onDelete { names.value.remove(atOffsets: $0) }
        }
      }
    }
    isOpen.value = true
    host.update()
    let row: CGRect = try host.frame(of: "Banana")
    drag(host, from: row, to: CGPoint(x: row.midX - 240, y: row.midY)) { names.value.insert("Apricot", at: 0) }
    #expect(names.value == ["Apricot", "Apple"])
  }

  @MainActor
  private final class Census {
    var alive: Int = 0
    var peak: Int = 0
    var appeared: Int = 0
  }

  @MainActor
  private final class Counted: ObservableObject {
    let census: Census

    init(in census: Census) {
      self.census = census
      census.alive += 1
      census.peak = max(census.peak, census.alive)
    }

    isolated deinit {
      census.alive -= 1
    }
  }

  private struct StatefulRow: View {
    let item: Item
    @StateObject var counted: Counted

    var body: some View { LockableRow(item: item).onAppear { counted.census.appeared += 1 } }
  }

  @Test func askingRowsKeepsNothingAndShowsNothing() throws {
    let census: Census = Census()
    let host: TestHost = TestHost(
      List((0..<400).map { Item(id: $0) }, selection: chosen.binding) {
        StatefulRow(item: $0, counted: Counted(in: census))
      }, size: CGSize(width: 320, height: 192), tracing: false)
    try host.tap("Row 0")
    let (alive, appeared): (Int, Int) = (census.alive, census.appeared)
    host.press("a", modifiers: .control)
    #expect(chosen.value.count == 400)
    #expect(census.alive == alive)
    #expect(census.appeared == appeared)
    #expect(census.peak < alive + 70)
  }

  @Test func deletingAFewRowsAsksOnlyThose() throws {
    items.value = (0..<5000).map { Item(id: $0) }
    chosen.value = [0, 2500, 4999]
    let host: TestHost = list { LockableRow(item: $0) }
    host.press(.tab)
    host.press(.delete)
    #expect(ids.count == 4997)
    #expect(host.lastUpdate.bodiesRun < 30)
  }
}
