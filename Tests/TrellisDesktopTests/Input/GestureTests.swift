import Testing

@testable import TrellisDesktop

extension EndToEnd {
  struct GestureTests {
    @Test func aMouseMakesEveryGesture() throws {
      let display: Display = try Display()
      let (app, _): (Child, String) = try display.launch("gestures")
      try display.xdotool("mousemove", "50", "50", "click", "--repeat", "2", "--delay", "20", "1")
      try app.expect("double")
      try display.xdotool("click", "1")
      try app.expect("single")
      try display.xdotool("mousedown", "1")
      try app.expect("held")
      try display.xdotool("mouseup", "1", "mousedown", "1", "mousemove", "130", "50", "mouseup", "1")
      try app.expect("dragged 80.0")
      try display.xdotool(
        "keydown", "ctrl", "click", "4", "keyup", "ctrl", "keydown", "alt", "click", "5", "keyup", "alt")
      try app.expect("rotated 15.0")
      #expect(app.lines.count { ["double", "single", "held", "magnified true"].contains($0) } == 4)
    }
  }
}

struct FingersTests {
  @Test func totalsBecomeSteps() {
    var fingers: Fingers = Fingers()
    #expect([2, 0, .nan, 3].map { fingers.spread(to: $0) } == [2, 1, 1, 1.5])
    #expect([2 * .pi - 0.25, 0.25].map { fingers.turn(to: $0) } == [-0.25, 0.5])
  }
}
