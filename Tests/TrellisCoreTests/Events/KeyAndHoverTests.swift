import SwiftUI
import Testing
import TrellisTesting

@MainActor @Suite struct KeyAndHoverTests {
  private let log: Log = Log()

  private func note(_ entry: String, _ result: KeyPress.Result) -> KeyPress.Result {
    log.add(entry)
    return result
  }

  @Test func keysGoOutwardsFromTheFocusUntilHandled() throws {
    let host: TestHost = show {
      VStack {
        Button("button") { log.add("pressed") }.onKeyPress(.space) { note("space", .handled) }
        Text("a").focusable().onKeyPress(characters: .letters) { note("a \($0.characters)", .ignored) }
        Text("b").focusable().onKeyPress(keys: ["x"], phases: .up) { _ in note("b up", .handled) }
      }
      .onKeyPress("x") { note("outer", .handled) }
    }
    host.press("x")
    host.press("1")
    #expect(log.take() == ["a x", "outer"])
    for key: KeyEquivalent in [.tab, .space, .return] { host.press(key) }
    #expect(log.take() == ["space", "pressed"])
    try host.tap("b")
    host.press("x")
    #expect(log.take() == ["outer", "b up"])
  }

  @Test func aFocusableViewIsMarkedAndLetsClicksThrough() throws {
    func marks(_ host: TestHost) -> Int { host.items.count { $0.content == .highlight(.focused) } }
    let host: TestHost = show {
      Text("off").focusable(false)
      Text("on").focusable().onTapGesture { log.add("tap") }
      Text("quiet").focusable().focusEffectDisabled()
    }
    try host.tap("off")
    #expect(marks(host) == 0)
    try host.tap("on")
    #expect(marks(host) == 1 && log.entries == ["tap"])
    host.press(.tab)
    #expect(marks(host) == 0)
  }

  @Test func aHeldReturnPressesOnce() {
    let host: TestHost = show { Button("a") { log.add("a") } }
    host.press(.tab)
    for event: InputEvent in [.key(.return, []), .keyRepeat(.return, []), .keyUp(.return, [])] {
      host.viewGraph.send(event)
    }
    #expect(log.entries == ["a"])
  }

  @Test func hoverNestsAndLeavesBeforeItEnters() throws {
    let host: TestHost = show {
      HStack { ForEach(["a", "b"], id: \.self) { name in Text(name).onHover { log.add("\(name) \($0)") } } }
        .onHover { log.add("row \($0)") }
    }
    try host.hover("a")
    try host.hover("a")
    try host.hover("b")
    host.hover(at: nil)
    #expect(log.entries == ["row true", "a true", "a false", "b true", "row false", "b false"])
  }

  @Test func hoverFollowsScrollingAndRespectsClips() {
    let host: TestHost = show {
      ScrollView {
        VStack(spacing: 0) {
          ForEach(0..<20) { row in Color.red.frame(height: 50).onHover { log.add("\(row) \($0)") } }
        }
      }
      .frame(height: 100)
    }
    host.hover(at: CGPoint(x: 10, y: 160))
    host.hover(at: CGPoint(x: 10, y: 60))
    host.scroll(by: CGSize(width: 0, height: 100))
    #expect(log.entries == ["0 true", "0 false", "2 true"])
  }

  @Test func continuousHoverGivesLocalPoints() {
    var phases: [HoverPhase] = []
    let host: TestHost = show { Color.clear.frame(width: 100, height: 100).onContinuousHover { phases.append($0) } }
    for x: CGFloat in [110, 120, 250] { host.hover(at: CGPoint(x: x, y: 60)) }
    #expect(phases == [.active(CGPoint(x: 10, y: 10)), .active(CGPoint(x: 20, y: 10)), .ended])
  }

  @Test(arguments: [TestHost.Theme.desktop, .terminal])
  func anIndicatorCanBeDragged(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme: theme) { ScrollView { box("page", nil, 800).onTapGesture { log.add("tap") } } }
    host.drag(from: CGPoint(x: 295, y: 10), to: CGPoint(x: 100, y: 50))
    #expect(try host.frame(of: "page").minY == -160)
    host.drag(from: CGPoint(x: 295, y: 50), to: CGPoint(x: 295, y: 5000))
    #expect(try host.frame(of: "page").minY == -600)
    #expect(log.entries.isEmpty)
  }
}
