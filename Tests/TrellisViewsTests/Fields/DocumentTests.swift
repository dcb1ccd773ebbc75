import SwiftUI
import Testing
import TrellisTesting

private struct Note: Identifiable {
  var id: Int
  var text: String = ""
}

@Observable private final class Page {
  var text: String = ""
}

/// Two documents, which an editor can be bound to in many ways.
@Observable private final class Shelf {
  var current: Int = 0
  var notes: [Note] = [Note(id: 0), Note(id: 1)]
  let pages: [Page] = [Page(), Page()]
  var ticks: Int = 0

  var text: String {
    get { notes[current].text }
    set { notes[current].text = newValue }
  }

  var note: Note {
    get { notes[current] }
    set { notes[current] = newValue }
  }
}

enum BindingKind: CaseIterable {
  case index, object, computed, identified, readingClosure, capturingClosure
}

/// What an editor keeps for one document never reaches another.
@MainActor
struct DocumentTests {
  private let shelf: Shelf = Shelf()

  private func binding(_ kind: BindingKind) -> Binding<String> {
    let bindable: Bindable<Shelf> = Bindable(shelf)
    switch kind {
    case .index: return bindable.notes[shelf.current].text
    case .object: return Bindable(shelf.pages[shelf.current]).text
    case .computed: return bindable.text
    case .identified: return bindable.note.text
    case .readingClosure: return Binding(get: { shelf.text }, set: { shelf.text = $0 })
    case .capturingClosure:
      let page: Page = shelf.pages[shelf.current]
      return Binding(get: { page.text }, set: { page.text = $0 })
    }
  }

  private func editor(_ kind: BindingKind) throws -> TestHost {
    let host: TestHost = show {
      TextEditor(text: binding(kind)).accessibilityLabel("Body")
      Text("\(binding(kind).wrappedValue.count) \(shelf.ticks)")
    }
    try host.type("", into: "Body")
    return host
  }

  @Test(arguments: BindingKind.allCases)
  func typingIsUndoneAndRedone(kind: BindingKind) throws {
    let host: TestHost = try editor(kind)
    host.type("one two")
    host.press("z", modifiers: .control)
    #expect(binding(kind).wrappedValue == "one ")
    host.press("z", modifiers: .control)
    host.press("y", modifiers: .control)
    #expect(binding(kind).wrappedValue == "one ")
  }

  @Test(arguments: [BindingKind.index, .object, .computed, .identified])
  func anUnrelatedUpdateKeepsTheHistory(kind: BindingKind) throws {
    let host: TestHost = try editor(kind)
    host.type("one two")
    shelf.ticks += 1
    host.update()
    host.press("z", modifiers: .control)
    #expect(binding(kind).wrappedValue == "one ")
  }

  @Test(arguments: BindingKind.allCases, ["z", "y"])
  func anEmptyDocumentGetsNothingFromTheLast(kind: BindingKind, key: Character) throws {
    let host: TestHost = try editor(kind)
    host.type("private")
    if key == "z" { host.press(.delete, modifiers: .control) } else { host.press("z", modifiers: .control) }
    shelf.current = 1
    host.update()
    host.press(KeyEquivalent(key), modifiers: .control)
    #expect(binding(kind).wrappedValue == "")
  }

  @Test(arguments: BindingKind.allCases)
  func aCopyHasNoHistory(kind: BindingKind) throws {
    let host: TestHost = try editor(kind)
    host.type("same")
    shelf.notes[1].text = shelf.notes[0].text
    shelf.pages[1].text = shelf.pages[0].text
    shelf.current = 1
    host.update()
    host.press("z", modifiers: .control)
    #expect(binding(kind).wrappedValue == "same")
  }

  @Test func aDocumentThatIsLoadedIntoTheSameStateHasNoHistory() throws {
    struct Loader: View {
      let shelf: Shelf
      @State private var text: String = ""

      var body: some View {
        TextField("Body", text: $text).onChange(of: shelf.current) { text = shelf.text }
      }
    }
    let host: TestHost = TestHost(Loader(shelf: shelf))
    try host.type("private", into: "Body")
    host.press(.delete, modifiers: .control)
    shelf.current = 1
    host.update()
    host.press("z", modifiers: .control)
    #expect(host.texts == ["Body"])
  }

  @Test func aFieldWhoseTextTheAppFiltersKeepsItsHistoryOnlyWithItsDocument() throws {
    struct Loader: View {
      let shelf: Shelf
      @State private var text: String = ""

      var body: some View {
        TextField("Body", text: $text)
          .onChange(of: shelf.current) { text = shelf.text }
          .onChange(of: text) { text = text.filter(\.isLetter) }
      }
    }
    let host: TestHost = TestHost(Loader(shelf: shelf))
    try host.type("private", into: "Body")
    host.press(.delete, modifiers: .control)
    host.press("z", modifiers: .control)
    #expect(host.texts == ["private"])
    host.press("a", modifiers: .control)
    host.press(.delete)
    shelf.current = 1
    host.update()
    host.press("z", modifiers: .control)
    #expect(host.texts == ["Body"])
  }

  @Test func aSettingKeepsItsHistoryThroughOtherUpdatesAndNotForAnotherKey() throws {
    struct Motto: View {
      let ticks: Int
      @AppStorage private var text: String

      init(key: String, ticks: Int) {
        self.ticks = ticks
        _text = AppStorage(wrappedValue: "", key)
      }

      var body: some View { TextField("Motto", text: $text).padding(CGFloat(ticks)) }
    }
    struct Page: View {
      let shelf: Shelf

      var body: some View { Motto(key: "motto\(shelf.current)", ticks: shelf.ticks) }
    }
    let host: TestHost = TestHost(Page(shelf: shelf))
    try host.type("one two", into: "Motto")
    shelf.ticks += 1
    host.update()
    host.press("z", modifiers: .control)
    #expect(host.settings.string(forKey: "motto0") == "one ")
    host.settings.set("one ", forKey: "motto1")
    shelf.current = 1
    host.update()
    host.press("z", modifiers: .control)
    #expect(host.settings.string(forKey: "motto1") == "one ")
  }

  @Test func publishedPropertiesAndSettingsCanBeUndone() throws {
    final class Store: ObservableObject {
      @Published var current: Int = 0
      @Published var texts: [String] = ["", ""]

      var text: String {
        get { texts[current] }
        set { texts[current] = newValue }
      }
    }
    struct Fields: View {
      @ObservedObject var store: Store
      @AppStorage("motto") private var motto: String = ""

      var body: some View {
        TextField("Motto", text: $motto)
        TextField("Text", text: $store.text)
      }
    }
    let store: Store = Store()
    let host: TestHost = TestHost(Fields(store: store))
    for title: String in ["Motto", "Text"] {
      try host.type("one two", into: title)
      host.press("z", modifiers: .control)
    }
    #expect(host.texts == ["one ", "one "])
    store.texts[1] = "one "
    store.current = 1
    host.update()
    host.press("z", modifiers: .control)
    #expect(store.texts == ["one ", "one "])
  }

  @Test(arguments: BindingKind.allCases)
  func aCompositionIsDroppedWithItsDocument(kind: BindingKind) throws {
    let host: TestHost = try editor(kind)
    host.viewGraph.send(.text(.composing("か", caret: 1)))
    let identity: Int? = host.viewGraph.textInput?.identity
    shelf.current = 1
    #expect(host.viewGraph.textInput?.identity != identity)
    #expect(!host.shownLines.contains("か"))
  }

  @Test func aClockDoesNotStopComposition() throws {
    let host: TestHost = try editor(.capturingClosure)
    for _ in 0..<4 {
      host.viewGraph.send(.text(.composing("か", caret: 1)))
      host.update()
      shelf.ticks += 1
      host.update()
    }
    #expect(host.shownLines.contains("か"))
  }

  @Test func anUndoManagersChangeIsNotOverwritten() throws {
    let host: TestHost = try editor(.index)
    let manager: UndoManager = UndoManager()
    manager.registerUndo(withTarget: shelf) { $0.text = "restored" }
    host.type("typed")
    manager.undo()
    host.press("z", modifiers: .control)
    #expect(shelf.text == "restored")
  }
}
