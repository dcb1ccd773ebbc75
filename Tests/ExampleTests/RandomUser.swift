import SwiftUI
import TrellisTerminal
import TrellisTesting

/// SplitMix64, so that a failure can be repeated from its seed.
struct SeededGenerator: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var value: UInt64 = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    value = (value ^ value >> 27) &* 0x94D0_49BB_1331_11EB
    return value ^ value >> 31
  }
}

/// Does anything at all to a host, and takes a frame after each thing, as a real host does.
@MainActor
struct RandomUser {
  private static let keys: [KeyEquivalent] = [
    .tab, .tab, .tab, .return, .return, .space, .space, .escape, .escape, .upArrow, .downArrow, .downArrow, .leftArrow,
    .rightArrow, .home, .end, .pageUp, .pageDown, .delete, .deleteForward, .menu, "\u{F70D}",
  ]
  private static let characters: [Character] = Array("acdefnopstvxyz,19-./~é中")
  private static let modifiers: [EventModifiers] = [[], [], [], [], [], .shift, .control, .option, [.control, .shift]]
  private static let pastes: [String] = [
    "", "NaN", "-1e999", "99999999999999999999", "one\ntwo\r\nthree", "\u{1B}[2J\u{0}\u{7}", "👩‍👩‍👧 e\u{301}\u{301} 世界",
    "\u{301}", "שלום abc", "<b>&amp;**%@%n", "..", "/", String(repeating: "long ", count: 60),
  ]
  private static let smallLengths: [CGFloat] = [0, 0, 1, 7, 16, 40, 100, 200]

  private let host: TestHost
  private let usualSize: CGSize
  private let margin: CGFloat
  private var dice: SeededGenerator
  private var size: CGSize { host.viewGraph.bounds.size }
  /// Where controls were a few events ago. Most of a window is bare, so most clicks are aimed at these.
  private var targets: [CGRect] = []

  /// The pointer seldom goes in the leftmost `margin` points.
  init(_ host: TestHost, seed: UInt64, margin: CGFloat) {
    self.margin = margin
    (self.host, usualSize, dice) = (host, host.viewGraph.bounds.size, SeededGenerator(state: seed))
  }

  mutating func act(times count: Int) {
    for index in 0..<count {
      if index % 8 == 0 { look() }
      act()
      _ = host.viewGraph.nextFrame()
      if index % 64 == 0, host.viewGraph.services.theme.idiom == .cells {
        var surface: CellSurface = CellSurface(
          size: GridSize(columns: max(1, Int(size.width / 8)), rows: max(1, Int(size.height / 16))))
        surface.paint(host.viewGraph.wholeFrame)
      }
    }
  }

  private mutating func look() {
    targets = host.accessibilityElements.map { $0.frame.intersection(host.viewGraph.bounds) }.filter { !$0.isEmpty }
  }

  private mutating func act() {
    switch Int.random(in: 0..<100, using: &dice) {
    case 0..<28: host.tap(at: point(), count: pick([1, 1, 1, 1, 2, 3]), modifiers: pick(Self.modifiers))
    case 28..<32: host.drag(from: point(), to: point())
    // These come in any order, so other events fall in the middle of a drag.
    case 32..<36: host.viewGraph.send(pick([.pointerDown(point()), .pointerDragged(point()), .pointerUp(point())]))
    case 36..<39: host.viewGraph.send(.secondaryClick(point()))
    case 39..<43: host.hover(at: pick([nil, point(), point()]))
    case 43..<48:
      host.scroll(at: point(), by: CGSize(width: pick([0, 0, -50, 50]), height: pick([-1e6, -90, 30, 90, 1e6])))
    case 48..<74: host.press(pick(Self.keys), modifiers: pick(Self.modifiers))
    case 74..<90: host.press(KeyEquivalent(pick(Self.characters)), modifiers: pick([[], .control]))
    case 90..<94: host.paste(pick(Self.pastes))
    case 94: host.viewGraph.send(.text(.composing(pick(["", "´", "にほ"]), caret: pick([0, 1, 5]))))
    case 95: host.resize(to: CGSize(width: length(usualSize.width), height: length(usualSize.height)))
    case 96, 97: host.advance(by: .milliseconds(pick([16, 100, 1000])))
    default: host.resize(to: usualSize)
    }
  }

  private mutating func length(_ usual: CGFloat) -> CGFloat {
    pick([pick(Self.smallLengths), .random(in: 0...usual * 1.5, using: &dice)])
  }

  private mutating func point() -> CGPoint {
    let tries: [CGPoint] = (0..<5).map { _ in anyPoint() }
    return tries.first { $0.x >= margin } ?? tries[0]
  }

  private mutating func anyPoint() -> CGPoint {
    let anywhere: CGRect = CGRect(origin: .zero, size: size).insetBy(dx: -10, dy: -10)
    let area: CGRect = pick([true, true, false]) ? targets.randomElement(using: &dice) ?? anywhere : anywhere
    return CGPoint(
      x: .random(in: area.minX...area.maxX, using: &dice), y: .random(in: area.minY...area.maxY, using: &dice))
  }

  private mutating func pick<Value>(_ values: [Value]) -> Value { values[.random(in: values.indices, using: &dice)] }
}
