import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct TextEditorTests {
  private let text: Box<String> = Box("")

  /// In a terminal it has ten columns for text, and three rows.
  private func editor(_ initial: String) -> TestHost {
    text.value = initial
    let editor: some View = Live { TextEditor(text: text.binding).accessibilityLabel("Body") }
    return TestHost(editor, size: CGSize(width: 96, height: 48), theme: .terminal)
  }

  @Test func linesWrapAndTheCaretKeepsItsColumn() throws {
    let host: TestHost = editor("")
    try host.type("alpha beta gamma\nx\nepsilon", into: "Body")
    #expect(host.shownLines == ["gamma", "x", "epsilon"])
    host.press([.upArrow, .upArrow, .upArrow, "1"])
    #expect(text.value == "alpha b1eta gamma\nx\nepsilon")
    #expect(host.shownLines == ["alpha", "b1eta", "gamma"])
    host.press([.home, "2", .end, .end, "3", .downArrow, .downArrow, .downArrow, .downArrow, "4"])
    #expect(text.value == "alpha 2b1eta 3gamma\nx\nepsilon4")
    #expect(try host.value(of: "Body") == text.value)
  }

  @Test func theWheelThePagesAndTheIndicatorScroll() throws {
    let host: TestHost = editor((10...29).map(String.init).joined(separator: "\r\n"))
    #expect(host.shownLines == ["10", "11", "12"])
    host.scroll(by: CGSize(width: 0, height: 48))
    #expect(host.shownLines == ["13", "14", "15"])
    host.tap(at: CGPoint(x: 60, y: 24))
    host.press([.pageDown, "!"])
    #expect(host.shownLines == ["15", "16!", "17"])
    host.scroll(by: CGSize(width: 0, height: CGFloat.infinity))
    #expect(host.shownLines == ["27", "28", "29"] && host.viewGraph.textInput?.caret == nil)
    host.drag(from: CGPoint(x: 92, y: 40), to: CGPoint(x: 92, y: 0))
    #expect(host.shownLines == ["10", "11", "12"])
  }

  @Test func aTripleClickSelectsAParagraph() {
    let host: TestHost = editor("one\ntwo words here\nthree")
    host.tap(at: CGPoint(x: 20, y: 24), count: 3)
    host.paste("a\r\nb\r")
    #expect(text.value == "one\na\nb\nthree")
  }

  @Test func anotherDocumentStartsAtItsTopWithNothingToUndo() throws {
    let host: TestHost = editor("")
    try host.type("a\nb\nc\nd\ne", into: "Body")
    text.value = "1\n2\n3\n4\n5"
    host.update()
    #expect(host.shownLines == ["1", "2", "3"])
    host.press("z", modifiers: .control)
    #expect(text.value == "1\n2\n3\n4\n5")
  }

  @Test func aVerticalFieldGrowsWithinItsLineLimit() throws {
    let submitted: Box<Int> = Box(0)
    let host: TestHost = show(.terminal) {
      TextField("Note", text: text.binding, axis: .vertical).lineLimit(2...3).onSubmit { submitted.value += 1 }
    }
    var heights: [CGFloat] = []
    for line: String in ["a", "b", "c", "d"] {
      try host.type(line + "\n", into: "Note")
      heights.append(try host.frame(of: "Note").height)
      host.press(.return, modifiers: .option)
    }
    #expect(heights == [32, 32, 48, 48] && submitted.value == 4)
    #expect(host.shownLines == ["c", "d", ""])
  }

  @Test func aScrollViewFollowsTheCaret() throws {
    let host: TestHost = show { ScrollView { TextField("Note", text: text.binding, axis: .vertical) } }
    try host.tap("Note")
    host.paste(String(repeating: "line\n", count: 40))
    #expect(host.viewGraph.textInput?.caret?.maxY == 189)
  }

  @Test func realMetricsPlaceTheCaretInEitherDirection() throws {
    text.value = "iiii WWWW\nשלום עולם"
    let host: TestHost = try TestHost(Live { TextEditor(text: text.binding) }, textMetrics: .real)
    host.press([.tab, .home])
    let start: CGFloat = try #require(host.viewGraph.textInput?.caret?.minX)
    host.press(.leftArrow)
    #expect(try #require(host.viewGraph.textInput?.caret?.minX) < start)
    host.tap(at: CGPoint(x: 35, y: 10))
    host.type("|")
    #expect(text.value.hasPrefix("iiii W|WWW"))
  }

  /// With no line breaks, the text is one paragraph.
  @Test(arguments: ["\n", " "])
  func typingInAMegabyteIsNoMoreWorkThanInAPage(separator: String) throws {
    func work(lines: Int) throws -> (bytes: Int, attributes: Int) {
      text.value = String(
        repeating: "The quick brown fox jumps over the lazy dog, and sleeps a while." + separator, count: lines)
      let host: TestHost = TestHost(Live { TextEditor(text: text.binding).accessibilityLabel("Body") }, tracing: false)
      let engine: CountingTextEngine = CountingTextEngine(base: host.viewGraph.textEngine)
      host.viewGraph.textEngine = engine
      host.update()
      try host.type("a", into: "Body")
      #expect((1..<30_000).contains(engine.bytesBroken))
      let before: Int = engine.bytesBroken
      host.type("b")
      return (engine.bytesBroken - before, host.lastUpdate.attributesVisited)
    }
    let (page, book): ((Int, Int), (Int, Int)) = try (work(lines: 60), work(lines: 16_384))
    #expect(book.0 <= page.0 + 256 && book.1 == page.1)
    #expect(text.value.utf8.count > 1 << 20 && text.value.hasSuffix("ab"))
  }

  @Test(arguments: themes, [false, true])
  func randomInputKeepsTheCaretInSightAndUndoes(theme: TestHost.Theme, isEditor: Bool) {
    let host: TestHost = show(theme) {
      if isEditor { TextEditor(text: text.binding) } else { TextField("", text: text.binding) }
    }
    var random: EditGenerator = EditGenerator(state: isEditor ? 1 : 2)
    func pick<Value>(_ values: [Value]) -> Value { values[Int.random(in: values.indices, using: &random)] }
    func point() -> CGPoint { CGPoint(x: pick([-9, 0, 20, 60, 311]), y: pick([-40, 10, 30, 96, 400])) }
    let keys: [KeyEquivalent] = [.leftArrow, .rightArrow, .home, .end, .delete, .deleteForward]
    host.press(.tab)
    for _ in 0..<120 {
      switch Int.random(in: 0..<6, using: &random) {
      case 0: host.paste(pick(["\r\n\n", "中文 \t", "\u{301}\u{200B}\0", "🇯🇵🇯", String(repeating: "wörd ", count: 60)]))
      case 1: host.drag(from: point(), to: point())
      case 2: host.scroll(by: CGSize(width: pick([-48, 48, .nan]), height: pick([-48, 48, 1e9])))
      case 3: host.resize(to: CGSize(width: pick([64, 320]), height: pick([48, 192])))
      case 4: host.viewGraph.send(.text(.composing(pick(["", "か"]), caret: pick([0, 1, 9]))))
      default:
        host.press(
          pick(keys + (isEditor ? [.upArrow, .downArrow, .pageUp, .pageDown] : [])), modifiers: pick([[], .shift]))
        #expect(host.viewGraph.textInput?.caret != nil)
      }
    }
    for _ in 0..<120 where !text.value.isEmpty { host.press("z", modifiers: .control) }
    #expect(text.value == "" && host.diagnostics.isEmpty)
  }

  @Test func aLongParagraphLosesNothingAtItsCuts() {
    let words: String = (0..<1500).map { $0 % 7 == 0 ? "é\($0)👍🏽" : "word\($0)" }.joined(separator: " ")
    let host: TestHost = TestHost(TextEditor(text: .constant(words)), size: CGSize(width: 800, height: 4000))
    #expect(host.shownLines.joined(separator: " ").split(separator: " ") == words.split(separator: " "))
  }
}
