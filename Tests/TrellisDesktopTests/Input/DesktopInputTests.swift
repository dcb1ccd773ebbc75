import Foundation
import Testing

extension EndToEnd {
  struct DesktopInputTests {
    private static let magenta: UInt32 = 0xFF00FF
    private let display: Display

    init() throws {
      display = try Display()
    }

    @Test func aMenuReachesOutsideItsWindow() throws {
      let (app, _): (Child, String) = try display.launch("desk")
      try display.xdotool("mousemove", "390", "290", "click", "3")
      try display.expect(Self.magenta, at: 480, 330)
      try display.click(480, 330)
      try app.expect("chose")
      try wait(for: "the menu to go") { try display.pixel(480, 330) != Self.magenta }
      #expect(app.errors == "")
    }

    @Test func aMenuStaysOnTheScreenAndThePointerFindsItThere() throws {
      let (app, window): (Child, String) = try display.launch("desk")
      try display.move(window, to: 600, 500)
      try display.xdotool("mousemove", "990", "790", "click", "3")
      try display.expect(Self.magenta, at: 900, 750)
      try display.click(900, 750)
      try app.expect("chose")
    }

    @Test func theMiddleButtonPastesTheSelection() throws {
      let (app, _): (Child, String) = try display.launch("desk")
      try display.click(200, 25)
      try display.xdotool("key", "a", "b", "ctrl+a", "End")
      try app.expect("text ab")
      try display.xdotool("click", "2")
      try app.expect("text abab")
    }

    @Test func aDragGoesFromOneAppToAnother() throws {
      let (target, window): (Child, String) = try display.launch("desk")
      try display.move(window, to: 500, 0)
      let source: Child = try display.start([Home.fixture, "desk"])
      try display.windows(titled: "Main 0", count: 2)
      try source.expect("app active")
      try wait(for: "the source to be drawn") { try display.pixel(200, 125) == display.pixel(700, 125) }
      try display.xdotool("mousemove", "200", "125", "mousedown", "1")
      for x: Int in stride(from: 250, through: 750, by: 50) {
        try display.xdotool("mousemove", "\(x)", x < 450 ? "125" : "75", "sleep", "0.15")
      }
      try display.xdotool("mouseup", "1")
      try target.expect(#"dropped ["tea"]"#)
      #expect(!source.lines.contains { $0.hasPrefix("dropped") })
      #expect(source.errors + target.errors == "")
    }

    /// 45 is the key of an American K, and 10 that of its 1.
    @Test(.onlyOnX11, arguments: [("ru", "45", "count 1"), ("gr", "45", "count 1"), ("fr", "10", "count 10")])
    func shortcutsWorkOnOtherLayouts(layout: String, code: String, result: String) throws {
      let (app, _): (Child, String) = try display.launch("desk")
      try display.xdotool("key", "Shift_L")
      try display.start(["setxkbmap", layout]).waitForEnd()
      try display.xdotool("sleep", "0.3", "keydown", "37", "key", code, "keyup", "37")
      try app.expect(result)
    }

    @Test func windowsComeBackEachWithItsOwnSizeAndStorage() throws {
      let (app, first): (Child, String) = try display.launch("desk")
      try display.resize(first, to: 500, 350)
      try display.xdotool("key", "ctrl+k", "ctrl+n")
      let second: String = try #require(try display.windows(titled: "Main 0", count: 2).first { $0 != first })
      try display.xdotool("windowfocus", "--sync", second, "key", "ctrl+1")
      try app.expect("count 10")
      try display.xdotool("key", "ctrl+q")
      #expect(try app.waitForEnd() == 0)

      let again: Child = try display.start([Home.fixture, "desk"])
      try again.expect("count 10")
      #expect(again.lines.filter { $0.hasPrefix("count") } == ["count 1", "count 10"])
      let windows: [String] = try display.windows(titled: "Main 0", count: 2).sorted { Int($0) ?? 0 < Int($1) ?? 0 }
      var sizes: [String] = []
      try wait(for: "both sizes, not \(sizes)") {
        sizes = try windows.flatMap(display.geometry).filter { $0.contains("Geometry") }
        // Sway numbers windows as they first draw, and not as they are made.
        return (Display.isWayland ? sizes.sorted(by: >) : sizes) == ["  Geometry: 500x350", "  Geometry: 400x300"]
      }
    }
  }
}

extension Display {
  /// A window that has only just opened may be given its first size again.
  fileprivate func resize(_ window: String, to width: Int, _ height: Int) throws {
    try wait(for: "the window to change its size") {
      try xdotool("windowsize", window, "\(width)", "\(height)", "sleep", "0.3")
      return try geometry(of: window).contains("  Geometry: \(width)x\(height)")
    }
  }

  /// Moves a window of the desk, and waits for its blue stripe. One that has only just opened may be put back.
  fileprivate func move(_ window: String, to x: Int, _ y: Int) throws {
    try wait(for: "the window to move") {
      try xdotool("windowmove", window, "\(x)", "\(y)", "sleep", "0.2")
      return try pixel(x + 200, y + 75) == 0x007AFF
    }
  }
}
