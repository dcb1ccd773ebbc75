import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct MenuTests {
  private let log: Box<[String]> = Box([])
  private let isOn: Box<Bool> = Box(false)

  private func note(_ text: String) -> Button<Text> { Button(text) { log.value.append(text) } }

  private func menu(_ theme: TestHost.Theme) -> TestHost {
    show(theme) {
      Menu("Do") {
        note("Cut").keyboardShortcut("x")
        note("Off").disabled(true)
        Divider()
        Toggle("Wrap", isOn: isOn.binding)
        Menu("More") { note("Deep").keyboardShortcut("d") }
      }
    }
  }

  @Test(arguments: themes)
  func byPointer(theme: TestHost.Theme) throws {
    let host: TestHost = menu(theme)
    for name in ["Do", "Off"] { try host.tap(name) }
    #expect(host.texts == ["Do", "Cut", "Off", "Wrap", "More"])
    for name in ["Wrap", "Do"] { try host.tap(name) }
    try host.hover("More")
    #expect(host.texts.last == "Deep")
    try host.hover("Cut")
    #expect(host.texts.last == "More")
    for name in ["More", "Deep"] { try host.tap(name) }
    #expect((host.texts, log.value, isOn.value) == (["Do"], ["Deep"], true))
    for name in ["Do", "More"] { try host.tap(name) }
    host.tap(at: CGPoint(x: 1, y: 190))
    #expect(host.texts == ["Do"] && host.diagnostics.isEmpty)
  }

  @Test(arguments: themes)
  func byKeyboard(theme: TestHost.Theme) {
    let host: TestHost = menu(theme)
    host.press([.tab, .space, .return, .space, .downArrow, .return])
    #expect((log.value, isOn.value) == (["Cut"], true))
    host.press([.space, .downArrow, .downArrow, .rightArrow, .leftArrow])
    #expect(host.texts.last == "More")
    host.press([.rightArrow, .return, .space, .escape])
    #expect((host.texts, log.value) == (["Do"], ["Cut", "Deep"]))
  }

  @Test func shortcutsWorkWhileTheMenuIsClosed() {
    let host: TestHost = menu(.desktop)
    for key: KeyEquivalent in ["x", "d"] { host.press(key, modifiers: .command) }
    #expect(log.value == ["Cut", "Deep"])
  }

  @Test(arguments: themes)
  func theInnermostContextMenuOpens(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) {
      VStack {
        note("Row").contextMenu { note("Inner") }
        Text("Rest")
        Text("Bare").contextMenu {}
      }
      .contextMenu { note("Outer") }
    }
    try host.secondaryTap("Rest")
    try host.tap("Outer")
    host.press(.tab)
    host.press("\u{F70D}", modifiers: .shift)
    host.press(.return)
    try host.secondaryTap("Bare")
    try host.tap("Row")
    #expect(log.value == ["Outer", "Inner", "Row"])
  }

  private struct Editor: App {
    @State private var count: Int = 0

    var body: some Scene {
      WindowGroup { Text("count \(count)") }
        .commands {
          CommandMenu("Count") { Button("Add") { count += 1 }.keyboardShortcut("+") }
          CommandGroup(replacing: .newItem) { Button("Reset") { count = 0 }.disabled(count == 0) }
        }
      Settings { Text("options") }
    }
  }

  @Test(arguments: themes)
  func commandsMakeAMenuBar(theme: TestHost.Theme) throws {
    let host: TestHost = TestHost(app: Editor(), theme: theme)
    host.press("+", modifiers: .command)
    for name in ["Count", "Add"] { try host.tap(name) }
    #expect(host.texts == ["File", "Count", "count 2"])
    host.press("\u{F70D}")
    #expect(host.texts.suffix(3) == ["Reset", "Settings…", "Quit"])
    host.press([.rightArrow, .leftArrow, .return])
    #expect(host.texts == ["File", "Count", "count 0"])
    host.press("q", modifiers: .command)
    host.press(",", modifiers: .command)
    #expect(host.hasQuit && host.diagnostics.isEmpty)
    #expect((host.openedWindows.count, host.texts.contains("options")) == (theme == .desktop ? (1, false) : (0, true)))
  }
}
