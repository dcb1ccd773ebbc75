import NotesScenario
import SwiftUI
import Testing
import TrellisTesting

@testable import Notes

@MainActor
private final class HostUser: NotesUser {
  private let theme: TestHost.Theme
  private var host: TestHost!

  init(theme: TestHost.Theme) {
    self.theme = theme
  }

  func launch(file: URL) {
    host = TestHost(app: NotesApp(notebook: Notebook(file: file)), theme: theme)
  }

  func type(_ text: String) { host.type(text) }

  func press(_ key: NotesScenario.Key) {
    switch key {
    case .control(let character): host.press(KeyEquivalent(character), modifiers: .control)
    case .tab: host.press(.tab)
    case .backTab: host.press(.tab, modifiers: .shift)
    case .enter: host.press(.return)
    case .escape: host.press(.escape)
    case .down: host.press(.downArrow)
    }
  }

  func hidePreviews() throws {
    host.press(",", modifiers: .control)
    if theme == .desktop {
      // A host shows one window, so a second host stands for the other.
      #expect(host.openedWindows == ["trellis.settings"])
      try TestHost(SettingsView().defaultAppStorage(host.settings)).tap("Show previews")
    } else {
      try host.tap("Show previews")
      try host.tap("Done")
    }
    #expect(host.settings.object(forKey: "showsPreviews") as? Bool == false)
  }

  func see(_ text: String) throws { try #require(host.texts.contains(text), "\(host.texts)") }
  func wait(until condition: @Sendable () -> Bool) async throws { try await host.wait(until: condition) }

  func waitForEnd() {
    #expect(host.hasQuit && host.diagnostics.isEmpty, "\(host.diagnostics)")
    host.scenePhase = .background
    host = nil
  }
}

@MainActor
struct NotesScenarioTests {
  @Test(arguments: [TestHost.Theme.desktop, .terminal])
  func theScenarioPasses(theme: TestHost.Theme) async throws {
    #expect(try await NotesScenario.play(as: HostUser(theme: theme)) == NotesScenario.outcome)
  }
}
