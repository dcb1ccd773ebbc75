import Foundation
import Testing

extension EndToEnd {
  struct SystemTests {
    private static let (light, dark): (UInt32, UInt32) = (0xFFFFFF, 0x1E1E1E)
    private let display: Display

    init() throws {
      display = try Display()
    }

    @Test(.onlyOnX11) func theClipboardGoesBothWays() throws {
      let (app, _): (Child, String) = try display.launch()
      try display.xdotool("key", "v")
      try app.expect("pasted nothing")
      try display.xdotool("key", "c")
      try app.expect(#"key "c" modifiers 0 phase 4"#)
      #expect(try display.start(["xclip", "-selection", "clipboard", "-out"]).firstLine() == "café 茶")

      let owner: Child = try display.start([
        "xclip", "-selection", "clipboard", "-quiet", display.home.write("naïve", to: "text"),
      ])
      try wait(for: "the other app's text among \(app.lines)") {
        try display.xdotool("key", "v")
        return app.lines.contains("pasted naïve")
      }
      withExtendedLifetime(owner) {}
    }

    @Test func aURLWithNoAppIsRefused() throws {
      let (app, _): (Child, String) = try display.launch()
      try display.xdotool("key", "u")
      try app.expect("opened false")
      #expect(app.errors.contains("The URL trellis-test:a;b$(c)&'d' was not opened"))
    }

    @Test func aURLReachesItsAppAsOneArgument() throws {
      let script: String = try display.home.write("#!/bin/sh\necho \"got $# $1\"\n", to: "opener")
      try display.home.write(
        "[Desktop Entry]\nType=Application\nName=Test\nExec=\(script) %u\nMimeType=x-scheme-handler/trellis-test\n",
        to: ".local/share/applications/test.desktop")
      try display.home.write(
        "[Default Applications]\nx-scheme-handler/trellis-test=test.desktop\n", to: ".config/mimeapps.list")
      let (app, _): (Child, String) = try display.launch()
      try display.xdotool("key", "u")
      try app.expect("opened true")
      try app.expect("got 1 trellis-test:a;b$(c)&'d'")
    }

    @Test(arguments: [("board", "Adwaita:dark"), ("dark", "Adwaita")])
    func aDarkThemeOrAPreferenceDarkensTheWindow(scene: String, theme: String) throws {
      let (app, _): (Child, String) = try display.launch(scene, environment: ["GTK_THEME": theme])
      try display.expect(Self.dark, at: 200, 200)
      #expect(app.errors == "")
    }

    private func startSettings(on bus: SessionBus) throws -> Child {
      try bus.start([display.home.compile("portal", with: "gio-2.0")], owning: "org.freedesktop.portal.Desktop")
    }

    @Test func theSchemeFollowsThePortal() throws {
      let bus: SessionBus = try SessionBus(on: display)
      let portal: Child = try startSettings(on: bus)
      let (app, _): (Child, String) = try display.launch(environment: bus.environment)
      try display.expect(Self.dark, at: 200, 200)
      for (digit, color) in [("2", Self.light), ("1", Self.dark), ("0", Self.light)] {
        portal.input.fileHandleForWriting.write(Data(digit.utf8))
        try display.expect(color, at: 200, 200)
      }
      withExtendedLifetime((bus, app)) {}
    }

    @Test func soDoTheAccentTheContrastMotionAndText() throws {
      let bus: SessionBus = try SessionBus(on: display)
      let portal: Child = try startSettings(on: bus)
      let (app, _): (Child, String) = try display.launch("desk", environment: bus.environment)
      try app.expect("settings false standard 100.0")
      portal.input.fileHandleForWriting.write(Data("a".utf8))
      try app.expect("settings true increased 125.0")
      try display.expect(0xFF0000, at: 200, 75)
      withExtendedLifetime(bus) {}
    }

    private func chooseFile(in app: Child) throws {
      let file: String = try display.home.write("a secret plan", to: "Plan #1.TXT")
      try display.xdotool("key", "ctrl+o")
      try display.xdotool("windowfocus", "--sync", display.windows(titled: "Open", count: 1)[0])
      // The dialog ignores keys until it has listed its folder, and Return until it has looked the name up.
      try wait(for: "the file among \(app.lines)\n\(app.errors)") {
        try display.xdotool("key", "Home", "slash", "ctrl+a", "type", file)
        // Its completion may have left some letters after the caret.
        try display.xdotool("sleep", "0.5", "key", "shift+End", "Delete", "sleep", "1", "key", "Return", "sleep", "1")
        return app.lines.contains("imported a secret plan")
      }
    }

    @Test func anOpenPanelWaitsForTheFile() throws {
      let (app, _): (Child, String) = try display.launch("mac")
      try chooseFile(in: app)
    }

    @Test func anAlertWaitsForItsButton() throws {
      let (app, window): (Child, String) = try display.launch("mac")
      for (key, answer) in [("Return", "answered 1000"), ("Escape", "answered 1001")] {
        try display.xdotool("windowfocus", "--sync", window, "key", "ctrl+a")
        try display.xdotool("windowfocus", "--sync", display.windows(titled: "DesktopFixture", count: 1)[0], "key", key)
        try app.expect(answer)
        _ = try display.windows(titled: "DesktopFixture", count: 0)
      }
      #expect(app.errors == "")
    }

    @Test func aDelegateOpensItsOwnWindowAndDecidesOnQuitting() throws {
      let (app, window): (Child, String) = try display.launch("mac")
      try app.expect(#"launched with ["Main 0"]"#)
      try display.xdotool("key", "ctrl+t")
      let tools: String = try display.windows(titled: "Tools", count: 1)[0]
      try display.expect(tools, toMeasure: "220x130")
      try display.xdotool("windowfocus", "--sync", tools, "key", "ctrl+d")
      try app.expect("closed true")
      _ = try display.windows(titled: "Panel", count: 1)
      try display.xdotool("windowfocus", "--sync", window, "key", "ctrl+g", "ctrl+q")
      try app.expect("refused")
      try display.xdotool("key", "ctrl+q")
      #expect(try app.waitForEnd() == 0)
      #expect(app.lines.contains("terminating"))
    }

    @Test func aFileIsChosenThroughARealPortal() throws {
      let bus: SessionBus = try SessionBus(on: display)
      let backend: Child = try bus.start(
        ["/usr/libexec/xdg-desktop-portal-gtk", "--verbose"], owning: "org.freedesktop.impl.portal.desktop.gtk",
        environment: ["NO_AT_BRIDGE": "1"])
      try bus.start(
        ["/usr/libexec/xdg-desktop-portal"], owning: "org.freedesktop.portal.Desktop",
        environment: ["XDG_CURRENT_DESKTOP": "GNOME"])
      let (app, _): (Child, String) = try display.launch("desk", environment: bus.environment)
      try chooseFile(in: app)
      // Only the dialog's own process writes the list of recent files, and only the portal's adds its name.
      let recent: URL = display.home.url.appending(path: ".local/share/recently-used.xbel")
      try wait(for: "the portal's record\n\(backend.errors)") {
        (try? String(contentsOf: recent, encoding: .utf8))?.contains("xdg-desktop-portal-gtk") == true
      }
      withExtendedLifetime(bus) {}
    }

    @Test func withNoPortalGTKAsksForTheFile() throws {
      try chooseFile(in: display.launch("desk").app)
    }

    @Test func aSecondLaunchHandsItsURLToTheFirst() throws {
      let bus: SessionBus = try SessionBus(on: display)
      var environment: [String: String] = bus.environment
      environment["LD_PRELOAD"] = try display.home.compile("identity", with: "x11", flags: "-shared")
      let (app, _): (Child, String) = try display.launch("desk", environment: environment)
      let second: Child = try display.start([Home.fixture, "trellis-test://later"], environment: environment)
      #expect(try second.waitForEnd() == 0 && second.lines.isEmpty)
      try app.expect("url trellis-test://later")

      // One that brings an option runs by itself.
      try display.start([Home.fixture, "desk", "--fast"], environment: environment).expect("count 0")
      // One with other data is another app.
      environment["XDG_DATA_HOME"] = display.home.url.path
      try display.start([Home.fixture, "trellis-test://later"], environment: environment).expect(
        "url trellis-test://later")
      #expect(app.lines.count { $0.hasPrefix("url") } == 1)
      withExtendedLifetime(bus) {}
    }
  }
}
