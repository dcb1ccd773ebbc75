import Testing

extension EndToEnd {
  struct InputTests {
    private let display: Display

    init() throws {
      display = try Display()
    }

    @Test func thePointerHoversAndClicks() throws {
      let (app, _): (Child, String) = try display.launch()
      try display.click(50, 50)
      try display.expect(0x00FF00, at: 10, 10)
      try display.windows(titled: "Main 1", count: 1)
      // A release outside the window is no click.
      try display.xdotool("mousedown", "1", "mousemove", "600", "600", "mouseup", "1")
      try app.expect("hover false")
      try display.xdotool("mousemove", "50", "50", "click", "3", "click", "--repeat", "2", "--delay", "20", "1")
      try app.expect("hover true", count: 2)
      try display.click(30, 118)
      try display.windows(titled: "Main 13", count: 1)
    }

    @Test func keysReachHandlersAndThenTheFocus() throws {
      let (app, _): (Child, String) = try display.launch()
      try display.xdotool("key", "Tab", "Return", "space", "ctrl+x", "A", "Left", "F5")
      try app.expect("key \"\u{F708}\" modifiers 0 phase 4")
      #expect(
        app.lines.filter { $0.hasSuffix("phase 1") }.map { $0.dropFirst(4).dropLast(8) } == [
          #""\t" modifiers 0"#, #""\r" modifiers 0"#, #"" " modifiers 0"#, #""x" modifiers 4"#, #""A" modifiers 2"#,
          "\"\u{F702}\" modifiers 0", "\"\u{F708}\" modifiers 0",
        ])
      try display.windows(titled: "Main 20", count: 1)
      try display.xdotool("keydown", "z")
      try app.expect(#"key "z" modifiers 0 phase 2"#)
    }

    @Test func theWheelGlidesAndTheIndicatorDrags() throws {
      let (app, _): (Child, String) = try display.launch("scroll")
      try display.xdotool("mousemove", "200", "150", "click", "5")
      try app.expect("offset 60.0")
      try display.expect(0x0000FF, at: 10, 0)
      #expect(app.lines.count { $0.hasPrefix("offset") } > 2)

      // The indicator has 270 points to travel, for 2,700 of content.
      try display.xdotool("mousemove", "394", "20", "mousedown", "1", "mousemove", "300", "120", "mouseup", "1")
      try app.expect("offset 1060.0")
    }
  }
}
