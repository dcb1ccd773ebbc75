import SwiftUI
import Testing
import TrellisTesting

struct ShoppingList: View {
  @State private var item = ""
  @State private var items: [String] = []

  var body: some View {
    TextField("Item", text: $item).onSubmit {
      items.append(item)
      item = ""
    }
    ForEach(items, id: \.self) { Text($0) }
  }
}

@MainActor
struct TextFieldTests {
  private let text: Box<String> = Box("")
  private let log: Box<[String]> = Box([])

  private func field(_ initial: String, theme: TestHost.Theme = .desktop) -> TestHost {
    text.value = initial
    return show(theme) { TextField("Name", text: text.binding).textFieldStyle(.plain) }
  }

  /// The left edge of a column of a plain field.
  private func point(_ column: Int) -> CGPoint { CGPoint(x: column * 8 + 1, y: 96) }

  @Test(arguments: themes)
  func typingReplacesThePlaceholder(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) { TextField("Name", text: text.binding, prompt: Text("Required")) }
    #expect(host.texts == ["Required"])
    #expect(try host.frame(of: "Required").minX == (theme == .desktop ? 6 : 8))
    try host.type("oat", into: "Name")
    try host.type(" milk", into: "Name")
    #expect(text.value == "oat milk")
    #expect(host.texts == ["oat milk"])
    #expect(host.accessibilityElements.map { [$0.role, $0.label, $0.value] } == [["textField", "Name", "oat milk"]])
    #expect(host.diagnostics.isEmpty)
  }

  @Test func theExampleInTheGuide() throws {
    let host = TestHost(ShoppingList())
    try host.type("milk\n", into: "Item")
    host.paste("eggs")
    host.press(.return)
    #expect(host.texts == ["Item", "milk", "eggs"])
  }

  @Test func typingNeedsOneEnabledFieldThatCanBeClicked() throws {
    let host: TestHost = show {
      Text("Name")
      TextField("Name", text: text.binding)
      TextField("Off", text: text.binding).disabled(true)
      TextField("Under", text: text.binding).overlay { Color.red }
    }
    try host.type("a", into: "Name")
    for query: String in ["Off", "Under", "Nothing"] {
      #expect(throws: QueryError.self) { try host.type("b", into: query) }
    }
    #expect(text.value == "a")
  }

  @Test func keysMoveAndDeleteByCharacterAndByWord() throws {
    let host: TestHost = field("")
    try host.type("it's 👨‍👩‍👧🇯🇵e\u{301} one, two", into: "Name")
    host.press(.delete, modifiers: .control)
    host.press(.leftArrow, modifiers: .control)
    host.press([.leftArrow, .delete, .leftArrow, .delete])
    #expect(text.value == "it's 🇯🇵 one, ")
    host.press(.home)
    host.press(.rightArrow, modifiers: [.control, .shift])
    host.type("A")
    host.press([.deleteForward, .end, "!", "\u{F704}"])
    #expect(text.value == "A🇯🇵 one, !")
  }

  @Test(arguments: themes)
  func thePointerSelects(theme: TestHost.Theme) {
    let host: TestHost = field("one two three", theme: theme)
    func selection() -> String? {
      host.pasteboard = nil
      host.press("c", modifiers: .control)
      return host.pasteboard
    }
    host.tap(at: point(5))
    #expect(selection() == nil)
    host.tap(at: point(1), modifiers: .shift)
    #expect(selection() == "ne t")
    host.tap(at: point(6), count: 2)
    #expect(selection() == "two")
    host.tap(at: point(6), count: 3)
    #expect(selection() == "one two three")
    host.drag(from: point(8), to: CGPoint(x: 900, y: 900))
    #expect(selection() == "three")
    for event: InputEvent in [.pointerDown(point(5), Click(count: 2)), .pointerDragged(point(1)), .pointerUp(point(1))]
    {
      host.viewGraph.send(event)
    }
    #expect(selection() == "one two")
  }

  @Test func theClipboardAndUndo() throws {
    let host: TestHost = field("")
    try host.type("one two", into: "Name")
    var seen: [String] = []
    for key: KeyEquivalent in ["a", "x", "v", "v", "z", "z", "z", "z", "z", "z", "y"] {
      host.press(key, modifiers: .control)
      seen.append(text.value)
    }
    #expect(seen == ["one two", "", "one two", "one twoone two", "one two", "", "one two", "one ", "", "", "one "])
    host.press("Z", modifiers: [.control, .shift])
    host.paste("\r\na\n\u{1B}b\n")
    #expect(text.value == "one twoa \u{1B}b")
    #expect(host.shownLines == ["one twoa ␛b"])
  }

  @Test func aFocusStateFollowsAFieldAndMovesToIt() throws {
    struct Login: View {
      @State private var name: String = ""
      @State private var password: String = ""
      @FocusState private var focus: Int?

      var body: some View {
        TextField("Name", text: $name).focused($focus, equals: 1).onSubmit { focus = 2 }.onAppear { focus = 1 }
        SecureField("Password", text: $password).focused($focus, equals: 2).onSubmit { focus = nil }
        Text("Focus \(focus ?? 0)")
      }
    }
    let host: TestHost = TestHost(Login())
    host.type("ann\nabc\nlost")
    #expect(host.texts == ["ann", "•••", "Focus 0"])
    try host.tap("Password")
    #expect(host.texts.last == "Focus 2")
  }

  @Test func aSheetTakesTheTypingFromTheFieldBehindIt() throws {
    let (isShown, title): (Box<Bool>, Box<String>) = (Box(false), Box(""))
    let host: TestHost = show {
      TextField("Name", text: text.binding).sheet(isPresented: isShown.binding) {
        TextField("Title", text: title.binding)
      }
    }
    try host.type("a", into: "Name")
    isShown.value = true
    host.update()
    #expect(throws: QueryError.self) { try host.type("b", into: "Name") }
    try host.type("c", into: "Title")
    #expect(host.viewGraph.textInput?.caret != nil)
    host.press(.escape)
    #expect(text.value == "a" && title.value == "c" && !isShown.value)
    host.type("d")
    #expect(text.value == "ad")
  }

  @Test func tabSelectsAllAndAClickDoesNot() throws {
    let host: TestHost = field("old")
    host.press([.tab, "n"])
    host.tap(at: point(0))
    host.type("e")
    #expect(text.value == "en")
  }

  @Test(arguments: themes)
  func longTextScrollsToKeepTheCaretInSight(theme: TestHost.Theme) throws {
    let host: TestHost = field(String(repeating: "abcdefghi ", count: 100), theme: theme)
    try host.type("z", into: "Name")
    #expect(host.viewGraph.textInput?.caret?.maxX == 320)
    host.press(.home)
    #expect(host.viewGraph.textInput?.caret?.minX == 0)
  }

  @Test func theAppHasTheLastWordOnTheText() throws {
    let host: TestHost = show {
      TextField("Code", text: Binding(get: { text.value }, set: { text.value = $0.prefix(3).uppercased() }))
      TextField("Fixed", text: .constant("same"))
    }
    try host.type("abcd", into: "Code")
    host.press([.leftArrow, .delete, "x"])
    try host.type("!", into: "Fixed")
    #expect(host.texts == ["AXC", "same"])
    text.value = "new"
    host.update()
    try host.tap("Code")
    host.press("z", modifiers: .control)
    #expect(host.texts == ["new", "same"])
  }

  @Test func onlyReturnSubmitsAndItKeepsTheFocus() throws {
    let host: TestHost = show {
      VStack {
        TextField("Item", text: text.binding).onSubmit { log.value.append(exchange(&text.value, with: "")) }
        TextField("Scoped", text: .constant("")).submitScope()
        Button("OK") { log.value.append("OK") }.keyboardShortcut(.defaultAction)
      }
      .onSubmit { log.value.append("outer") }
      .onSubmit(of: .search) { log.value.append("search") }
    }
    try host.type("milk\neggs\ntea\t", into: "Item")
    #expect(log.value == ["milk", "outer", "eggs", "outer"])
    host.press(.return)
    #expect(log.value.dropFirst(4) == ["OK"])
  }

  @Test func theOlderCallbacksHearOfEditing() throws {
    let host: TestHost = show {
      TextField(
        "A", text: text.binding, onEditingChanged: { log.value.append("\($0)") },
        onCommit: { log.value.append("commit") })
      TextField("B", text: text.binding) { log.value.append("B \($0)") }
    }
    try host.type("a", into: "A")
    try host.type("b\n\t", into: "A")
    #expect(log.value == ["true", "commit", "false", "B true"])
  }

  @Test func aFieldKeepsItsOwnKeysFromShortcuts() throws {
    let kept: [KeyboardShortcut] = [
      KeyboardShortcut("a"), KeyboardShortcut("z"), KeyboardShortcut("n", modifiers: []),
      KeyboardShortcut(.delete, modifiers: []),
      KeyboardShortcut(.leftArrow, modifiers: []),
    ]
    let passed: [KeyboardShortcut] = [
      KeyboardShortcut("s"), .cancelAction, KeyboardShortcut(.downArrow, modifiers: []),
    ]
    let host: TestHost = show {
      TextField("Name", text: text.binding)
      ForEach(kept + passed, id: \.self) { shortcut in
        Button("") { log.value.append(String(shortcut.key.character)) }.keyboardShortcut(shortcut).frame(height: 0)
          .hidden()
      }
    }
    try host.tap("Name")
    for shortcut: KeyboardShortcut in kept + passed { host.press(shortcut.key, modifiers: shortcut.modifiers) }
    #expect(log.value == passed.map { String($0.key.character) })
  }

  @Test func whatIsBeingComposedShowsButIsNotYetText() throws {
    let host: TestHost = field("ab")
    host.tap(at: point(1))
    host.viewGraph.send(.text(.composing("にほ", caret: 1)))
    host.update()
    #expect(host.shownLines == ["aにほb"] && text.value == "ab")
    #expect(host.viewGraph.textInput?.caret?.minX == 24)
    host.viewGraph.send(.text(.typed("日本")))
    host.update()
    #expect(host.shownLines == ["a日本b"] && text.value == "a日本b")
  }

  @Test func alignmentFontAndColourApply() throws {
    let host: TestHost = show {
      TextField("Name", text: .constant("ab")).textFieldStyle(.plain).multilineTextAlignment(.trailing)
        .font(.system(size: 20)).foregroundStyle(Color(red: 1, green: 0, blue: 0))
    }
    let item: DisplayItem = try #require(host.viewGraph.displayList.items().last)
    #expect(item.frame == CGRect(x: 295, y: 84, width: 24, height: 24))
    guard case .text(let layout) = item.content else { throw CancellationError() }
    #expect(layout.lines[0].runs[0].color == ResolvedColor(red: 1, green: 0, blue: 0))
  }

  @Test(arguments: themes)
  func eachStateHasItsOwnLook(theme: TestHost.Theme) throws {
    let isOff: Box<Bool> = Box(false)
    let host: TestHost = show(theme) { TextField("Name", text: text.binding).disabled(isOff.value) }
    var looks: [[DisplayItem]] = [host.drawn]
    try host.hover("Name")
    looks.append(host.drawn)
    host.hover(at: nil)
    host.press(.tab)
    looks.append(host.drawn)
    isOff.value = true
    host.type("x")
    looks.append(host.drawn)
    #expect(looks.map { look in looks.count { $0 == look } } == [1, 1, 1, 1])
    #expect(text.value == "")
  }

  @Test func aCustomStyleStartsFromAPlainField() throws {
    struct Marked: TextFieldStyle {
      func _body(configuration: TextField<Self._Label>) -> some View {
        HStack {
          Text(">")
          configuration
        }
      }
    }
    let host: TestHost = show {
      SecureField("PIN", text: text.binding).textFieldStyle(Marked()).keyboardType(.numberPad)
    }
    try host.type("12", into: "PIN")
    #expect(host.texts == [">", "••"])
    #expect(try host.frame(of: "PIN") == CGRect(x: 16, y: 88, width: 304, height: 16))
  }
}

extension TestHost {
  /// The lines that are drawn, as they are wrapped.
  var shownLines: [String] {
    viewGraph.wholeFrame.items.map(\.content).flatMap { look -> [String] in
      if case .text(let layout) = look { layout.lines.map { $0.runs.map(\.string).joined() } } else { [] }
    }
  }

  /// What is drawn, apart from who drew it and when.
  fileprivate var drawn: [DisplayItem] {
    viewGraph.displayList.items().map { DisplayItem(identity: 0, version: 0, frame: $0.frame, content: $0.content) }
  }
}
