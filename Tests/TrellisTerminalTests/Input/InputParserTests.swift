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
      ("^OP", "\u{F704}", []), ("^[[B", "\u{F705}", []), ("^[1;2S", "\u{F707}", .shift), ("^[15~", "\u{F708}", []),
      ("^[21;2~", "\u{F70D}", .shift), ("^[24~", "\u{F70F}", []), ("^[29~", .menu, []),
    ] as [(String, KeyEquivalent, EventModifiers)])
  func bytes(_ text: String, mean key: KeyEquivalent, with modifiers: EventModifiers) {
    #expect(parse(text) == [.key(key, modifiers)])
  }

  @Test(arguments: [(64, 0, -48), (65, 0, 48), (66, -48, 0), (69, 48, 0)])
  func theWheelScrollsThreeRows(button: Int, width: Int, height: Int) {
    #expect(parse("^[<\(button);3;5M") == [.wheel(Self.cell, by: CGSize(width: width, height: height))])
  }

  @Test(arguments: ["^[<0;3;5M^[<32;3;5M^[<0;3;5m", "^[M #%^[M@#%^[M##%"])
  func theMouseIsPressedDraggedAndReleased(_ text: String) {
    #expect(parse(text) == [.pointerDown(Self.cell), .pointerDragged(Self.cell), .pointerUp(Self.cell)])
  }

  @Test func aPressHasItsModifiersAndItsButton() {
    #expect(
      parse("^[<4;3;5M^[<24;3;5M^[<2;3;5M") == [
        .pointerDown(Self.cell, Click(modifiers: .shift)),
        .pointerDown(Self.cell, Click(modifiers: [.option, .control])),
        .secondaryClick(Self.cell),
      ])
  }

  @Test func aPasteIsOneEventWhateverIsInIt() {
    #expect(parse("^[200~a\r^[A\t中^[201^[201~k") == [.text(.pasted("a\r\u{1B}[A\t中\u{1B}[201")), .key("k", [])])
  }

  @Test func aPasteWithNoEndKeepsItsText() {
    var parser: InputParser = InputParser()
    #expect(parser.parse("\u{1B}[200~half".utf8) == [])
    #expect(parser.pause() == nil)
    #expect(parser.abandonPaste() == .text(.pasted("half")))
    #expect(parser.parse("k".utf8) == [.key("k", [])])
  }

  @Test(arguments: [
    "^[<1;3;5M", "^[<2;3;5m", "^[<128;3;5M", "^[<34;3;5M", "^[<0;3M", "^[<0;99999999999999999999;1M", "^[16~", "^OT",
    "^[[F", "^[201~",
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
    let pieces: [String] = [
      "\u{1B}", "\u{1B}[", "\u{1B}[<", "\u{1B}O", "0;", "32;", "7", "-", "M", "m", "A", "~", "中", "\u{1B}[200~",
      "\u{1B}[201~", "\u{1B}[20",
    ]
    for _ in 0..<100 {
      let noise: [UInt8] = (0..<40).flatMap { _ -> [UInt8] in
        let choice: Int = Int.random(in: 0..<pieces.count + 4, using: &random)
        return choice < pieces.count ? Array(pieces[choice].utf8) : [UInt8.random(in: 0...255, using: &random)]
      }
      var rest: ArraySlice<UInt8> = (noise + "\u{1B}[201~\u{1B}[B".utf8)[...]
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
