import Foundation
import Testing
import TrellisCore
import TrellisTerminal

struct InputParserTests {
  private static let cell: CGPoint = CellGeometry.point(column: 2, row: 4)

  /// Parses text in which ^ is the escape.
  private func parse(_ text: String) -> [InputEvent] {
    var parser: InputParser = InputParser()
    return parser.parse(text.replacing("^", with: "\u{1B}").utf8)
  }

  @Test(
    arguments: [
      ("a", "a", []), ("é", "é", []), ("中", "中", []), ("😀", "😀", []), (" ", .space, []), ("\t", .tab, []),
      ("\r", .return, []), ("\n", .return, []), ("^OM", .return, []), ("\u{7F}", .delete, []), ("^[Z", .tab, .shift),
      ("^[A", .upArrow, []), ("^[B", .downArrow, []), ("^OC", .rightArrow, []), ("^OD", .leftArrow, []),
      ("^[H", .home, []), ("^[1~", .home, []), ("^OF", .end, []), ("^[4~", .end, []),
      ("^[3~", .deleteForward, []), ("^[5~", .pageUp, []), ("^[6;2~", .pageDown, .shift),
      ("^[1;5C", .rightArrow, .control), ("^[1;4A", .upArrow, [.shift, .option]), ("^[1;0A", .upArrow, []),
      ("\u{1}", "a", .control), ("\0", .space, .control), ("\u{1D}", "]", .control),
      ("^x", "x", .option), ("^é", "é", .option), ("^\u{1}", "a", [.control, .option]), ("^\r", .return, .option),
    ] as [(String, KeyEquivalent, EventModifiers)])
  func bytes(_ text: String, mean key: KeyEquivalent, with modifiers: EventModifiers) {
    #expect(parse(text) == [.key(key, modifiers)])
  }

  @Test(arguments: [(64, 0, -48), (65, 0, 48), (66, -48, 0), (69, 48, 0)])
  func theWheelScrollsThreeRows(button: Int, width: Int, height: Int) {
    #expect(parse("^[<\(button);3;5M") == [.wheel(Self.cell, by: CGSize(width: width, height: height))])
  }

  @Test(arguments: ["^[<0;3;5M^[<32;3;5M^[<0;3;5m", "^[<16;3;5M^[<48;3;5M^[<16;3;5m", "^[M #%^[M@#%^[M##%"])
  func theMouseIsPressedDraggedAndReleased(_ text: String) {
    #expect(parse(text) == [.pointerDown(Self.cell), .pointerDragged(Self.cell), .pointerUp(Self.cell)])
  }

  @Test(arguments: [
    "^[<2;3;5M", "^[<128;3;5M", "^[<34;3;5M", "^[<0;3M", "^[<0;99999999999999999999;1M", "^[15~", "^OP", "^[[A",
    "^[?1;2c", "^[I", "\u{9B}", "^[" + String(repeating: "1;", count: 500) + "A",
  ])
  func whatHasNoMeaningIsDroppedWhole(_ text: String) {
    #expect(parse(text + "k") == [.key("k", [])])
  }

  @Test(
    arguments: [[0xFF], [0x80], [0xE4, 0xB8], [0xC0, 0x9B], [0xED, 0xA0, 0x80], [0xF4, 0x90, 0x80, 0x80]] as [[UInt8]])
  func malformedUTF8IsDropped(_ bytes: [UInt8]) {
    var parser: InputParser = InputParser()
    #expect(parser.parse(bytes + "k".utf8) == [.key("k", [])])
  }

  @Test func onlyAPauseTellsEscapeFromASequence() {
    var parser: InputParser = InputParser()
    #expect(parser.parse([0x1B, 0x1B]) == [.key(.escape, [])])
    #expect(parser.isAmbiguous)
    #expect(parser.pause() == .key(.escape, []))
    #expect(parser.parse("[\u{1B}[".utf8) == [.key("[", [])])
    #expect(parser.pause() == .key("[", .option))
    #expect(parser.parse("\u{1B}[1;".utf8) == [])
    #expect(parser.pause() == nil)
    #expect(parser.parse("5A".utf8) == [.key(.upArrow, .control)])
  }

  @Test(arguments: 1...8 as ClosedRange<UInt64>)
  func randomBytesParseTheSameHoweverTheyAreSplitAndNeverJamIt(seed: UInt64) {
    var random: SeededGenerator = SeededGenerator(state: seed)
    let pieces: [String] = ["\u{1B}", "\u{1B}[", "\u{1B}[<", "\u{1B}O", "0;", "32;", "7", "-", "M", "m", "A", "~", "中"]
    for _ in 0..<100 {
      let noise: [UInt8] = (0..<40).flatMap { _ -> [UInt8] in
        let choice: Int = Int.random(in: 0..<pieces.count + 4, using: &random)
        return choice < pieces.count ? Array(pieces[choice].utf8) : [UInt8.random(in: 0...255, using: &random)]
      }
      var rest: ArraySlice<UInt8> = (noise + "\u{1B}[B".utf8)[...]
      var whole: InputParser = InputParser()
      let expected: [InputEvent] = whole.parse(rest)
      var split: InputParser = InputParser()
      var events: [InputEvent] = []
      while !rest.isEmpty {
        let count: Int = Int.random(in: 0...4, using: &random)
        events += split.parse(rest.prefix(count))
        rest = rest.dropFirst(count)
      }
      #expect(events == expected)
      #expect(events.last == .key(.downArrow, []))
    }
  }
}
