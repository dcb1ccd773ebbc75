import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct SmallControlTests {
  @Test func aToggleOfSeveralValuesIsMixedUntilItIsClicked() throws {
    let flags: [Box<Bool>] = [Box(true), Box(false)]
    let host: TestHost = show { Toggle("All", sources: flags.map(\.binding), isOn: \.self) }
    #expect(try host.value(of: "All") == "mixed")
    try host.tap("All")
    #expect(flags.map(\.value) == [true, true])
  }

  @Test func aSteppersFieldKeepsToItsRange() throws {
    let number: Box<Double> = Box(2)
    let host: TestHost = show { Stepper("Count", value: number.binding, in: 0...9, format: .number) }
    host.press(.tab)
    host.press("a", modifiers: .control)
    host.type("50")
    host.press(.return)
    #expect(number.value == 9)
  }

  @Test func severalDaysAreChosenAndUnchosen() throws {
    let days: Box<Set<DateComponents>> = Box([DateComponents(year: 2024, month: 5, day: 14)])
    let host: TestHost = TestHost(Live { MultiDatePicker("Days", selection: days.binding) })
    for day: String in ["20", "21", "14"] {
      let frame: CGRect = try #require(host.items(showing: day).first)
      host.tap(at: CGPoint(x: frame.midX, y: frame.midY))
    }
    #expect(days.value.compactMap(\.day).sorted() == [20, 21])
  }

  @Test func helpAndRenameButtonsAct() throws {
    let log: Box<[String]> = Box([])
    let host: TestHost = show {
      HelpLink { log.value.append("help") }
      RenameButton().renameAction { log.value.append("rename") }
    }
    for label: String in ["Help", "Rename"] { try host.tap(label) }
    #expect(try log.value == ["help", "rename"] && !show { RenameButton() }.accessibilityElement("Rename").isEnabled)
  }

  @Test func aMenuCanStayOpen() throws {
    let count: Box<Int> = Box(0)
    let host: TestHost = show {
      Menu("Size") { Button("More") { count.value += 1 }.menuActionDismissBehavior(.disabled) }
    }
    for label: String in ["Size", "More", "More"] { try host.tap(label) }
    #expect(count.value == 2)
  }

  @Test func aGroupOfControlsCanBeAMenu() throws {
    let host: TestHost = show { ControlGroup("Tools") { Button("Cut") {} }.controlGroupStyle(.menu) }
    #expect(host.texts == ["Tools"])
    try host.tap("Tools")
    #expect(host.texts.contains("Cut"))
  }

  @Test func theInnermostPointerStyleCounts() throws {
    let host: TestHost = show {
      VStack {
        Text("a").pointerStyle(.link)
        Text("b")
      }
      .pointerStyle(.grabIdle)
    }
    var shapes: [String?] = []
    for label: String in ["a", "b"] {
      try host.hover(label)
      shapes.append(host.pointerShape)
    }
    host.hover(at: nil)
    #expect(shapes + [host.pointerShape] == ["pointer", "grab", nil])
  }

  @Test func onlyModifierKeysInTheMaskAreHeard() {
    let heard: Box<[EventModifiers]> = Box([])
    let host: TestHost = show { Text("a").onModifierKeysChanged(mask: .option) { heard.value.append($1) } }
    for held: EventModifiers in [.shift, [.shift, .option], []] { host.heldModifiers = held }
    #expect(heard.value == [.option, []])
  }

  private struct Scoped: View {
    @Namespace var space: Namespace.ID
    @Environment(\.resetFocus) var resetFocus: ResetFocusAction
    let texts: [Box<String>]

    var body: some View {
      VStack {
        TextField("A", text: texts[0].binding).onSubmit { resetFocus(in: space) }
        TextField("B", text: texts[1].binding).prefersDefaultFocus(in: space)
      }
      .focusScope(space)
    }
  }

  @Test func aScopeStartsAndIsResetAtItsPreferredView() throws {
    let texts: [Box<String>] = [Box(""), Box("")]
    let host: TestHost = show { Scoped(texts: texts) }
    host.type("1")
    try host.type("2", into: "A")
    host.press([.return, .end])
    host.type("3")
    #expect(texts.map(\.value) == ["2", "13"])
  }

  @Test func aFieldKeepsItsLabelInAGroupedForm() {
    let host: TestHost = show { Form { TextField("Name", text: .constant("Ada")) }.formStyle(.grouped) }
    #expect(host.items(showing: "Name")[0].maxX < host.items(showing: "Ada")[0].minX)
  }

  @Test func aDesktopFormThatIsTooTallScrolls() throws {
    let host: TestHost = show { Form { ForEach(0..<40) { Text("Row \($0)") } } }
    #expect(host.texts.first == "Row 0")
    host.scroll(by: CGSize(width: 0, height: 5000))
    #expect(host.texts.last == "Row 39")
  }

  @Test func aDesktopFormLinesItsControlsUpInColumns() throws {
    let host: TestHost = show {
      Form {
        TextField("A", text: .constant("x"))
        TextField("Longer", text: .constant("y"))
      }
    }
    #expect(host.items(showing: "A")[0].maxX == host.items(showing: "Longer")[0].maxX)
    #expect(
      host.items(showing: "x").map(\.minX) == host.items(showing: "y").map(\.minX)
        && host.items(showing: "x").count == 1)
  }

  @Test func aBitmapIsShownAtItsScale() throws {
    let pixels: CGImage = try #require(ImageRenderer(content: Color.red.frame(width: 40, height: 20)).cgImage)
    let frame: CGRect = try show { Image(pixels, scale: 2, label: Text("it")) }.frame(of: "it")
    #expect((pixels.width, pixels.height) == (40, 20) && frame.size == CGSize(width: 20, height: 10))
  }
}
