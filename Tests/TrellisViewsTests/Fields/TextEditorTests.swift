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
      try host.type("a", into: "Body")
      #expect(host.viewGraph.services.bytesTypeset < 30_000)
      let before: Int = host.viewGraph.services.bytesTypeset
      host.type("b")
      return (host.viewGraph.services.bytesTypeset - before, host.lastUpdate.attributesVisited)
    }
    let (page, book): ((Int, Int), (Int, Int)) = try (work(lines: 60), work(lines: 16_384))
    #expect(book.0 <= page.0 + 256 && book.1 == page.1)
    #expect(text.value.utf8.count > 1 << 20 && text.value.hasSuffix("ab"))
  }

  @Test func aLongParagraphLosesNothingAtItsCuts() {
    let words: String = (0..<1500).map { $0 % 7 == 0 ? "é\($0)👍🏽" : "word\($0)" }.joined(separator: " ")
    let host: TestHost = TestHost(TextEditor(text: .constant(words)), size: CGSize(width: 800, height: 4000))
    #expect(host.shownLines.joined(separator: " ").split(separator: " ") == words.split(separator: " "))
  }
}
