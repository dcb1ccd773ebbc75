import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisViews

@MainActor
struct ListSelectionTests {
  @Test(arguments: themes)
  func clicksAndKeysSelectOneRow(theme: TestHost.Theme) throws {
    let chosen: Box<String?> = Box(nil)
    let host: TestHost = show(theme) { List(fruit, id: \.self, selection: chosen.binding) { Text($0) } }
    #expect(host.texts == fruit)
    #expect(host.accessibilityElements.map(\.role) == ["list", "row", "row", "row", "row", "row"])
    try host.tap("Banana")
    #expect(chosen.value == "Banana" && host.selectedRows == ["Banana"])
    let steps: [(KeyEquivalent, String)] = [
      (.downArrow, "Cherry"), (.end, "Elder"), (.downArrow, "Elder"), (.upArrow, "Damson"), (.home, "Apple"),
    ]
    for (key, expected) in steps {
      host.press(key)
      #expect(chosen.value == expected && host.selectedRows == [expected])
    }
    try host.tap("Apple", modifiers: .control)
    #expect(chosen.value == nil)
    try host.perform(on: "Cherry")
    #expect(chosen.value == "Cherry")
    host.tap(at: CGPoint(x: 100, y: 185))
    #expect(chosen.value == nil && host.diagnostics.isEmpty)
  }

  @Test(arguments: themes)
  func modifiersSelectMany(theme: TestHost.Theme) throws {
    let chosen: Box<Set<String>> = Box([])
    let host: TestHost = show(theme) { List(fruit, id: \.self, selection: chosen.binding) { Text($0) } }
    try host.tap("Banana")
    try host.tap("Damson", modifiers: .shift)
    #expect(chosen.value == ["Banana", "Cherry", "Damson"])
    try host.tap("Cherry", modifiers: .control)
    #expect(chosen.value == ["Banana", "Damson"])
    host.press(.upArrow, modifiers: .shift)
    host.press(.upArrow, modifiers: .shift)
    #expect(host.selectedRows == ["Apple", "Banana", "Cherry"])
    host.press("a", modifiers: .control)
    #expect(chosen.value == Set(fruit))
    host.press(.downArrow)
    #expect(chosen.value == ["Banana"])
  }

  @Test func arrowsSkipWhatCannotBeSelected() throws {
    let chosen: Box<Int> = Box(1)
    let host: TestHost = show {
      List(selection: chosen.binding) {
        Section("First") {
          Text("One").tag(1)
          Text("Untagged")
        }
        Section("Second") {
          Text("Two").tag(2).selectionDisabled()
          Text("Three").tag(3)
        }
      }
    }
    host.press([.tab, .downArrow])
    #expect(chosen.value == 3)
    try host.tap("Two")
    try host.tap("Three", modifiers: .control)
    #expect(chosen.value == 3)
    #expect(try host.accessibilityElement("Second").traits == .isHeader)
  }

  @Test(arguments: themes)
  func theListIsOneStopThatShowsItsSelection(theme: TestHost.Theme) throws {
    let (chosen, log): (Box<Int?>, Box<[String]>) = (Box(700), Box([]))
    let host: TestHost = show(theme) {
      VStack {
        List(0..<1000, selection: chosen.binding) { Text("Row \($0)") }
        Button("After") { log.value.append("After") }
      }
    }
    #expect(host.texts.first == "Row 0")
    host.press(.tab)
    #expect(host.texts.contains("Row 700"))
    host.press(.pageDown)
    let paged: Int = try #require(chosen.value)
    #expect((703...710).contains(paged) && host.texts.contains("Row \(paged)"))
    chosen.value = 20
    host.update()
    host.press(.upArrow)
    #expect(chosen.value == 19 && host.texts.contains("Row 19"))
    host.press([.tab, .return])
    #expect(log.value == ["After"])
  }

  private struct Focused: View {
    let chosen: Binding<String?>
    @FocusState private var isFocused: Bool

    var body: some View {
      Button("Go") { isFocused = true }
      List(fruit, id: \.self, selection: chosen) { Text($0) }.focused($isFocused)
    }
  }

  @Test func aFocusStateGivesItTheKeys() throws {
    let chosen: Box<String?> = Box(nil)
    let host: TestHost = show { VStack { Focused(chosen: chosen.binding) } }
    host.press([.tab, .return, .downArrow, .downArrow])
    #expect(chosen.value == "Banana")
  }

  @Test(arguments: themes)
  func hoverFocusAndSelectionLookDifferent(theme: TestHost.Theme) throws {
    let chosen: Box<String?> = Box(nil)
    let host: TestHost = show(theme) { List(fruit, id: \.self, selection: chosen.binding) { Text($0) } }
    var looks: [[DisplayItem.Content]] = [host.looks]
    try host.hover("Apple")
    looks.append(host.looks)
    host.hover(at: nil)
    chosen.value = "Apple"
    host.update()
    looks.append(host.looks)
    host.press(.tab)
    looks.append(host.looks)
    #expect(looks.indices.allSatisfy { looks.firstIndex(of: looks[$0]) == $0 })
  }

  @Test(arguments: [false, true])
  func aLinkMakesTheWholeRowOpenIt(pushes: Bool) throws {
    let (chosen, opened): (Box<Int?>, Box<[Int]>) = (Box(nil), Box([]))
    let host: TestHost = show(.terminal) {
      List(fruit, id: \.self, selection: chosen.binding) { name in
        let number: Int = fruit.firstIndex(of: name) ?? 0
        Text(name).preference(
          key: RowLinkKey.self,
          value: RowLink(isCurrent: false, pushes: pushes, value: number) { opened.value.append(number) })
      }
    }
    try host.tap("Banana")
    host.press([.downArrow, .downArrow, .return])
    #expect(chosen.value == 3 && opened.value == (pushes ? [1, 3] : [1, 2, 3, 3]))
    #expect(host.diagnostics.isEmpty)
  }

  @Test func aSelectionOfAnotherTypeIsReported() {
    let host: TestHost = show { List(fruit, id: \.self, selection: Box<Int?>(nil).binding) { Text($0) } }
    #expect(
      host.diagnostics.map(\.summary) == [
        "A List's selection is of type Int, and none of its rows has a tag of that type."
      ])
  }

  @Test func aDisabledListTakesNoInput() throws {
    let chosen: Box<String?> = Box(nil)
    let host: TestHost = show { List(fruit, id: \.self, selection: chosen.binding) { Text($0) }.disabled(true) }
    try host.tap("Apple")
    host.press([.tab, .downArrow])
    #expect(chosen.value == nil)
  }
}
