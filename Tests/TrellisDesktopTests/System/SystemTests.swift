import Foundation
import Testing

extension EndToEnd {
  struct SystemTests {
    private static let (light, dark): (UInt32, UInt32) = (0xFFFFFF, 0x1E1E1E)
    private let display: Display

    init() throws {
      display = try Display()
    }

    @Test func theClipboardGoesBothWays() throws {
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

    @Test func theSchemeFollowsThePortal() throws {
      let program: String = try display.home.compile("portal", with: "gio-2.0")
      // A bus that starts no services.
      let configuration: String = """
        <busconfig><listen>unix:dir=\(display.home.url.path)</listen>
        <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
        </busconfig>
        """
      let bus: Child = try Child([
        "dbus-daemon", "--print-address", "--config-file", display.home.write(configuration, to: "bus.conf"),
      ])
      let environment: [String: String] = ["DBUS_SESSION_BUS_ADDRESS": try bus.firstLine()]
      let portal: Child = try Child([program], environment: environment)
      try portal.expect("ready")

      let (app, _): (Child, String) = try display.launch(environment: environment)
      try display.expect(Self.dark, at: 200, 200)
      for (digit, color) in [("2", Self.light), ("1", Self.dark), ("0", Self.light)] {
        portal.input.fileHandleForWriting.write(Data(digit.utf8))
        try display.expect(color, at: 200, 200)
      }
      withExtendedLifetime((bus, app)) {}
    }
  }
}
