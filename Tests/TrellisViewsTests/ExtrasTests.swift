import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisViews

@MainActor
struct ExtrasTests {
  private let isOn: Box<Bool> = Box(true)

  @Test func redactedTextBecomesBarsAndComesBack() {
    let host: TestHost = show {
      VStack {
        Text("secret")
        Text("plain").unredacted()
      }
      .redacted(reason: isOn.value ? .placeholder : [])
    }
    #expect(host.texts == ["plain"] && host.looks.count == 2)
    _ = host.viewGraph.nextFrame()
    isOn.value = false
    #expect(!host.viewGraph.nextFrame().damage.isEmpty && host.texts == ["secret", "plain"])
  }

  @Test func selectableTextCanBeCopied() throws {
    let host: TestHost = show { Text("A code").textSelection(.enabled) }
    try host.secondaryTap("A code")
    try host.tap("Copy")
    #expect(host.pasteboard == "A code")
  }

  private struct SizeClass: View {
    @Environment(\.horizontalSizeClass) private var size: UserInterfaceSizeClass?

    var body: some View { Text(size == .compact ? "compact" : "regular") }
  }

  @Test func theSizeClassFollowsTheWindow() {
    let host: TestHost = show { SizeClass() }
    #expect(host.texts == ["compact"])
    host.resize(to: CGSize(width: 600, height: 400))
    #expect(host.texts == ["regular"])
  }

  @Test func aSymbolEffectPlaysOnceForAValueAndGoesOnWhileActive() throws {
    let once: TestHost = show { Text("ab").symbolEffect(.bounce, value: isOn.value) }
    let active: TestHost = show { Text("ab").symbolEffect(.pulse, isActive: isOn.value) }
    active.advance(by: .seconds(3.2))
    #expect(active.isAnimating && !once.isAnimating)
    isOn.value = false
    once.advance(by: .milliseconds(180))
    #expect(try once.frame(of: "ab").width == 20)
    for host in [once, active] { host.advance(by: .seconds(2)) }
    #expect(try once.frame(of: "ab").width == 16 && !once.isAnimating && !active.isAnimating)
  }

  @Test func urlsComeFromTheCommandLine() {
    var urls: [String] = []
    _ = TestHost(
      Text("").modifier(URLReceiver(arguments: ["--flag", "notes://a/1", "a.txt"]) { urls.append($0.absoluteString) }))
    #expect(urls == ["notes://a/1"])
  }

  @Test func bordersAndMirrorsChangeTheDrawing() {
    #expect(show { Button("A") {}.buttonBorderShape(.capsule) }.looks != show { Button("A") {} }.looks)
    func isMirrored(_ direction: LayoutDirection) -> Bool {
      let host: TestHost = show {
        Text("A").flipsForRightToLeftLayoutDirection(true).environment(\.layoutDirection, direction)
      }
      return host.looks.contains { if case .group = $0 { true } else { false } }
    }
    #expect(isMirrored(.rightToLeft) && !isMirrored(.leftToRight))
  }

  private struct Tray: App {
    var body: some Scene {
      WindowGroup { Text("main") }
      MenuBarExtra("Timer", systemImage: "clock") { Text("extra") }
    }
  }

  @Test func aMenuBarExtraIsAWindowInTheWindowMenu() throws {
    let host: TestHost = TestHost(app: Tray())
    for name in ["Window", "Timer"] { try host.tap(name) }
    #expect(host.openedWindows == ["trellis.extra.Timer"])
  }

  @Test func aViewKnowsWhetherItsControlHasTheFocusAndItsWindowTheKeyboard() {
    struct Face: View {
      @Environment(\.isFocused) var isFocused: Bool
      @Environment(\.controlActiveState) var state: ControlActiveState
      @Environment(\.isScrollEnabled) var scrolls: Bool

      var body: some View { Text(verbatim: "\(isFocused) \(state) \(scrolls)") }
    }
    let host: TestHost = show {
      Button(action: {}, label: { Face() })
      Face().focusable().scrollDisabled(true)
    }
    host.press(.tab)
    #expect(host.texts == ["true key true", "false key false"])
    host.press(.tab)
    host.scenePhase = .inactive
    #expect(host.texts == ["false inactive true", "true inactive false"])
  }

  @Test func theSearchFieldsFocusCanBeSetAndRead() throws {
    struct Finder: View {
      @State var query: String = ""
      @FocusState var isFocused: Bool

      var body: some View {
        NavigationStack { Button(isFocused ? "Finding" : "Find") { isFocused = true } }
          .searchable(text: $query).searchFocused($isFocused)
      }
    }
    let host: TestHost = show { Finder() }
    try host.tap("Find")
    host.type("a")
    #expect(host.texts == ["a", "Finding"])
    host.press(.tab)
    #expect(host.texts == ["a", "Find"])
  }

  @Test func aControlGroupCanBeAMenuAndABarMakesRoom() throws {
    let host: TestHost = show {
      Color.red.accessibilityIdentifier("rest").safeAreaBar(edge: .bottom, spacing: 0) {
        ControlGroup("Tools") { Button("Saw") {} }.controlGroupStyle(.menu).frame(height: 40).accessibilityHeading(.h1)
      }
    }
    #expect(try host.texts == ["Tools"] && host.frame(of: "rest").height == 152)
    try host.tap("Tools")
    #expect(host.texts == ["Tools", "Saw"])
  }
}
