import Foundation
import NotesScenario
import Testing

extension RealTerminal {
  struct QuittingTests {
    enum Way: CaseIterable {
      case quit, terminate, controlC, termination, logout, lostTerminal

      var ending: PseudoTerminal.Ending {
        switch self {
        case .quit, .terminate: .exited(0)
        case .controlC: .signalled(SIGINT)
        case .termination, .logout: .signalled(SIGTERM)
        case .lostTerminal: .signalled(SIGHUP)
        }
      }
    }

    private let log: QuittingLog

    init() throws {
      log = try QuittingLog()
    }

    private func start(_ habits: String, after setup: String = "") throws -> PseudoTerminal {
      let terminal: PseudoTerminal = try PseudoTerminal(
        script: setup + #"exec "${0%/*}/QuittingFixture" "$LOG" "# + habits,
        environment: ["LOG": log.path, "HOME": log.folder.path, "XDG_CONFIG_HOME": log.folder.path])
      try terminal.wait(for: "Terminate")
      return terminal
    }

    @Test(arguments: Way.allCases)
    func everySaveIsMade(by way: Way) throws {
      let terminal: PseudoTerminal = try start("saves")
      terminal.type("\u{5}")
      try terminal.wait { log.lines.contains("edited") }
      switch way {
      case .quit: terminal.type("\u{11}")
      case .terminate: terminal.type("\u{14}")
      case .controlC: terminal.type("\u{3}")
      case .termination: kill(terminal.process, SIGTERM)
      case .lostTerminal: terminal.hangUp()
      case .logout:
        kill(terminal.process, SIGTERM)
        try terminal.wait { log.lines.contains("view background") }
        for signal: Int32 in [SIGTERM, SIGHUP, SIGINT] { kill(terminal.process, signal) }
      }
      #expect(try terminal.waitForEnd() == way.ending)
      #expect(log.lastSteps == QuittingLog.steps)
      #expect(log.saves == QuittingLog.saves)
      #expect(log.hasSavedSetting)
      #expect(terminal.screen.scrollback == "")
      if way != .lostTerminal { #expect(terminal.isRestored) }
    }

    @Test func aKeyTypedJustBeforeControlCCounts() throws {
      let terminal: PseudoTerminal = try start("")
      kill(terminal.process, SIGSTOP)
      terminal.type("\u{5}\u{3}")
      // The terminal handles input in the background.
      usleep(100_000)
      kill(terminal.process, SIGCONT)
      #expect(try terminal.waitForEnd() == .signalled(SIGINT))
      #expect(log.saves == ["by a debounced block", "by a debounced publisher", "by a debounced task"])
    }

    @Test func aSettingIsKeptBesideMegabytesOfOthers() throws {
      let file: URL = log.folder.appending(path: "QuittingFixture.plist")
      let photo: Data = Data(repeating: 7, count: 2_000_000)
      try PropertyListSerialization.data(fromPropertyList: ["photo": photo], format: .xml, options: 0).write(to: file)
      let terminal: PseudoTerminal = try start("saves")
      kill(terminal.process, SIGTERM)
      #expect(try terminal.waitForEnd() == .signalled(SIGTERM))
      #expect(log.hasSavedSetting)
      let stored: Any = try PropertyListSerialization.propertyList(from: Data(contentsOf: file), format: nil)
      #expect((stored as? [String: Any])?["photo"] as? Data == photo)
    }

    @Test func aLoopThatIsSavingIsLetFinish() throws {
      let terminal: PseudoTerminal = try start("batches")
      kill(terminal.process, SIGTERM)
      #expect(try terminal.waitForEnd() == .signalled(SIGTERM))
      #expect(log.lines.contains("batch 12 is done"))
    }

    /// Reaching the limit is always reported, so silence shows that it was not reached.
    @Test(arguments: ["", "loops"])
    func anAppWithNothingToFinishDoesNotReachTheLimit(habits: String) throws {
      let terminal: PseudoTerminal = try start(habits)
      kill(terminal.process, SIGHUP)
      #expect(try terminal.waitForEnd() == .signalled(SIGHUP))
      #expect(log.lastSteps == QuittingLog.steps)
      #expect(terminal.screen.scrollback == "")
    }

    @Test(arguments: [("toils", "a thread is still working"), ("hangs", "the main thread is still busy")])
    func theLimitEndsAnAppThatNeverFinishes(habit: String, reason: String) throws {
      let terminal: PseudoTerminal = try start(habit)
      terminal.type("\u{11}")
      #expect(try terminal.waitForEnd() == .exited(0))
      #expect(terminal.isRestored)
      #expect(terminal.screen.scrollback.contains("after its 5 seconds for quitting, but \(reason)."))
      #expect(log.lines.contains("gone") == (habit == "toils"))
    }

    @Test func aBackgroundTaskIsWaitedForAndThenExpires() throws {
      let terminal: PseudoTerminal = try start("lingers")
      kill(terminal.process, SIGTERM)
      #expect(try terminal.waitForEnd() == .signalled(SIGTERM))
      #expect(terminal.screen.scrollback.contains("the background task \"upload\" has not ended"))
      #expect(log.lines.last == "expired")
    }

    @Test func aSecondControlCEndsTheAppAtOnce() throws {
      let terminal: PseudoTerminal = try start("hangs")
      terminal.type("\u{3}")
      try terminal.wait { log.lines.contains("view background") }
      terminal.type("\u{3}")
      #expect(try terminal.waitForEnd() == .signalled(SIGINT))
      #expect(terminal.isRestored)
      #expect(!terminal.screen.scrollback.contains("seconds for quitting"))
    }

    @Test func aSignalThatWasIgnoredAtLaunchStaysIgnored() throws {
      let terminal: PseudoTerminal = try start("", after: "trap '' HUP; ")
      kill(terminal.process, SIGHUP)
      terminal.type("\u{5}")
      try terminal.wait { log.lines.contains("saved by a debounced task") }
      #expect(!log.lines.contains("resigning"))
      kill(terminal.process, SIGTERM)
      #expect(try terminal.waitForEnd() == .signalled(SIGTERM))
    }

    @Test(arguments: [SIGINT, SIGTERM, SIGHUP])
    func notesKeepsItsLastEdit(through signal: Int32) throws {
      let terminal: PseudoTerminal = try PseudoTerminal(
        script: #"exec "${0%/*}/Notes" "$LOG""#,
        environment: ["LOG": log.path, "HOME": log.folder.path, "XDG_CONFIG_HOME": log.folder.path])
      terminal.resize(to: .init(columns: 100, rows: 30))
      try terminal.wait(for: "No Note Selected")
      terminal.type("\u{E}Sow beans")
      try terminal.wait(for: "Sow beans")
      kill(terminal.process, signal)
      #expect(try terminal.waitForEnd() == .signalled(signal))
      #expect(log.lines.last?.contains("Sow beans") == true)
    }
  }
}
