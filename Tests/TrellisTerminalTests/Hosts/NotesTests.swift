import Foundation
import NotesScenario
import Testing
import TrellisTerminal

private final class TerminalUser: NotesUser {
  private var terminal: PseudoTerminal!
  private var folder: URL = .temporaryDirectory

  func launch(file: URL) throws {
    folder = file.deletingLastPathComponent()
    terminal = try PseudoTerminal(
      script: #"exec "${0%/*}/Notes" "$FILE""#, environment: ["FILE": file.path, "XDG_CONFIG_HOME": folder.path])
    terminal.resize(to: GridSize(columns: 100, rows: 30))
    try terminal.wait(for: "No Note Selected")
  }

  func type(_ text: String) { terminal.type(text.replacing("\n", with: "\r")) }

  func press(_ key: NotesScenario.Key) throws {
    switch key {
    case .control(let character): terminal.type(String(UnicodeScalar((character.asciiValue ?? 0) & 0x1F)))
    case .tab: terminal.type("\t")
    case .backTab: terminal.type("\u{1B}[Z")
    case .enter: terminal.type("\r")
    case .down: terminal.type("\u{1B}[B")
    case .escape:
      // Another byte straight after it would be that key with Alt.
      let before: [String] = terminal.screen.lines
      terminal.type("\u{1B}")
      try terminal.wait { terminal.screen.lines != before && terminal.screen.find("Cancel") == nil }
    }
  }

  func hidePreviews() throws {
    for text: String in ["File", "Settings…", "Show previews", "Done"] { try terminal.click(text) }
    try terminal.wait { NotesScenario.hidesPreviews(in: folder) && terminal.screen.find("Done") == nil }
  }

  func see(_ text: String) throws { try terminal.wait(for: text) }
  func wait(until condition: () -> Bool) throws { try terminal.wait(until: condition) }
  func waitForEnd() throws { #expect(try terminal.waitForEnd() == .exited(0) && terminal.isRestored) }
}

extension RealTerminal {
  struct NotesTests {
    @Test func theScenarioPasses() async throws {
      #expect(try await NotesScenario.play(as: TerminalUser()) == NotesScenario.outcome)
    }
  }
}
