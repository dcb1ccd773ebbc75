import Foundation
import Testing
import TrellisTerminal

extension RealTerminal {
  struct InteractionTests {
    private func startCounter(script: String = #"exec "$0""#) throws -> PseudoTerminal {
      let terminal: PseudoTerminal = try PseudoTerminal(script: script)
      try terminal.wait(for: "Ten more")
      return terminal
    }

    @Test(arguments: ["C", "en_US.UTF-8"])
    func textLinesUpWhateverTheLocale(_ locale: String) throws {
      let terminal: PseudoTerminal = try PseudoTerminal(script: #"exec "$0" samples"#, environment: ["LC_ALL": locale])
      try terminal.wait(for: "red")
      #expect(
        terminal.screen.lines == [
          "", "", "", "", "",
          "               abcd|",
          "               中文|",
          "               👨‍👩‍👧🇯🇵|",
          "               e\u{301}␛[m|",
          "               ──────────",
          "                red",
        ])
      #expect(terminal.screen.surprises == [])
    }

    @Test(
      arguments: [
        (["COLORTERM": "truecolor"], "0;38;2;255;255;255;48;2;255;0;0"),
        (["TERM": "xterm-256color"], "0;38;5;231;48;5;196"),
        ([:], "0;97;101"), (["NO_COLOR": "1", "COLORTERM": "truecolor"], "0"),
      ] as [([String: String], String)])
    func theEnvironmentChoosesTheColours(_ environment: [String: String], rendition: String) throws {
      let terminal: PseudoTerminal = try PseudoTerminal(script: #"exec "$0" samples"#, environment: environment)
      try terminal.wait(for: "red")
      #expect(terminal.screen.rendition(of: "red") == rendition)
      #expect(terminal.screen.rendition(of: "abcd") == "0")
    }

    @Test(arguments: [#"exec "$0""#, #"exec "$0" < /dev/null"#])
    func keysMoveTheFocusAndPressButtons(script: String) throws {
      let terminal: PseudoTerminal = try startCounter(script: script)
      for (key, focused) in [
        ("\t", "Add"), ("\t", "Reset"), ("\u{1B}[Z", "Add"), ("\u{1B}[B", "Reset"), ("\u{1B}[A", "Add"),
      ] {
        terminal.type(key)
        try terminal.wait { ["Add", "Reset"].filter { terminal.screen.rendition(of: $0) == "0;7" } == [focused] }
      }
      terminal.type("\r ")
      try terminal.wait(for: "Count 2")
      terminal.type("\t\r")
      try terminal.wait(for: "Count 0")
    }

    @Test func aButtonLooksPressedUntilTheMouseIsReleased() throws {
      let terminal: PseudoTerminal = try startCounter()
      try terminal.mouse(on: "Add", isDown: true)
      try terminal.wait { terminal.screen.rendition(of: "Add") == "0;1;4;7" }
      #expect(terminal.screen.find("Count 0") != nil)
      try terminal.mouse(on: "Add", isDown: false)
      try terminal.wait { terminal.screen.find("Count 1") != nil && terminal.screen.rendition(of: "Add") != "0;1;4;7" }
    }

    @Test func aChangeOfOneDigitWritesOneCell() throws {
      let terminal: PseudoTerminal = try startCounter()
      try terminal.click("Ten more")
      try terminal.wait(for: "Count 10")
      let start: Int = terminal.transcript.count
      try terminal.click("Ten more")
      try terminal.wait(for: "Count 20")
      #expect(String(decoding: terminal.transcript[start...], as: UTF8.self) == "\u{1B}[7;23H2")
    }

    @Test func aResizeLaysOutAgainAndKeepsState() throws {
      let terminal: PseudoTerminal = try startCounter()
      try terminal.click("Ten more")
      try terminal.wait(for: "Count 10")
      terminal.resize(to: GridSize(columns: 12, rows: 4))
      try terminal.wait(for: "Ten more")
      #expect(terminal.screen.lines == ["  Count 10", "  [ Add ]", " [ Reset ]", "  Ten more"])
    }

    @Test func tasksQueuesAndTimersRunAndRedraw() throws {
      let terminal: PseudoTerminal = try PseudoTerminal(script: #"exec "$0" work"#)
      try terminal.wait(for: "queue task timer")
      try terminal.click("waiting")
      try terminal.wait(for: "thread")
      #expect(terminal.screen.lines.suffix(2) == ["            queue task timer", "                 thread"])
    }

    @Test func anIdleAppDoesNotWake() throws {
      let terminal: PseudoTerminal = try startCounter()
      try terminal.click("Ten more")
      try terminal.wait(for: "Count 10")
      try waitForSleep(of: terminal)
      try terminal.click("Ten more")
      try terminal.wait(for: "Count 20")
    }

    @Test func anAnimationHasFewFramesHoweverMuchInputComesAndThenTheAppSleeps() throws {
      let terminal: PseudoTerminal = try PseudoTerminal(script: #"exec "$0" motion"#)
      try terminal.wait(for: "Start")
      try terminal.click("Start")
      terminal.type(String(repeating: "x", count: 200))
      for text in ["Keys 200", "At 100", "Few frames"] { try terminal.wait(for: text) }
      try waitForSleep(of: terminal)
    }

    private func waitForSleep(of terminal: PseudoTerminal) throws {
      // The last work may spoil a first look. Any periodic wake-up, up to once a second, spoils every look.
      try terminal.wait {
        let before: ProcessStatus = ProcessStatus(terminal.process)
        guard before.isAsleep else { return false }
        Thread.sleep(forTimeInterval: 1.1)
        return ProcessStatus(terminal.process).switches == before.switches
      }
    }
  }
}
