import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct SelectingTests {
  private let text: Box<String> = Box("one two One")
  private let isFinding: Box<Bool> = Box(false)

  @Test(arguments: themes)
  func aDragOrADoubleClickSelectsPartOfAText(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) { Text("one twö six").textSelection(.enabled) }
    let frame: CGRect = try host.frame(of: "one twö six")
    host.drag(from: CGPoint(x: frame.minX + frame.width * 2 / 11, y: frame.midY), to: CGPoint(x: 320, y: frame.midY))
    host.press("c", modifiers: .control)
    #expect(host.pasteboard == "e twö six")
    try host.tap("one twö six", count: 2)
    host.press("c", modifiers: .control)
    #expect(host.pasteboard == "twö")
    host.press("a", modifiers: .control)
    host.press("c", modifiers: .control)
    #expect(host.pasteboard == "one twö six")
  }

  @Test func aTextThatOptsOutIsNotSelected() throws {
    let host: TestHost = show { VStack { Text("secret").textSelection(.disabled) }.textSelection(.enabled) }
    try host.tap("secret", count: 2)
    host.press("c", modifiers: .control)
    #expect(host.pasteboard == nil)
  }

  @Test func anEditorsSelectionGoesBothWays() throws {
    let selection: Box<TextSelection?> = Box(nil)
    let host: TestHost = show {
      TextEditor(text: text.binding, selection: selection.binding).accessibilityIdentifier("it")
    }
    try host.tap("it")
    host.press(.leftArrow, modifiers: .shift)
    #expect(selection.value == TextSelection(range: try #require(text.value.range(of: "e", options: .backwards))))
    selection.value = text.value.range(of: "two").map(TextSelection.init(range:))
    host.update()
    host.type("2")
    #expect(text.value == "one 2 One" && selection.value?.isInsertion == true)
    text.value = "o"
    host.update()
    #expect(selection.value == TextSelection(insertionPoint: text.value.endIndex))
    host.type("k")
    #expect(text.value == "ok")
    host.press(.delete)
    #expect(selection.value == TextSelection(insertionPoint: text.value.endIndex))
  }

  @Test(arguments: themes)
  func theFindBarStepsReplacesAndUndoes(theme: TestHost.Theme) throws {
    let host: TestHost = TestHost(
      Live { TextEditor(text: text.binding).findNavigator(isPresented: isFinding.binding) }, theme: theme)
    host.press(.tab)
    host.press("f", modifiers: .control)
    host.type("one")
    #expect(try host.accessibilityElement("match count").label == "2")
    try host.type("1", into: "Replace with")
    try host.tap("Next")
    try host.tap("Replace")
    #expect(text.value == "one two 1")
    try host.tap("Replace All")
    #expect(text.value == "1 two 1")
    try host.tap("Done")
    host.press("z", modifiers: .control)
    #expect(text.value == "one two 1" && !host.texts.contains("Done"))
  }

  @Test func findingAndReplacingCanBeTurnedOff() throws {
    let editor: some View = TextEditor(text: text.binding)
    #expect(!TestHost(editor.findDisabled().findNavigator(isPresented: .constant(true))).texts.contains("Next"))
    let texts: [String] = TestHost(editor.replaceDisabled().findNavigator(isPresented: .constant(true))).texts
    #expect(texts.contains("Next") && !texts.contains("Replace"))
  }

  @Test func attributedTextIsFormattedTypedAndUndone() throws {
    let rich: Box<AttributedString> = Box("ab")
    let selection: Box<AttributedTextSelection> = Box(AttributedTextSelection())
    let host: TestHost = show {
      TextEditor(text: rich.binding, selection: selection.binding).accessibilityIdentifier("it")
    }
    func parts() -> [String] {
      rich.value.runs.map { String(rich.value[$0.range].characters) + ($0.font == nil ? "" : "*") }
    }
    try host.tap("it")
    host.press(.leftArrow, modifiers: .shift)
    host.press("b", modifiers: .control)
    host.press(.end)
    host.type("c")
    #expect(parts() == ["a", "bc*"] && host.runs.map(\.string) == ["a", "bc"])
    #expect(host.runs[1].font.weight > host.runs[0].font.weight)
    host.press("z", modifiers: .control)
    host.press("z", modifiers: .control)
    #expect(parts() == ["ab"])
    host.press(.home)
    var changed: AttributedString = rich.value
    changed.transformAttributes(in: &selection.value) { $0.font = .title }
    host.update()
    host.type("z")
    #expect(parts() == ["z*", "ab"])
  }

  @Test(arguments: themes)
  func aSuggestionIsChosenByKeyOrByClick(theme: TestHost.Theme) throws {
    text.value = ""
    let host: TestHost = show(theme) {
      TextField("Fruit", text: text.binding).textInputSuggestions {
        ForEach(fruit.filter { $0.contains(text.value) }, id: \.self) { Text("\($0)?").textInputCompletion($0) }
      }
      .frame(maxHeight: .infinity, alignment: .top)
    }
    try host.type("er", into: "Fruit")
    #expect(host.texts.filter { $0.hasSuffix("?") } == ["Cherry?", "Elder?"])
    host.press([.downArrow, .downArrow, .return])
    #expect(text.value == "Elder" && !host.texts.contains("Elder?"))
    host.press("a", modifiers: .control)
    host.type("an")
    try host.hover("Banana?")
    try host.tap("Banana?")
    #expect(text.value == "Banana")
  }

  private struct Tag: Identifiable, Equatable {
    let id: String
  }

  @Test func searchTokensAreAddedAndTakenAway() throws {
    let tags: Box<[Tag]> = Box([])
    text.value = ""
    let view: some View = Live {
      NavigationStack {
        Text("page").searchable(text: text.binding, tokens: tags.binding, suggestedTokens: .constant([Tag(id: "red")]))
        { Text($0.id) }
      }
    }
    let host: TestHost = TestHost(view)
    try host.tap("Search")
    try host.tap("red")
    #expect(tags.value == [Tag(id: "red")])
    try host.tap("Search")
    host.press(.delete)
    #expect(tags.value == [])
  }
}
