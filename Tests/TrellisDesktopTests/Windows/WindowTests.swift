import Foundation
import Testing

extension EndToEnd {
  struct WindowTests {
    private let display: Display

    init() throws {
      display = try Display()
    }

    @Test func aWindowOpensAtItsDefaultSizeAndFollowsResizing() throws {
      let (app, window): (Child, String) = try display.launch()
      try display.expect(window, toMeasure: "400x300")
      try display.expect(0x0000FF, at: 99, 99)
      try display.expect(0xFFFFFF, at: 100, 99)
      try display.expect(0xFF0000, at: 380, 280)

      try display.xdotool("windowsize", window, "700", "500")
      try display.expect(0xFF0000, at: 699, 499)
      try display.expect(0xFFFFFF, at: 380, 280)
      try display.xdotool("windowsize", window, "200", "150")
      try display.expect(0xFF0000, at: 180, 130)
      // A command to sway, unlike a drag, overrides a window's least size.
      if !Display.isWayland {
        try display.xdotool("windowsize", window, "50", "50")
        try display.expect(window, toMeasure: "200x150")
      }
      #expect(app.errors == "")
    }

    @Test(.onlyOnX11) func onlyDamageReachesTheDisplay() throws {
      let (app, _): (Child, String) = try display.launch()
      try display.click(50, 50)
      try display.expect(0x00FF00, at: 10, 10)
      try display.smudge(10, 10)
      try display.smudge(300, 200)
      try display.click(50, 50)
      try display.expect(0x0000FF, at: 10, 10)
      try display.expect(0x808080, at: 300, 200)
      #expect(app.errors == "")
    }

    private func startCompositor() throws -> Child {
      let compositor: Child = try display.start([display.home.compile("compositor", with: "x11")])
      try compositor.expect("ready")
      return compositor
    }

    @Test(.onlyOnX11, arguments: ["0", "1"])
    func whatTheServerHasLostIsSentAgain(titleBar: String) throws {
      let compositor: Child = try startCompositor()
      defer { withExtendedLifetime(compositor) {} }
      let (app, window): (Child, String) = try display.launch(environment: ["GTK_CSD": titleBar])
      try display.click(50, 80)
      try display.expect(0x00FF00, at: 50, 80)
      try display.xdotool("windowunmap", window)
      try display.expect(0x000000, at: 50, 80)
      try display.xdotool("windowmap", window)
      try display.expect(0x00FF00, at: 50, 80)
      #expect(app.errors == "")
    }

    @Test(.onlyOnX11) func aWindowThatDrawsItsOwnFrameStillSendsOnlyDamage() throws {
      let compositor: Child = try startCompositor()
      defer { withExtendedLifetime(compositor) {} }
      let (app, window): (Child, String) = try display.launch(environment: ["GTK_CSD": "1"])
      try display.expect(0x0000FF, at: 50, 120)
      // GTK draws the frame a few times of its own accord, as the window becomes active.
      try wait(for: "frames that leave the rest alone") {
        try display.smudge(300, 250)
        for color: UInt32 in [0x00FF00, 0x0000FF] {
          try display.click(50, 120)
          try display.expect(color, at: 50, 120)
        }
        return try display.pixel(300, 250) == 0x808080
      }
      try display.xdotool("windowsize", window, "700", "500")
      try display.expect(0xFF0000, at: 675, 473)
      try display.expect(0x0000FF, at: 50, 120)
      #expect(app.errors == "")
    }

    @Test func paintingInSoftwareLoadsNoOpenGL() throws {
      let (app, _): (Child, String) = try display.launch(environment: ["GSK_RENDERER": "cairo"])
      let bytes: Data? = try FileHandle(forReadingAtPath: "/proc/\(app.process.processIdentifier)/maps")?.readToEnd()
      let libraries: String = String(decoding: bytes ?? Data(), as: UTF8.self)
      #expect(libraries.contains("libgtk-4"))
      #expect(!libraries.contains("libGL"))
      #expect(!libraries.contains("libEGL"))
    }

    @Test(.onlyOnX11) func aDenseScreenGetsMorePixelsAndTheSamePoints() throws {
      let (app, window): (Child, String) = try display.launch(environment: ["GDK_SCALE": "2"])
      try app.expect("scale 2.0")
      try display.expect(window, toMeasure: "800x600")
      try display.expect(0x0000FF, at: 199, 199)
      try display.expect(0xFFFFFF, at: 200, 199)
      try display.click(190, 190)
      try display.expect(0x00FF00, at: 199, 199)
    }

    @Test func windowsShareTheAppsState() throws {
      let (app, first): (Child, String) = try display.launch()
      try display.click(50, 50)
      try display.xdotool("key", "p", "key", "p")
      let panel: String = try display.windows(titled: "Panel", count: 1)[0]
      try display.expect(panel, toMeasure: "150x100")
      try display.xdotool("windowmove", panel, "500", "0")
      try display.expect(0x00FF00, at: 550, 50)

      try display.click(550, 50)
      try display.expect(0x0000FF, at: 50, 50)
      try display.expect(0x0000FF, at: 550, 50)
      try display.xdotool("windowfocus", first, "key", "d", "key", "n")
      try app.expect("panel gone")
      let second: String = try #require(try display.windows(titled: "Main 2", count: 2).first { $0 != first })

      // The state outlives the window that first showed it, and the app ends with its last window.
      try display.xdotool("windowfocus", first, "key", "q")
      try display.windows(titled: "Main 2", count: 1)
      try display.click(50, 50)
      try app.expect("total 3")
      try display.xdotool("windowfocus", second, "key", "q")
      #expect(try app.waitForEnd() == 0)
      #expect(
        app.lines.filter { $0.hasPrefix("total") || $0 == "panel" }.sorted() == [
          "panel", "total 1", "total 2", "total 3",
        ])
      #expect(app.lines.suffix(3).sorted() == ["app background", "gone", "window background"])
      #expect(app.errors == "")
    }

    @Test func thePhaseFollowsTheKeyboard() throws {
      let (app, _): (Child, String) = try display.launch()
      try display.xdotool("key", "p")
      try display.xdotool("mousemove", "900", "700", "windowfocus", display.windows(titled: "Panel", count: 1)[0])
      try app.expect("window inactive")
      try wait(for: "the app to be active: \(app.lines)") { app.lines.last { $0.hasPrefix("app") } == "app active" }
    }

    @Test(.onlyOnX11) func aHiddenWindowIsInTheBackgroundAndStillUpdates() throws {
      let (app, window): (Child, String) = try display.launch("frames")
      try display.xdotool("windowminimize", window)
      try app.expect("app background")
      let count: Int = app.lines.count
      try wait(for: "updates with no frame clock") { app.lines.count > count + 2 }
    }

    @Test func closingTheLastWindowEndsTheApp() throws {
      let (app, window): (Child, String) = try display.launch()
      try display.close(window)
      #expect(try app.waitForEnd() == 0)
      #expect(app.lines.last == "gone" && app.errors == "")
    }

    @Test func tasksQueuesAndTimersRunWithNoInput() throws {
      let app: Child = try display.start([Home.fixture, "work"])
      try display.expect(0x00FF00, at: 10, 10)
      #expect(app.errors == "")
    }

    @Test func anIdleAppSleeps() throws {
      let (app, _): (Child, String) = try display.launch()
      try display.click(50, 50)
      try display.expect(0x00FF00, at: 10, 10)
      func switches() throws -> [Substring] {
        let folder: String = "/proc/\(app.process.processIdentifier)/task"
        return try FileManager.default.contentsOfDirectory(atPath: folder).sorted().flatMap { thread in
          let status: Data = (try? FileHandle(forReadingAtPath: "\(folder)/\(thread)/status")?.readToEnd()) ?? Data()
          return String(decoding: status, as: UTF8.self).split(separator: "\n").filter { $0.contains("ctxt_switches") }
        }
      }
      try wait(for: "two seconds in which no thread wakes") {
        let before: [Substring] = try switches()
        sleep(2)
        return try !before.isEmpty && switches() == before
      }
    }
  }
}
