import Foundation
import Testing

/// The tests that run the fixture. They block a thread while they wait, so they take turns.
@Suite(.serialized)
enum RealTerminal {}

extension RealTerminal {
  struct RestorationTests {
    /// Starts the fixture's menu of ways out. It prints "started" with no newline.
    private func start(script: String = #"exec "$0" endings"#, environment: [String: String] = [:]) throws
      -> PseudoTerminal
    {
      let terminal: PseudoTerminal = try PseudoTerminal(script: script, environment: environment)
      try terminal.wait(for: "exit")
      #expect(terminal.screen.modes == [1049, 1002, 1003, 1006, 2004])
      #expect(terminal.screen.scrollback == "")
      return terminal
    }

    @Test(
      arguments: [
        ("exit", .exited(3)), ("quit off main", .exited(4)), ("abort", .signalled(SIGABRT)),
        ("segfault", .signalled(SIGSEGV)), ("overflow", .signalled(SIGSEGV)),
      ] as [(String, PseudoTerminal.Ending)])
    func theAppEndsItself(by choice: String, ending: PseudoTerminal.Ending) throws {
      let terminal: PseudoTerminal = try start()
      try terminal.click(choice)
      #expect(try terminal.waitForEnd() == ending)
      #expect(terminal.isRestored)
      #expect(terminal.screen.scrollback == "started")
    }

    @Test(arguments: [SIGINT, SIGTERM, SIGHUP, SIGQUIT])
    func aSignalEndsTheApp(_ signal: Int32) throws {
      let terminal: PseudoTerminal = try start()
      kill(terminal.process, signal)
      #expect(try terminal.waitForEnd() == .signalled(signal))
      #expect(terminal.isRestored)
      #expect(terminal.screen.scrollback == "started")
    }

    @Test(arguments: [("\u{3}", SIGINT), ("\u{1C}", SIGQUIT)])
    func aKeyEndsEvenAStuckApp(_ key: String, signal: Int32) throws {
      let terminal: PseudoTerminal = try start()
      try terminal.click("hang")
      try terminal.wait { ProcessStatus(terminal.process).name == "hanging" }
      terminal.type(key)
      #expect(try terminal.waitForEnd() == .signalled(signal))
      #expect(terminal.isRestored)
    }

    @Test(arguments: ["fatal error", "trap off main"])
    func aFatalErrorShowsItsMessage(_ choice: String) throws {
      let terminal: PseudoTerminal = try start()
      try terminal.click(choice)
      #expect([.signalled(SIGILL), .signalled(SIGTRAP)].contains(try terminal.waitForEnd()))
      #expect(terminal.isRestored)
      #expect(terminal.screen.scrollback.hasPrefix("started"))
      #expect(terminal.screen.scrollback.contains("Fatal error: on purpose"))
    }

    @Test(arguments: [("fatal error", "Fatal error: on purpose"), ("segfault", "Bad pointer dereference")])
    func theRuntimesBacktraceFollowsOnTheNormalScreen(_ choice: String, reason: String) throws {
      let terminal: PseudoTerminal = try start(environment: [
        "SWIFT_BACKTRACE": "enable=yes,interactive=no,color=no,symbolicate=off"
      ])
      try terminal.click(choice)
      #expect([.signalled(SIGILL), .signalled(SIGTRAP), .signalled(SIGSEGV)].contains(try terminal.waitForEnd()))
      #expect(terminal.isRestored)
      #expect(terminal.screen.scrollback.hasPrefix("started"))
      #expect(terminal.screen.scrollback.contains(reason))
      #expect(terminal.screen.scrollback.contains("crashed:"))
    }

    @Test(arguments: [("kill", SIGKILL), ("recurse off main", SIGSEGV)])
    func aDeathWithNoHandlerIsTidiedUpAfterwards(_ choice: String, signal: Int32) throws {
      let terminal: PseudoTerminal = try start()
      try terminal.click(choice)
      #expect(try terminal.waitForEnd() == .signalled(signal))
      try terminal.wait { terminal.screen.scrollback == "started" }
      #expect(terminal.isRestored)
    }

    @Test(arguments: [#"exec "$0" endings"#, #"trap '' HUP; exec "$0" endings"#])
    func losingTheTerminalEndsTheApp(script: String) throws {
      let terminal: PseudoTerminal = try start(script: script)
      terminal.hangUp()
      #expect(try terminal.waitForEnd() == .signalled(SIGHUP))
    }

    @Test func suspendingRestoresAndResumingRepaintsAtTheNewSize() throws {
      // With job control on, the shell goes to its next command when the app stops.
      let terminal: PseudoTerminal = try start(
        script: #"set -m; "$0" endings; echo one; read _; fg; echo two; read _; fg"#)
      for (mark, columns) in [("one", 40), ("two", 60)] {
        let column: Int = try #require(terminal.screen.find("exit")).column
        if mark == "one" { terminal.type("\u{1A}") } else { kill(terminal.foregroundProcess, SIGTSTP) }
        try terminal.wait { terminal.screen.scrollback.hasSuffix(mark + "\n") }
        #expect(terminal.isRestored)
        terminal.resize(to: .init(columns: columns, rows: 16))
        terminal.type("\n")
        try terminal.wait { terminal.screen.find("exit")?.column == column + (columns - 40) / 2 }
        #expect(terminal.screen.modes == [1049, 1002, 1003, 1006, 2004])
      }
      try terminal.click("exit")
      #expect(try terminal.waitForEnd() == .exited(3))
      #expect(terminal.isRestored)
    }

    @Test func aSuspendedAppCanBeTerminated() throws {
      let terminal: PseudoTerminal = try start(script: #"set -m; "$0" endings; echo stopped; read _"#)
      let app: pid_t = terminal.foregroundProcess
      terminal.type("\u{1A}")
      try terminal.wait { terminal.screen.scrollback.hasSuffix("stopped\n") }
      kill(app, SIGTERM)
      kill(app, SIGCONT)
      try terminal.wait { terminal.screen.scrollback.hasSuffix("started") }
      #expect(terminal.isRestored)
    }

    @Test func suspendingWithNoShellToReturnToCarriesOn() throws {
      let terminal: PseudoTerminal = try start()
      terminal.type("\u{1A}")
      try terminal.wait { terminal.transcript.ranges(of: Array("?1049h".utf8)).count == 2 }
      try terminal.click("exit")
      #expect(try terminal.waitForEnd() == .exited(3))
      #expect(terminal.isRestored)
    }
  }
}
