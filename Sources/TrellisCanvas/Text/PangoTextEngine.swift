import Foundation
import TrellisCore

/// Measures and wraps text in real fonts. Lengths are in whole points, and the same at every scale.
@MainActor
package final class PangoTextEngine: @MainActor TextEngine {
  struct Request: Hashable {
    let text: [TextRun]
    let style: ParagraphStyle
    let width: CGFloat
    let height: CGFloat
  }

  private static let instance: PangoTextEngine = PangoTextEngine()
  /// Layout divides and subtracts, so a proposal may fall a hair short of the length it was derived from.
  private static let tolerance: CGFloat = 0.001

  /// Costs are roughly in bytes.
  var layouts: BoundedCache<Request, TextLayout> = BoundedCache(limit: 2 << 20)

  /// Loads Cairo and Pango. The engine is shared, and so is its cache.
  package static func load() throws(MissingLibraryError) -> PangoTextEngine {
    try Cairo.library.require()
    try Pango.library.require()
    try HarfBuzz.library.require()
    return instance
  }

  /// Likewise, for results that must be the same on every machine: it is an error if the system font is missing.
  package static func loadPinned() throws -> PangoTextEngine {
    let engine: PangoTextEngine = try load()
    guard engine.hasFont(named: FontCatalog.systemFamily) else {
      throw MissingLibraryError(
        description: "The font Inter is missing. Install it, on Debian or Ubuntu with `apt install fonts-inter`.")
    }
    return engine
  }

  package func hasFont(named name: String) -> Bool { FontCatalog.shared.match(name) != nil }

  package func layOut(_ text: [TextRun], style: ParagraphStyle, in proposal: ProposedViewSize) -> TextLayout {
    func limit(_ length: CGFloat?) -> CGFloat { length.flatMap { $0.isNaN ? nil : max(0, $0) } ?? .infinity }
    let request: Request = Request(
      text: text.map(\.shapeable), style: style, width: limit(proposal.width), height: limit(proposal.height))
    return layouts.value(
      for: request,
      cost: { $0.lines.reduce(text.byteCost) { $0 + $1.runs.byteCost } },
      make: { Self.layOutLabel(request) ?? Self.layOut(request) })
  }

  /// `nil` unless the text is plain and fits on one line, as most does.
  private static func layOutLabel(_ request: Request) -> TextLayout? {
    guard let extents: ShapedText.Extents = GlyphRun.shaping(request.text)?.extents,
      extents.width <= request.width + tolerance
    else { return nil }
    let face: FontCatalog.Face = FontCatalog.shared.face(for: request.text[0].font)
    let line: TextLayout.Line = TextLayout.Line(
      runs: request.text, frame: CGRect(x: 0, y: 0, width: extents.width, height: face.height), baseline: face.ascent)
    return layout(of: [line], overhang: overhang(of: line, ink: extents.ink, in: request), for: request)
  }

  /// How far a line paints outside its frame. `ink` is from the left end of the baseline.
  private static func overhang(of line: TextLayout.Line, ink: CGRect, in request: Request) -> CGFloat {
    let pastEnd: CGFloat = ink.maxX - min(line.frame.width, request.width)
    return max(0, -ink.minX, pastEnd, -ink.minY - line.baseline, ink.maxY + line.baseline - line.frame.height)
  }

  private static func layOut(_ request: Request) -> TextLayout {
    let text: StyledCharacters = StyledCharacters(request.text)
    var breaker: ShapedLineBreaker = ShapedLineBreaker(
      text, width: request.width + tolerance,
      widestCharacter: request.text.reduce(1) { max($0, $1.font.widestCharacter) })
    var (sources, lines): ([ShapedLineBreaker.Line], [TextLayout.Line]) = ([], [])
    var overhang: CGFloat = 0
    func line(_ runs: [TextRun], from source: ShapedLineBreaker.Line) -> TextLayout.Line {
      let fonts: [ResolvedFont] = runs.isEmpty ? [text.font(at: source.range.lowerBound)] : runs.map(\.font)
      let faces: [FontCatalog.Face] = fonts.map(FontCatalog.shared.face)
      var (ascent, descent): (CGFloat, CGFloat) = (0, 0)
      for (index, face) in faces.enumerated() {
        let rise: CGFloat = runs.isEmpty ? 0 : runs[index].look.rise.rounded()
        (ascent, descent) = (
          max(ascent, face.ascent + max(0, rise)), max(descent, face.height - face.ascent - min(0, rise))
        )
      }
      let height: CGFloat = ascent + descent
      let (width, ink): (CGFloat, CGRect) = ShapedText.extents(of: runs, isRightToLeft: source.isRightToLeft)
      let top: CGFloat = lines.last.map { $0.frame.maxY + request.style.lineSpacing } ?? 0
      let line: TextLayout.Line = TextLayout.Line(
        runs: runs, frame: CGRect(x: 0, y: top, width: width, height: height), baseline: ascent,
        isRightToLeft: source.isRightToLeft)
      overhang = max(overhang, Self.overhang(of: line, ink: ink, in: request))
      return line
    }
    func fits(_ line: TextLayout.Line) -> Bool { lines.isEmpty || line.frame.maxY <= request.height + tolerance }

    var isTruncated: Bool = false
    while !isTruncated, let source: ShapedLineBreaker.Line = breaker.next() {
      let next: TextLayout.Line = line(text.runs(of: text.elements[source.range]), from: source)
      isTruncated = !fits(next) || (lines.count + 1 >= request.style.maximumLines && !breaker.isAtEnd)
      guard fits(next) else { break }
      sources.append(source)
      lines.append(next)
    }
    // Truncating can bring a larger font into the last line, so that the one before has to be the last instead.
    while isTruncated, lines.popLast() != nil {
      let source: ShapedLineBreaker.Line = sources[lines.count]
      let last: TextLayout.Line = line(breaker.truncate(source, mode: request.style.truncation), from: source)
      guard fits(last) else { continue }
      lines.append(last)
      break
    }
    return layout(of: lines, overhang: overhang, isTruncated: isTruncated, for: request)
  }

  private static func layout(
    of unaligned: [TextLayout.Line], overhang: CGFloat, isTruncated: Bool = false, for request: Request
  ) -> TextLayout {
    var lines: [TextLayout.Line] = unaligned
    let width: CGFloat = min(lines.reduce(0) { max($0, $1.frame.width) }.rounded(.up), request.width)
    for index: Int in lines.indices where request.style.alignment != .left {
      let slack: CGFloat = max(0, width - lines[index].frame.width)
      lines[index].frame.origin.x = request.style.alignment == .right ? slack : slack / 2
    }
    // Hinting, smoothing and snapping to pixels each reach a little further.
    return TextLayout(
      lines: lines, size: CGSize(width: width, height: lines.last?.frame.maxY ?? 0), isTruncated: isTruncated,
      overhang: Float(overhang.rounded(.up) + 1))
  }
}

extension TextRun {
  /// The run with its font within what Pango can draw.
  var shapeable: TextRun {
    var run: TextRun = self
    run.font = font.drawable
    return run
  }
}

extension ResolvedFont {
  /// Roughly how far a character may advance.
  var widestCharacter: CGFloat { size + CGFloat(abs(tracking)) }
}
