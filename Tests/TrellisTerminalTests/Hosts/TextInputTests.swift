import Foundation
import Testing

extension RealTerminal {
  struct TextInputTests {
    private let terminal: PseudoTerminal

    init() throws {
      terminal = try PseudoTerminal(script: #"exec "$0" fields"#)
      try terminal.wait(for: "Name")
    }

    @Test func aFieldHasTheCursorAndTakesPastesAsText() throws {
      terminal.type("\u{13}\u{11}\u{0F}\u{16}")
      try terminal.wait(for: "<> sqov")
      #expect(!terminal.screen.modes.contains(25) && terminal.screen.modes.contains(2004))

      terminal.type("\t中a\u{1B}[200~\u{1B}[2J\rb\u{1B}[201~\u{13}")
      try terminal.wait(for: "a␛[2J b> sqovs")
      let (column, row): (Int, Int) = try #require(terminal.screen.find("b"))
      try terminal.wait { terminal.screen.modes.contains(25) && terminal.screen.cursor == (column + 1, row) }
      #expect(terminal.screen.surprises == [])

      terminal.type("\u{1A}")
      try terminal.wait(for: "a> sqovs")
      terminal.type("\u{03}")
      #expect(try terminal.waitForEnd() == .signalled(SIGINT))
      #expect(terminal.isRestored)
    }

    @Test func controlCCopiesASelectionOnceAndThenEndsTheApp() throws {
      terminal.type("\tone two")
      try terminal.wait(for: "<one two>")
      let (column, row): (Int, Int) = try #require(terminal.screen.find("two"))
      terminal.type(
        String(repeating: "\u{1B}[<0;\(column + 1);\(row + 1)M\u{1B}[<0;\(column + 1);\(row + 1)m", count: 2))
      try terminal.wait { terminal.screen.rendition(of: "two")?.hasPrefix("0;7") == true }
      terminal.type("\u{03}")
      try terminal.wait { terminal.transcript.contains("]52;c;\(Data("two".utf8).base64EncodedString())".utf8) }
      terminal.type("\u{03}")
      #expect(try terminal.waitForEnd() == .signalled(SIGINT))
    }
  }
}
