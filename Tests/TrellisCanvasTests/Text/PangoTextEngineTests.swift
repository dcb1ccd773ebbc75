import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisCanvas

@MainActor
struct PangoTextEngineTests {
  private let engine: PangoTextEngine
  private let sentence: String = "The quick brown fox jumps over the lazy dog"

  init() throws {
    engine = try PangoTextEngine.loadPinned()
  }

  private func runs(_ string: String, size: CGFloat = 13) -> [TextRun] {
    [TextRun(string: string, font: ResolvedFont(size: size), color: ResolvedColor(red: 0, green: 0, blue: 0))]
  }

  private func layout(
    _ string: String, width: CGFloat? = nil, height: CGFloat? = nil, style: ParagraphStyle = ParagraphStyle()
  ) -> TextLayout {
    engine.layOut(runs(string), style: style, in: ProposedViewSize(width: width, height: height))
  }

  private func lines(_ layout: TextLayout) -> [String] { layout.lines.map { $0.runs.map(\.string).joined() } }

  @Test func lettersHaveTheirOwnWidths() {
    #expect(layout("Hello, world").size == CGSize(width: 73, height: 16))
    #expect(layout("iiii").size.width * 3 < layout("WWWW").size.width)
    #expect(layout("").size == CGSize(width: 0, height: 16))
    #expect(layout("x").lines[0].baseline == 13)
  }

  @Test func linesBreakBetweenWordsAndAtNewlines() {
    #expect(lines(layout(sentence, width: 130)) == ["The quick brown fox", "jumps over the lazy", "dog"])
    #expect(lines(layout("a\n\nb\r\nc\u{2028}")) == ["a", "", "b", "c", ""])
    #expect(lines(layout("abcdefgh", width: 32)) == ["abcd", "efgh"])
    #expect(lines(layout("one      two", width: 30)) == ["one", "two"])
    #expect(layout("a\nb", style: ParagraphStyle(lineSpacing: 5)).size.height == 37)
  }

  @Test func textFitsTheWidthThatItAskedFor() {
    for width: CGFloat in stride(from: 10, to: 300, by: 7) {
      let first: TextLayout = layout(sentence, width: width)
      #expect(first.size.width <= width)
      #expect(lines(first).joined().filter { $0 != " " } == sentence.filter { $0 != " " })
      if width > 50 { #expect(lines(layout(sentence, width: first.size.width)) == lines(first)) }
    }
  }

  @Test func truncationKeepsAsMuchAsFits() {
    func truncated(_ mode: Text.TruncationMode) -> [String] {
      lines(layout(sentence, width: 100, style: ParagraphStyle(maximumLines: 1, truncation: mode)))
    }
    #expect(truncated(.tail) == ["The quick bro…"])
    #expect(truncated(.head) == ["…r the lazy dog"])
    #expect(truncated(.middle) == ["The qui…zy dog"])
    #expect(lines(layout(sentence, width: 130, height: 40)) == ["The quick brown fox", "jumps over the lazy…"])
    #expect(lines(layout("one\ntwo", height: 0)) == ["one…"])
    #expect(layout(sentence, width: 0, height: 0).size == CGSize(width: 0, height: 16))
    #expect(!layout(sentence, style: ParagraphStyle(maximumLines: 1)).isTruncated)
  }

  @Test func shortLinesAreAligned() {
    let right: TextLayout = layout("a\nlonger", style: ParagraphStyle(alignment: .right))
    #expect(right.lines.map(\.frame.maxX) == [right.size.width, right.size.width])
    let centred: TextLayout = layout("a\nlonger", style: ParagraphStyle(alignment: .center))
    #expect(centred.lines[0].frame.midX == centred.size.width / 2)
  }

  @Test(arguments: ["你好，世界", "مرحبا بالعالم", "שלום עולם", "नमस्ते", "👩‍👩‍👧 🎉"])
  func otherFontsFillInWithoutMovingTheLine(_ string: String) {
    let unknownGlyphCount: @convention(c) (Handle) -> Int32 = Pango.library.function(
      "pango_layout_get_unknown_glyphs_count")
    let shaped: ShapedText = ShapedText(runs(string), isRightToLeft: nil)
    withExtendedLifetime(shaped) { #expect(unknownGlyphCount(shaped.layout) == 0) }
    #expect(layout(string).size.height == 16)
  }

  @Test func scriptsAreShaped() {
    // Joined Arabic letters are narrower than the same ones kept apart, and a family is one emoji.
    #expect(layout("ببب").size.width < layout("ب\u{200C}ب\u{200C}ب").size.width)
    #expect(layout("👩‍👩‍👧").size == layout("🎉").size)
    #expect(lines(layout("你好世界。再见", width: 53)) == ["你好世", "界。再见"])
  }

  @Test func eachLineKeepsTheDirectionOfItsParagraph() {
    let mixed: TextLayout = layout("שלום Trellis\nTrellis שלום", width: 45)
    #expect(lines(mixed) == ["שלום", "Trellis", "Trellis", "שלום"])
    #expect(mixed.lines.map(\.isRightToLeft) == [true, true, false, false])
  }

  @Test func textIsNeverMarkup() {
    let markup: String = "<b>a</b> &amp; <span size='99999'>"
    #expect(lines(layout(markup)) == [markup])
    #expect(layout(markup).size.width > 200)
    #expect(lines(layout("a\0b\u{1B}")) == ["a␀b␛"])
  }

  @Test func longTextLosesNothingBetweenWindows() {
    let words: [String] = (0..<4000).map { "w\($0)" }
    let long: TextLayout = layout(words.joined(separator: " "), width: 400)
    #expect(lines(long).flatMap { $0.split(separator: " ") }.map(String.init) == words)
    #expect(long.lines.dropLast().allSatisfy { $0.frame.width > 340 })
    let huge: TextLayout = engine.layOut(
      runs(String(repeating: "W", count: 2000), size: 2000), style: ParagraphStyle(), in: .unspecified)
    #expect(lines(huge).joined().count == 2000)
    #expect(huge.size.width > 100_000)
  }

  @Test func measurementsAreCachedWithinABound() {
    // A layout that had been worked out again would have lines of its own.
    let layouts: [TextLayout] = [layout("remember me"), layout("remember me")]
    let storage: [Int] = layouts.map { $0.lines.withUnsafeBufferPointer { Int(bitPattern: $0.baseAddress) } }
    #expect(storage[0] == storage[1])

    var misses: Int = 0
    func make(_ value: Int) -> Int {
      misses += 1
      return value
    }
    var cache: BoundedCache<Int, Int> = BoundedCache(limit: 100)
    for key: Int in 1...1000 {
      #expect(cache.value(for: key, cost: { _ in 10 }, make: { make(-key) }) == -key)
      _ = cache.value(for: 0, cost: { _ in 10 }, make: { make(0) })
      #expect(cache.count <= 10)
    }
    #expect(misses == 1001)
  }
}
