import Foundation
import NotesScenario
import Testing

extension EndToEnd {
  struct QuittingTests {
    enum Way: CaseIterable {
      case closingTheWindow, quit, interrupt, termination, hangUp, lostDisplay

      var signal: Int32? {
        switch self {
        case .closingTheWindow, .quit: nil
        case .interrupt: SIGINT
        case .termination: SIGTERM
        case .hangUp, .lostDisplay: SIGHUP
        }
      }
    }

    private let display: Display
    private let log: QuittingLog

    init() throws {
      display = try Display()
      log = try QuittingLog()
    }

    private func start(_ habit: String) throws -> (app: Child, window: String) {
      let app: Child = try display.start(
        [Bundle.main.bundleURL.appending(path: "QuittingFixture").path, log.path, habit],
        environment: ["XDG_CONFIG_HOME": log.folder.path])
      return (app, try display.windows(titled: "Quitting", count: 1)[0])
    }

    @Test(arguments: Way.allCases)
    func everySaveIsMade(by way: Way) throws {
      let (app, window): (Child, String) = try start("saves")
      try display.xdotool("windowfocus", "--sync", window, "key", "ctrl+e")
      try wait(for: "an edit") { log.lines.contains("edited") }
      switch way {
      case .closingTheWindow: try display.close(window)
      case .quit: try display.xdotool("key", "ctrl+q")
      case .lostDisplay: display.end()
      default: kill(app.process.processIdentifier, try #require(way.signal))
      }
      #expect(try app.waitForEnd() == way.signal ?? 0)
      #expect(app.process.terminationReason == (way.signal == nil ? .exit : .uncaughtSignal))
      #expect(log.lastSteps == QuittingLog.steps)
      #expect(log.saves == QuittingLog.saves)
      #expect(log.hasSavedSetting)
      #expect(app.errors == "")
    }

    @Test(.onlyOnX11) func aWindowWithoutTheKeyboardStillBecomesInactive() throws {
      let (app, window): (Child, String) = try start("none")
      try display.xdotool("mousemove", "990", "790", "windowfocus", "--sync", window)
      try wait(for: "the keyboard") { log.lines.last == "view active" }
      let other: Child = try display.launch().app
      defer { withExtendedLifetime(other) {} }
      try wait(for: "the keyboard to leave") { log.lines.last == "view inactive" }
      let earlier: Int = log.lines.count
      kill(app.process.processIdentifier, SIGTERM)
      try app.waitForEnd()
      #expect(log.lines.dropFirst(earlier).filter(QuittingLog.steps.contains) == QuittingLog.steps)
    }

    @Test func aSecondWindowHasItsOwnSceneStorageAndItsOwnWayOut() throws {
      let (app, first): (Child, String) = try start("none")
      try display.xdotool("windowfocus", "--sync", first, "key", "ctrl+e", "key", "ctrl+n")
      let second: String = try #require(try display.windows(titled: "Quitting", count: 2).first { $0 != first })
      try display.close(second)
      try wait(for: "the window to close") { log.lines.contains("gone") }
      #expect(log.lines.filter { $0.hasPrefix("ready") } == ["ready with 0 edits", "ready with 0 edits"])
      #expect(log.lines.prefix { $0 != "gone" }.suffix(2) == ["view inactive", "view background"])
      #expect(app.process.isRunning)
    }

    /// Reaching the limit is always reported, so silence shows that it was not reached.
    @Test func endlessWorkIsNotWaitedFor() throws {
      let (app, _): (Child, String) = try start("loops")
      kill(app.process.processIdentifier, SIGTERM)
      #expect(try app.waitForEnd() == SIGTERM)
      #expect(log.lastSteps == QuittingLog.steps)
      #expect(app.errors == "")
    }
  }
}
