import Testing

extension EndToEnd {
  struct TextInputTests {
    @Test(.onlyOnX11) func deadKeysClicksAndTheClipboardReachAField() throws {
      let display: Display = try Display()
      // Without dead keys in the layout, xdotool would map one for a moment, which a busy app misses.
      try display.start(["setxkbmap", "us", "-variant", "intl"]).waitForEnd()
      let (app, _): (Child, String) = try display.launch("fields")
      try display.click(200, 10)
      try display.xdotool("key", "--delay", "30", "c", "a", "f", "dead_acute", "e", "x", "Menu", "space", "b", "a", "r")
      try app.expect("text café bar")
      // The accent alone was never in the text, and a handler kept its own keys.
      #expect(app.lines.filter { $0.hasPrefix("text") }.prefix(4) == ["text c", "text ca", "text caf", "text café"])
      #expect(app.lines.filter { $0.hasPrefix("key") } == ["key x", "key menu"])

      try display.xdotool("mousemove", "15", "10", "click", "--repeat", "2", "--delay", "20", "1", "key", "ctrl+c", "z")
      try app.expect("text z bar")
      try display.xdotool("keydown", "shift", "mousemove", "300", "10", "click", "1", "keyup", "shift", "key", "ctrl+v")
      try app.expect("text zcafé")
      try display.xdotool("key", "--delay", "30", "Tab", "dead_diaeresis", "u")
      try app.expect("secret ü")
      try display.xdotool("mousemove", "100", "150", "click", "3")
      try app.expect("context menu")
    }
  }
}
