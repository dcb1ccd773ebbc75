import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct ListEditingTests {
  private let names: Box<[String]> = Box(fruit)
  private let chosen: Box<Set<String>> = Box([])

  private func editable(_ theme: TestHost.Theme) -> TestHost {
    show(theme) { [names, chosen] in
      List(selection: chosen.binding) {
        ForEach(names.value, id: \.self) { Text($0).deleteDisabled($0 == "Elder").moveDisabled($0 == "Elder") }
          .onDelete { names.value.remove(atOffsets: $0) }
          .onMove { names.value.move(fromOffsets: $0, toOffset: $1) }
      }
    }
  }

  @Test(arguments: themes)
  func deleteTakesTheSelectionAndSelectsTheNextRow(theme: TestHost.Theme) throws {
    let host: TestHost = editable(theme)
    try host.tap("Apple")
    try host.tap("Cherry", modifiers: .control)
    host.press(.deleteForward)
    #expect(names.value == ["Banana", "Damson", "Elder"] && chosen.value == ["Damson"])
    host.press([.delete, .delete])
    #expect(host.texts == ["Banana", "Elder"] && chosen.value == ["Elder"])
    #expect(try host.accessibilityElement("Elder").actions == ["default"])
    try host.perform("delete", on: "Banana")
    #expect(names.value == ["Elder"])
  }

  @Test func aRefusedDeletionKeepsTheSelection() throws {
    let asked: Box<[IndexSet]> = Box([])
    let host: TestHost = show { [chosen] in
      List(selection: chosen.binding) { ForEach(fruit, id: \.self) { Text($0) }.onDelete { asked.value.append($0) } }
    }
    try host.tap("Banana")
    host.press(.delete)
    #expect(asked.value == [[1]] && chosen.value == ["Banana"])
  }

  @Test func deletingReachesRowsThatAreNotBuilt() {
    let (numbers, chosen): (Box<[Int]>, Box<Set<Int>>) = (Box(Array(0..<5000)), Box([1, 2500, 4999]))
    let host: TestHost = show {
      List(selection: chosen.binding) {
        Text("Title")
        ForEach(numbers.value, id: \.self) { Text("Row \($0)") }.onDelete { numbers.value.remove(atOffsets: $0) }
      }
    }
    host.press([.tab, .delete])
    #expect(Set(0..<5000).subtracting(numbers.value) == [1, 2500, 4999])
  }

  @Test(arguments: themes)
  func rowsMoveByKeysAndByDragging(theme: TestHost.Theme) throws {
    let host: TestHost = editable(theme)
    try host.tap("Apple")
    host.press(.upArrow, modifiers: .option)
    host.press(.downArrow, modifiers: .option)
    #expect(host.texts == ["Banana", "Apple", "Cherry", "Damson", "Elder"])
    let height: CGFloat = try host.frame(of: "Apple").height
    try host.drag("Damson", by: CGSize(width: 0, height: -3.2 * height))
    #expect(host.texts == ["Damson", "Banana", "Apple", "Cherry", "Elder"] && chosen.value == ["Apple"])
    try host.tap("Damson", modifiers: .control)
    try host.drag("Apple", by: CGSize(width: 0, height: 1.2 * height))
    #expect(names.value == ["Banana", "Cherry", "Damson", "Apple", "Elder"])
    try host.drag("Elder", by: CGSize(width: 0, height: -2 * height))
    #expect(names.value.last == "Elder")
  }

  @Test(arguments: themes)
  func editModeShowsControls(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) { [names] in
      VStack {
        EditButton()
        List(names.binding, id: \.self, editActions: .all) { $name in Text(name) }
      }
    }
    names.value = ["Apple"]
    #expect(throws: QueryError.self) { try host.tap("Remove") }
    try host.tap("Edit")
    try host.tap("Remove")
    #expect(names.value.isEmpty && host.texts == ["Done"])
  }

  @Test func inEditModeClicksAndSpaceTickRows() throws {
    let host: TestHost = show { [chosen] in
      List(fruit, id: \.self, selection: chosen.binding) { Text($0) }.environment(\.editMode, .constant(.active))
    }
    try host.tap("Apple")
    try host.tap("Cherry")
    host.press([.downArrow, .downArrow, .space])
    #expect(chosen.value == ["Apple", "Cherry", "Elder"])
  }

  private struct Chore: Identifiable {
    let id: String
    var isDone: Bool = false
  }

  @Test func rowsOfABoundCollectionWriteToIt() throws {
    let chores: Box<[Chore]> = Box(fruit.map { Chore(id: $0) })
    let hosts: [TestHost] = [
      show { List(chores.binding) { $chore in Toggle(chore.id, isOn: $chore.isDone) } },
      show { [chosen] in
        List(chores.binding, selection: chosen.binding) { $chore in Toggle(chore.id, isOn: $chore.isDone) }
      },
      show { List(chores.binding, editActions: .move) { $chore in Text(chore.id) } },
    ]
    try hosts[0].tap("Apple")
    try hosts[1].tap("Cherry")
    hosts[2].press([.tab, .downArrow, .delete])
    hosts[2].press(.downArrow, modifiers: .option)
    #expect(chores.value.map(\.isDone) == [false, true, true, false, false])
  }

  @Test(arguments: themes)
  func swipingRevealsActions(theme: TestHost.Theme) throws {
    let log: Box<[String]> = Box([])
    let host: TestHost = show(theme) { [names] in
      List {
        ForEach(names.value, id: \.self) { name in
          Text(name).swipeActions(edge: .leading) {
            Button("Pin") { log.value.append("Pin \(name)") }
            Button("Flag") { log.value.append("Flag \(name)") }
          }
        }
        .onDelete { names.value.remove(atOffsets: $0) }
      }
    }
    try host.drag("Banana", by: CGSize(width: 64, height: 0))
    #expect(try host.frame(of: "Flag").maxX <= host.frame(of: "Banana").minX)
    try host.tap("Flag")
    #expect(log.value == ["Flag Banana"] && host.texts == fruit)
    try host.drag("Cherry", by: CGSize(width: 240, height: 0))
    #expect(log.value.last == "Pin Cherry" && host.texts == fruit)
    try host.drag("Apple", by: CGSize(width: -64, height: 0))
    host.press(.escape)
    #expect(host.texts == fruit)
    try host.drag("Apple", by: CGSize(width: -64, height: 0))
    try host.tap("Delete")
    #expect(host.texts == Array(fruit.dropFirst()))
  }

  @Test func offsetsMoveAndRemoveAsAModelDoes() {
    for mask: Int in 0..<32 {
      let offsets: IndexSet = IndexSet((0..<5).filter { mask >> $0 & 1 == 1 })
      let rest: [Int] = (0..<5).filter { !offsets.contains($0) }
      var removed: [Int] = Array(0..<5)
      removed.remove(atOffsets: offsets)
      #expect(removed == rest)
      for destination: Int in 0...5 {
        var (moved, expected): (ArraySlice<Int>, [Int]) = (Array(-1..<5).dropFirst(), rest)
        moved.move(fromOffsets: offsets, toOffset: destination)
        expected.insert(contentsOf: offsets, at: destination - offsets.count(in: 0..<destination))
        #expect(Array(moved) == expected)
      }
    }
  }
}
