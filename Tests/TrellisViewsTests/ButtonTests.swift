import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct ButtonTests {
  private let log: Box<[String]> = Box([])

  private func button(_ name: String) -> some View { Button(name) { log.value.append(name) } }

  @Test(arguments: themes)
  func everyBuiltInStyleAnswersClicksAndKeys(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) {
      button("a").buttonStyle(.automatic)
      button("b").buttonStyle(.bordered)
      button("c").buttonStyle(.borderedProminent)
      button("d").buttonStyle(.borderless)
      button("e").buttonStyle(.plain)
      button("f").buttonStyle(.link)
    }
    let names: [String] = ["a", "b", "c", "d", "e", "f"]
    for name in names { try host.tap(name) }
    for _ in names { host.press([.tab, .space]) }
    #expect(log.value == names + names)
    #expect(host.texts == names)
  }

  @Test(arguments: themes)
  func eachPhaseOfAControlLooksDifferent(theme: TestHost.Theme) throws {
    let controls: [AnyView] = [
      AnyView(button("x")), AnyView(button("x").buttonStyle(.borderless)), AnyView(Toggle("x", isOn: .constant(false))),
      AnyView(Toggle("x", isOn: .constant(true)).toggleStyle(.switch)), AnyView(DisclosureGroup("x") {}),
      AnyView(Slider(value: .constant(0.5)).accessibilityLabel("x")),
    ]
    for (index, control) in controls.enumerated() {
      let hosts: [TestHost] = (0..<5).map { phase in show(theme) { control.disabled(phase == 4) } }
      try hosts[1].hover("x")
      hosts[2].viewGraph.send(.pointerDown(CGPoint(x: 160, y: 96)))
      hosts[2].update()
      hosts[3].press(.tab)
      let looks: [[DisplayItem.Content]] = hosts.map(\.looks)
      #expect(looks.map { look in looks.count { $0 == look } } == [1, 1, 1, 1, 1], "control \(index)")
    }
  }

  @Test func aDisabledViewTakesNoInputWhateverIsInside() throws {
    let isOff: Box<Bool> = Box(true)
    let host: TestHost = show {
      VStack {
        button("a").disabled(false).keyboardShortcut("a")
        Text("b").onTapGesture { log.value.append("b") }
      }
      .disabled(isOff.value)
      button("c")
    }
    for name in ["a", "b"] { try host.tap(name) }
    host.press("a", modifiers: .control)
    host.press([.tab, .return])
    #expect(log.value == ["c"])
    #expect(try !host.accessibilityElement("a").isEnabled)
    #expect(throws: QueryError.self) { try host.perform(on: "a") }
    isOff.value = false
    host.update()
    for name in ["a", "b"] { try host.tap(name) }
    #expect(log.value == ["c", "a", "b"])
  }

  @Test func aStyleSeesThePressTheRoleAndItsOwnEnvironment() throws {
    struct Telling: ButtonStyle {
      @Environment(\.controlSize) private var size: ControlSize
      func makeBody(configuration: Configuration) -> some View {
        configuration.label
        Text(verbatim: "\(configuration.isPressed) \(configuration.role == .destructive) \(size)")
      }
    }
    let host: TestHost = show {
      Button("x", role: .destructive) { log.value.append("x") }.buttonStyle(Telling()).controlSize(.small)
    }
    #expect(host.texts == ["x", "false true small"])
    host.viewGraph.send(.pointerDown(CGPoint(x: 160, y: 96)))
    host.update()
    #expect(host.texts == ["x", "true true small"])
    host.viewGraph.send(.pointerUp(CGPoint(x: 160, y: 96)))
    #expect(log.value == ["x"])
  }

  @Test func aButtonInsideAStyleGetsTheNextStyleOut() throws {
    struct Suffixed: PrimitiveButtonStyle {
      let suffix: String
      func makeBody(configuration: Configuration) -> some View {
        Button(configuration)
        Text(suffix).onTapGesture { configuration.trigger() }
      }
    }
    let host: TestHost = show {
      button("x").buttonStyle(Suffixed(suffix: "inner")).buttonStyle(Suffixed(suffix: "outer"))
    }
    #expect(host.texts == ["x", "outer", "inner"])
    for name in host.texts { try host.tap(name) }
    #expect(log.value == ["x", "x", "x"])
  }

  @Test func controlSizeScalesTheKey() throws {
    let heights: [CGFloat] = try ControlSize.allCases.map { size in
      try show { button("x").controlSize(size) }.frame(of: "x").height
    }
    #expect(heights == [16, 17, 20, 25, 30])
  }

  @Test func aLinkOpensItsURL() throws {
    let url: URL = try #require(URL(string: "https://example.org"))
    let host: TestHost = show { Link("Home", destination: url) }
    try host.tap("Home")
    host.press([.tab, .return])
    #expect(host.openedURLs == [url, url])
    #expect(try host.accessibilityElement("Home").role == "link")
  }

  @Test func shortcutsMatchHoweverTheyAreTyped() {
    let host: TestHost = show {
      button("save").keyboardShortcut("s")
      button("save as").keyboardShortcut("s", modifiers: [.command, .shift]).hidden()
      button("zoom").keyboardShortcut("+")
      button("ok").keyboardShortcut(.defaultAction)
      button("cancel").keyboardShortcut(.cancelAction)
    }
    host.press("s")
    host.press("s", modifiers: .control)
    host.press("S", modifiers: [.control, .capsLock])
    host.press("S", modifiers: [.control, .shift])
    host.press("+", modifiers: [.command, .shift])
    host.press([.return, .escape, .tab, .return])
    #expect(log.value == ["save", "save", "save as", "zoom", "ok", "cancel", "save"])
  }

  @Test func aShortcutGoesWithItsView() {
    let isShown: Box<Bool> = Box(true)
    let host: TestHost = show {
      if isShown.value { button("a").keyboardShortcut("a") } else { button("b").keyboardShortcut("a") }
    }
    isShown.value = false
    host.press("a", modifiers: .control)
    #expect(log.value == ["b"])
  }

  @Test(arguments: [ButtonRepeatBehavior.enabled, .automatic])
  func aHeldButtonRepeatsOnlyIfItIsAskedTo(behavior: ButtonRepeatBehavior) throws {
    let count: Box<Int> = Box(0)
    let host: TestHost = show { Button("Add") { count.value += 1 }.buttonRepeatBehavior(behavior) }
    try host.pressPointer(on: "Add")
    for step in [450, 100, 110, 110] { host.advance(by: .milliseconds(step)) }
    try host.releasePointer()
    host.advance(by: .seconds(1))
    let held: Int = count.value
    try host.tap("Add")
    #expect(held == (behavior == .enabled ? 3 : 1) && count.value == held + 1)
  }

  @Test func aHeldStepperGoesOnToItsLimit() throws {
    let count: Box<Int> = Box(0)
    let host: TestHost = show {
      Stepper(value: count.binding, in: 0...4, onEditingChanged: { _ in }, label: { Text("N") })
    }
    let frame: CGRect = try host.accessibilityElement("N").frame
    host.pressPointer(at: CGPoint(x: frame.maxX - 4, y: frame.midY))
    for _ in 0..<20 { host.advance(by: .milliseconds(100)) }
    try host.releasePointer()
    #expect(count.value == 4)
  }
}
