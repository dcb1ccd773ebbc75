import Foundation
import Testing

extension EndToEnd {
  struct ScreenReaderTests {
    @Test func notesCanBeUsedThroughTheAccessibilityBusAlone() throws {
      let display: Display = try Display()
      let bus: SessionBus = try SessionBus(on: display)
      try bus.start(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"], owning: "org.a11y.Bus")
      let environment: [String: String] = bus.environment.merging(["GTK_A11Y": "atspi"]) { $1 }
      let file: URL = display.home.url.appending(path: "notes.jsonl")
      let app: Child = try display.start(
        [Bundle.main.bundleURL.appending(path: "Notes").path, file.path], environment: environment)
      try display.windows(titled: "Notes", count: 1)
      // Debian's package is for Debian's Python.
      let user: Child = try display.start(["/usr/bin/python3", Home.program("use_notes.py")], environment: environment)
      #expect(try user.waitForEnd() == 0, "\(user.errors)")
      #expect(
        user.lines == [
          "apps 1", "heard object:children-changed:add list box", "heard object:state-changed:focused text",
          "heard object:text-changed:insert Tea 茶", "and milk", "word milk", "caret 14", "selected True",
          "heard object:state-changed:checked check box", "behind the sheet False", "row Tea 茶, and milk, Pinned",
        ])
      #expect(try app.waitForEnd() == 0)
      #expect(try String(contentsOf: file, encoding: .utf8).contains(#"Tea 茶\nand milk"#))
      withExtendedLifetime(bus) {}
    }
  }
}
