import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct OutlineTests {
  private struct Node: Identifiable {
    let id: String
    var children: [Node]? = nil
  }

  private let tree: [Node] = [
    Node(id: "Fruit", children: [Node(id: "Citrus", children: [Node(id: "Lime")]), Node(id: "Fig")]), Node(id: "Nut"),
  ]

  @Test(arguments: themes)
  func arrowsAndClicksOpenAndClose(theme: TestHost.Theme) throws {
    let chosen: Box<String?> = Box(nil)
    let host: TestHost = show(theme) { [tree] in
      List(tree, children: \.children, selection: chosen.binding) { Text($0.id) }
    }
    host.press([.tab, .downArrow, .rightArrow, .rightArrow, .rightArrow, .downArrow])
    #expect(host.texts == ["Fruit", "Citrus", "Lime", "Fig", "Nut"] && chosen.value == "Lime")
    host.press([.leftArrow, .leftArrow])
    #expect(try chosen.value == "Citrus" && host.value(of: "Citrus") == "collapsed")
    let row: CGRect = try host.frame(of: "Fruit")
    host.tap(at: CGPoint(x: row.minX + 12, y: row.midY))
    #expect(host.texts == ["Fruit", "Nut"] && chosen.value == "Citrus")
    try host.perform("expand", on: "Fruit")
    #expect(host.texts == ["Fruit", "Citrus", "Fig", "Nut"])
  }

  @Test func anOutlineWorksOutsideAList() throws {
    let host: TestHost = show { [tree] in VStack { OutlineGroup(tree, children: \.children) { Text($0.id) } } }
    try host.tap("Fruit")
    #expect(host.texts == ["Fruit", "Citrus", "Fig", "Nut"])
    #expect(try host.frame(of: "Fig").minX == host.frame(of: "Nut").minX + 16)
  }

  @Test(arguments: themes)
  func groupsAndSectionsGiveRowsOfTheirOwn(theme: TestHost.Theme) throws {
    let (isOpen, deleted): (Box<Bool>, Box<[IndexSet]>) = (Box(true), Box([]))
    let host: TestHost = show(theme) {
      List {
        Section("Food", isExpanded: isOpen.binding) {
          ForEach(["Fruit", "Nuts"], id: \.self) { name in DisclosureGroup(name) { Text("In \(name)") } }
            .onDelete { deleted.value.append($0) }
        }
      }
    }
    try host.tap("Nuts")
    #expect(host.rows.map(\.label) == ["Fruit", "Nuts", "In Nuts"])
    // Deleting a child must not delete the group that it is in.
    host.press([.downArrow, .delete])
    #expect(deleted.value.isEmpty)
    host.press([.upArrow, .delete])
    #expect(deleted.value == [[1]])
    host.press([.home, .return])
    #expect(!isOpen.value && host.texts == ["Food"])
    try host.tap("Food")
    #expect(isOpen.value && host.texts.count == 3)
  }
}
