import SwiftUI
import Testing
import TrellisTesting

@MainActor @Observable
private final class Tally {
  var count: Int = 0

  func set(_ new: Int, undoneBy manager: UndoManager?) {
    manager?.registerUndo(withTarget: self) { [count] in $0.set(count, undoneBy: manager) }
    count = new
  }
}

@MainActor
struct UndoTests {
  private struct Counter: View {
    @State var tally: Tally = Tally()
    @State var note: String = ""
    @Environment(\.undoManager) var manager: UndoManager?

    var body: some View {
      Text("\(tally.count), \(manager?.undoCount ?? -1) to undo")
      Button("Add two") {
        for _ in 0..<2 { tally.set(tally.count + 1, undoneBy: manager) }
        manager?.setActionName("Adding")
      }
      TextField("Note", text: $note)
    }
  }

  private struct CounterApp: App {
    var body: some Scene { WindowGroup { Counter() }.commands { EmptyCommands() } }
  }

  @Test(arguments: themes)
  func keysUndoWhatOneEventDid(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) { Counter() }
    for _ in 0..<2 { try host.tap("Add two") }
    let keys: [(KeyEquivalent, EventModifiers)] = [
      ("z", .control), ("z", .control), ("z", .control), ("y", .control), ("z", [.control, .shift]),
    ]
    let seen: [String] = keys.map { key, modifiers in
      host.press(key, modifiers: modifiers)
      return host.texts[0]
    }
    #expect(seen == ["2, 1 to undo", "0, 0 to undo", "0, 0 to undo", "2, 1 to undo", "4, 2 to undo"])
    try host.type("a", into: "Note")
    host.press("z", modifiers: .control)
    #expect(try host.texts[0] == "4, 2 to undo" && host.value(of: "Note") == "" && host.diagnostics.isEmpty)
  }

  @Test func theEditMenuComesWithTheFirstChange() throws {
    let host: TestHost = TestHost(app: CounterApp())
    #expect(!host.texts.contains("Edit"))
    for name: String in ["Add two", "Edit", "Undo Adding", "Edit"] { try host.tap(name) }
    #expect(try ["Undo", "Redo Adding"].map { try host.accessibilityElement($0).isEnabled } == [false, true])
    #expect(host.texts.contains("0, 0 to undo"))
  }

  @Test func stepsEndWithTheirWindow() throws {
    weak var manager: UndoManager? = nil
    do {
      let host: TestHost = TestHost(Counter())
      try host.tap("Add two")
      manager = host.viewGraph.environment.undoManager
      #expect(manager?.undoCount == 1)
    }
    #expect(manager == nil)
  }

  @Test func groupsNestAndANewChangeEndsRedoing() {
    let (manager, tally): (UndoManager, Tally) = (UndoManager(), Tally())
    (manager.groupsByEvent, manager.levelsOfUndo) = (false, 2)
    for number: Int in 1...2 { tally.set(number, undoneBy: manager) }
    manager.beginUndoGrouping()
    manager.setActionName("Both")
    for number: Int in 3...4 { tally.set(number, undoneBy: manager) }
    manager.endUndoGrouping()
    #expect((manager.undoCount, manager.undoMenuItemTitle) == (2, "Undo Both"))
    manager.undo()
    #expect((tally.count, manager.redoActionName, manager.undoActionName) == (2, "Both", ""))
    manager.disableUndoRegistration()
    tally.set(5, undoneBy: manager)
    manager.enableUndoRegistration()
    #expect(manager.canRedo)
    tally.set(6, undoneBy: manager)
    #expect((manager.undoCount, manager.canRedo) == (2, false))
    manager.removeAllActions(withTarget: tally)
    #expect(!manager.canUndo)
  }
}
