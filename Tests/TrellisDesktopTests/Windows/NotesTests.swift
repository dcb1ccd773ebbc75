import Foundation
import NotesScenario
import Testing

private final class WindowUser: NotesUser {
  private let display: Display
  private var app: Child!

  init() throws {
    display = try Display()
  }

  func launch(file: URL) throws {
    app = try display.start(
      [Bundle.main.bundleURL.appending(path: "Notes").path, file.path],
      environment: ["XDG_CONFIG_HOME": display.home.url.path])
    try focus("Notes")
  }

  func type(_ text: String) throws { try display.xdotool("type", text.replacing("\n", with: "\r")) }

  func press(_ key: NotesScenario.Key) throws {
    let name: String =
      switch key {
      case .control(let character): "ctrl+\(character)"
      case .tab: "Tab"
      case .backTab: "shift+Tab"
      case .enter: "Return"
      case .escape: "Escape"
      case .down: "Down"
      }
    try display.xdotool("key", name)
  }

  func hidePreviews() throws {
    try display.xdotool("key", "ctrl+comma")
    try focus("Settings")
    try display.xdotool("key", "Tab", "Tab", "space")
    try wait { NotesScenario.hidesPreviews(in: display.home.url) }
    try focus("Notes")
  }

  /// A window has only pixels, so what is saved has to tell.
  func see(_ text: String) {}

  func wait(until condition: () -> Bool) throws {
    try TrellisDesktopTests.wait(for: "the next step to be saved\n\(app.errors)", until: condition)
  }

  func waitForEnd() throws { #expect(try app.waitForEnd() == 0) }

  private func focus(_ title: String) throws {
    try display.xdotool("windowfocus", "--sync", display.windows(titled: title, count: 1)[0])
  }
}

extension EndToEnd {
  struct NotesTests {
    @Test func theScenarioPasses() async throws {
      #expect(try await NotesScenario.play(as: WindowUser()) == NotesScenario.outcome)
    }
  }
}
