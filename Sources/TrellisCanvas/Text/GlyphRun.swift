import Foundation
import TrellisCore

/// A short line of plain text: Latin letters and common signs, in one style and with no ornament.
///
/// Most labels are that. Pango would look for other scripts, directions, fonts and line breaks in them, find none, and
/// call HarfBuzz once. Calling it directly gives the same glyphs in a fraction of the time.
@MainActor
struct GlyphRun {
  struct Key: Hashable {
    let string: String
    let font: ResolvedFont
  }

  /// A label is measured and then drawn, and one shaping serves both.
  static var cache: BoundedCache<Key, GlyphRun?> = BoundedCache(limit: 1 << 20)

  let font: LoadedFont
  /// From the left end of the baseline.
  let glyphs: [Cairo.Glyph]
  let extents: ShapedText.Extents

  /// `nil` unless the runs are plain.
  static func shaping(_ runs: [TextRun]) -> GlyphRun? {
    guard let run: TextRun = unadornedRun(of: runs), (1...100).contains(run.string.utf8.count), isPlain(run.string)
    else {
      return nil
    }
    return cache.value(
      for: Key(string: run.string, font: run.font), cost: { 192 + 25 * ($0?.glyphs.count ?? 0) },
      make: {
        // HarfBuzz would put a missing letter together from others, where Pango takes another font.
        guard let font: LoadedFont = FontCatalog.shared.face(for: run.font).font,
          run.string.unicodeScalars.allSatisfy({ $0.isASCII || font.hasGlyph(for: $0) })
        else { return nil }
        return font.shape(run.string)
      })
  }

  /// Where the lines of one long word of ASCII letters and digits start, or `nil` for any other text.
  ///
  /// Pango finds each such break by shaping the line about ten times.
  static func lineStarts(inWord runs: [TextRun], width: CGFloat) -> [Int]? {
    guard let run: TextRun = unadornedRun(of: runs), run.string.utf8.count > 100,
      run.string.utf8.allSatisfy({ $0 < 0x80 && isalnum(Int32($0)) != 0 }),
      let word: GlyphRun = FontCatalog.shared.face(for: run.font).font?.shape(run.string),
      word.glyphs.count == run.string.utf8.count
    else { return nil }
    var starts: [Int] = [0]
    var start: Int = 0
    for index: Int in 1..<word.glyphs.count {
      let end: CGFloat = index + 1 < word.glyphs.count ? word.glyphs[index + 1].x : word.extents.width
      guard end - word.glyphs[start].x > width else { continue }
      start = index
      starts.append(index)
    }
    return starts
  }

  private static func unadornedRun(of runs: [TextRun]) -> TextRun? {
    guard runs.count == 1, let run: TextRun = runs.first, !run.isUnderlined, !run.isStruckThrough, run.look.rise == 0,
      run.look.smallCapitals.isEmpty, FontCatalog.letterSpacing(of: run.font) == 0
    else { return nil }
    return run
  }

  static func isPlain(_ string: String) -> Bool { string.unicodeScalars.allSatisfy(isPlain) }

  /// Each of these is a character by itself, runs from left to right, and has some width.
  nonisolated static func isPlain(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case 0x20...0x7E, 0xB0...0x17F: true
    // Dashes, quotation marks, the bullet, the ellipsis, the euro and the minus.
    case 0x2013, 0x2014, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2026, 0x20AC, 0x2212: true
    default: false
    }
  }
}
