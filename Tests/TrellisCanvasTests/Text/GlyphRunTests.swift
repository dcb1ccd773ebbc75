import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisCanvas

@MainActor
struct GlyphRunTests {
  private let engine: PangoTextEngine

  init() throws {
    engine = try PangoTextEngine.loadPinned()
  }

  private func runs(_ string: String, font: ResolvedFont = ResolvedFont(size: 13)) -> [TextRun] {
    [TextRun(string: string, font: font, color: ResolvedColor(red: 0, green: 0, blue: 0))]
  }

  private func lines(_ string: String, width: CGFloat, height: CGFloat? = nil) -> [String] {
    engine.layOut(runs(string), style: ParagraphStyle(), in: ProposedViewSize(width: width, height: height))
      .lines.map { $0.runs.map(\.string).joined() }
  }

  private func pixels(_ draw: (CairoContext) -> Void) throws -> [UInt32] {
    let surface: ImageSurface = try ImageSurface(width: 400, height: 40)
    let context: CairoContext = CairoContext(surface)
    context.translate(by: CGPoint(x: 5, y: 30))
    draw(context)
    return surface.pixels
  }

  @Test(arguments: [ResolvedFont.Design.standard, .serif, .monospaced])
  func plainTextGetsTheGlyphsThatPangoGivesIt(design: ResolvedFont.Design) throws {
    var dice: Dice = Dice(state: 1)
    let letters: [Unicode.Scalar] = (0...0x2300).compactMap(Unicode.Scalar.init).filter(GlyphRun.isPlain)
    let random: [String] = (0..<40).map { _ in
      String((0..<12).map { _ in Character(letters[dice.roll(letters.count)]) })
    }
    var compared: Int = 0
    for string: String in ["AVATAR office -> 1/2", "1,234.50", " (To) “Ty”… "] + random {
      var font: ResolvedFont = ResolvedFont(size: dice.length(9...24), weight: 100 * (3 + dice.roll(5)), design: design)
      font.hasMonospacedDigits = dice.roll(2) == 0
      font.isItalic = dice.roll(4) == 0
      guard let plain: GlyphRun = GlyphRun.shaping(runs(string, font: font)) else { continue }
      let general: ShapedText = ShapedText(runs(string, font: font), isRightToLeft: false)
      let isSame: Bool =
        try pixels { plain.font.show(plain.glyphs, in: $0) } == pixels { general.show(at: .zero, in: $0) }
      #expect(plain.extents.width == general.extents.width, "\(string)")
      #expect(plain.extents.ink.outset(by: 1).contains(general.extents.ink), "\(string)")
      #expect(isSame, "\(string)")
      compared += 1
    }
    #expect(compared > 25)
  }

  @Test func aLabelIsShapedOnceToMeasureAndToPaint() throws {
    GlyphRun.cache = BoundedCache(limit: GlyphRun.cache.limit)
    ShapedText.recentLines = BoundedCache(limit: ShapedText.recentLines.limit)
    for width: CGFloat in [.infinity, 500, 300] { #expect(lines("Shaped once", width: width) == ["Shaped once"]) }
    _ = try Pixels(of: Text("Shaped once").font(.system(size: 13)))
    #expect(GlyphRun.cache.count == 1)
    #expect(ShapedText.recentLines.count == 0)
  }

  @Test(arguments: ["Item number 12", "  two  spaces ", "office, (a-b)", "x\n\ny z"])
  func theLeastWidthGivesTheLinesThatPangoDoes(_ string: String) {
    for height: CGFloat? in [nil, 40] {
      #expect(lines(string, width: 0, height: height) == lines(string, width: 0.5, height: height))
    }
  }

  @Test(arguments: ["abcdefghij", "àbcdefghij"])
  func aLongWordIsBrokenAFewLinesAtATime(_ part: String) {
    let word: String = String(repeating: part, count: 2000)
    var breaker: ShapedLineBreaker = ShapedLineBreaker(StyledCharacters(runs(word)), width: 200, widestCharacter: 13)
    var lengths: [Int] = []
    while let line: ShapedLineBreaker.Line = breaker.next() { lengths.append(line.range.count) }
    #expect(lengths.reduce(0, +) == 20_000)
    #expect(lengths.dropLast().allSatisfy { (28...33).contains($0) })
    #expect(breaker.window < 10 * 30)
    let starts: [Int] = engine.breaks(in: word.map(String.init), font: ResolvedFont(size: 13), width: 200).starts
    let edited: [Int] = zip(starts, [0] + starts).map { $0 - $1 }
    #expect(edited == Array(lengths.dropLast()))
  }

  @Test func aParagraphsDirectionMayComeFromBeyondItsFirstLines() {
    let text: [TextRun] = runs(String(repeating: "123 ", count: 100) + "שלום")
    let layout: TextLayout = engine.layOut(text, style: ParagraphStyle(), in: ProposedViewSize(width: 40, height: nil))
    #expect(Set(layout.lines.map(\.isRightToLeft)) == [true])
  }
}
