import Testing

extension RealTerminal {
  struct GestureTests {
    @Test func theMouseMakesEveryGesture() throws {
      let terminal: PseudoTerminal = try PseudoTerminal(script: #"exec "$0" gestures"#)
      try terminal.wait(for: "nothing")
      let steps: [(reports: [String], result: String)] = [
        (["0;5;3M", "0;5;3m", "0;5;3M", "0;5;3m"], "double"), (["0;5;3M", "0;5;3m"], "single"), (["0;5;3M"], "held"),
        (["0;5;3m", "0;5;3M", "32;8;3M", "32;10;3M", "0;10;3m"], "dragged 40.0"),
        (Array(repeating: "80;5;3M", count: 5), "magnified 200.0"), (["73;5;3M"], "rotated 12.0"),
      ]
      for (reports, result) in steps {
        terminal.type(reports.map { "\u{1B}[<" + $0 }.joined())
        try terminal.wait(for: result)
      }
      #expect(terminal.screen.surprises == [])
    }
  }
}
