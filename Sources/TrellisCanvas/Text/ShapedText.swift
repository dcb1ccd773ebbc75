import Foundation
import TrellisCore

/// Runs of text with no line break in them, shaped by Pango, and wrapped if they are given a width.
///
/// Styles go in as attributes and never as markup, so the text may hold anything. The pointer work is sound because
/// every kind of attribute starts with a `PangoAttribute`, and lines are only used while their layout is alive.
@MainActor
final class ShapedText {
  typealias Extents = (width: CGFloat, ink: CGRect)

  struct Line: Hashable {
    let runs: [TextRun]
    let isRightToLeft: Bool
  }

  /// A text is wrapped at many widths, and most of its lines come out the same.
  static var knownExtents: BoundedCache<Line, Extents> = BoundedCache(limit: 1 << 20)
  static var recentLines: BoundedCache<Line, ShapedText> = BoundedCache(limit: 1 << 19)

  nonisolated(unsafe) let layout: Handle
  private let isColored: Bool
  /// The runs with a line under or through them, and their bytes. Pango would draw these across two rows of pixels.
  private var ruled: [(run: TextRun, bytes: Range<Int32>)] = []

  /// - Parameters:
  ///   - isRightToLeft: The direction of the paragraph. With `nil`, its first letter decides.
  ///   - isColored: Whether runs are drawn in their own colours, instead of with the context's source.
  init(_ runs: [TextRun], isRightToLeft: Bool?, width: CGFloat? = nil, isColored: Bool = false) {
    self.isColored = isColored
    layout = Pango.layoutNew(FontCatalog.shared.context(isRightToLeft: isRightToLeft == true))
    Pango.layoutSetAutoDirection(layout, isRightToLeft == nil ? 1 : 0)
    let list: Handle = Pango.attributeListNew()
    Pango.attributeListInsert(list, Pango.insertHyphensAttribute(0))
    var text: String = ""
    for run: TextRun in runs where !run.string.isEmpty {
      let start: UInt32 = UInt32(text.utf8.count)
      text += run.string
      if run.isUnderlined || run.isStruckThrough { ruled.append((run, Int32(start)..<Int32(text.utf8.count))) }
      for attribute: UnsafeMutableRawPointer in Self.attributes(of: run, isColored: isColored) {
        let header: Out<Pango.Attribute> = attribute.assumingMemoryBound(to: Pango.Attribute.self)
        (header.pointee.startIndex, header.pointee.endIndex) = (start, UInt32(text.utf8.count))
        Pango.attributeListInsert(list, attribute)
      }
    }
    Pango.layoutSetText(layout, text, Int32(text.utf8.count))
    Pango.layoutSetAttributes(layout, list)
    Pango.attributeListUnref(list)
    guard let width else { return }
    Pango.layoutSetWrap(layout, Pango.wrapWordThenCharacter)
    Pango.layoutSetWidth(layout, Int32(min(width * Pango.unitsPerPoint, Double(Int32.max / 2))))
  }

  deinit {
    Pango.unref(UnsafeMutableRawPointer(layout))
  }

  static func extents(of runs: [TextRun], isRightToLeft: Bool) -> Extents {
    if runs.isEmpty { return (0, .zero) }
    if !isRightToLeft, let plain: GlyphRun = GlyphRun.shaping(runs) { return plain.extents }
    return knownExtents.value(
      for: Line(runs: runs, isRightToLeft: isRightToLeft), cost: { _ in runs.byteCost },
      make: { line(runs, isRightToLeft: isRightToLeft).extents })
  }

  /// One line in its own colours. A new line is measured and then soon drawn, so the last few are kept.
  static func line(_ runs: [TextRun], isRightToLeft: Bool) -> ShapedText {
    recentLines.value(
      for: Line(runs: runs, isRightToLeft: isRightToLeft), cost: { _ in 2048 + 32 * runs.byteCost },
      make: { ShapedText(runs, isRightToLeft: isRightToLeft, isColored: true) })
  }

  /// Where each line starts, in bytes.
  var lineStarts: [Int] {
    (0..<Pango.layoutGetLineCount(layout)).map { Int(Pango.lineGetStartIndex(Pango.layoutGetLine(layout, $0))) }
  }

  var isRightToLeft: Bool { Pango.lineGetResolvedDirection(firstLine) == Pango.directionRightToLeft }

  /// The first line's advance, and what it paints, from the left end of its baseline.
  var extents: Extents {
    var (ink, logical): (Pango.Rectangle, Pango.Rectangle) = (Pango.Rectangle(), Pango.Rectangle())
    Pango.lineGetExtents(firstLine, &ink, &logical)
    func points(_ units: Int32) -> CGFloat { Double(units) / Pango.unitsPerPoint }
    let letters: CGRect = CGRect(
      x: points(ink.x), y: points(ink.y), width: points(ink.width), height: points(ink.height))
    return (max(0, points(logical.width)), rules.reduce(letters) { $0.union($1.frame) })
  }

  /// Where an edge of the character at a byte is, from the left of the first line.
  func position(ofByte byte: Int, isTrailing: Bool) -> CGFloat {
    var x: Int32 = 0
    Pango.lineIndexToX(firstLine, Int32(byte), isTrailing ? 1 : 0, &x)
    return Double(x) / Pango.unitsPerPoint
  }

  /// Draws the first line with the left end of its baseline at `origin`.
  func show(at origin: CGPoint, in context: CairoContext) {
    context.move(to: origin)
    Pango.showLine(context.handle, firstLine)
    Cairo.newPath(context.handle)
    for (frame, color) in rules {
      if isColored { context.setSource(color) }
      context.add(frame.offsetBy(dx: origin.x, dy: origin.y))
      context.fill()
    }
  }

  /// In whole points from the baseline. Mixed directions can put one run in several places.
  private var rules: [(frame: CGRect, color: ResolvedColor)] {
    ruled.flatMap { run, bytes -> [(frame: CGRect, color: ResolvedColor)] in
      var (edges, count): (Out<Int32>?, Int32) = (nil, 0)
      Pango.lineGetRanges(firstLine, bytes.lowerBound, bytes.upperBound, &edges, &count)
      defer { Pango.free(edges) }
      let xs: [CGFloat] = UnsafeBufferPointer(start: edges, count: 2 * Int(count)).map {
        Double($0) / Pango.unitsPerPoint
      }
      let thickness: CGFloat = max(1, (run.font.size / 15).rounded())
      let lines: [(top: CGFloat, look: Flourish.Line)] =
        (run.isUnderlined ? [(0.1, run.look.underline)] : [])
        + (run.isStruckThrough ? [(-0.31, run.look.strikethrough)] : [])
      return stride(from: 0, to: xs.count, by: 2).flatMap { index in
        lines.flatMap { top, look in
          let whole: CGRect = CGRect(
            x: xs[index], y: (top * run.font.size - run.look.rise).rounded(), width: xs[index + 1] - xs[index],
            height: thickness)
          return Self.dashes(of: whole, look.pattern.lengths).map { ($0, look.color ?? run.color) }
        }
      }
    }
  }

  private static func dashes(of line: CGRect, _ lengths: [CGFloat]) -> [CGRect] {
    guard !lengths.isEmpty else { return [line] }
    var (dashes, x, index): ([CGRect], CGFloat, Int) = ([], line.minX, 0)
    while x < line.maxX {
      let length: CGFloat = min(lengths[index % lengths.count] * line.height, line.maxX - x)
      if index.isMultiple(of: 2) { dashes.append(CGRect(x: x, y: line.minY, width: length, height: line.height)) }
      (x, index) = (x + lengths[index % lengths.count] * line.height, index + 1)
    }
    return dashes
  }

  private var firstLine: Handle { Pango.layoutGetLine(layout, 0) }

  private static func attributes(of run: TextRun, isColored: Bool) -> [UnsafeMutableRawPointer] {
    let face: FontCatalog.Face = FontCatalog.shared.face(for: run.font)
    var attributes: [UnsafeMutableRawPointer] = [withExtendedLifetime(face) { Pango.fontAttribute(face.description) }]
    if run.font.hasMonospacedDigits { attributes.append(Pango.featuresAttribute("tnum")) }
    let spacing: CGFloat = FontCatalog.letterSpacing(of: run.font)
    if spacing != 0 { attributes.append(Pango.letterSpacingAttribute(Int32(spacing * Pango.unitsPerPoint))) }
    if run.look.rise != 0 { attributes.append(Pango.riseAttribute(Int32(run.look.rise * Pango.unitsPerPoint))) }
    if let variant: Int32 = Pango.variants[run.look.smallCapitals] {
      attributes.append(Pango.variantAttribute(variant))
    }
    guard isColored else { return attributes }
    func channel(_ value: Float) -> UInt16 { value > 0 ? UInt16(min(value, 1) * 65535) : 0 }
    let color: ResolvedColor = run.color
    // To Pango, an alpha of 0 means that none is set.
    return attributes + [
      Pango.foregroundAttribute(channel(color.red), channel(color.green), channel(color.blue)),
      Pango.foregroundAlphaAttribute(max(1, channel(color.opacity))),
    ]
  }
}

extension [TextRun] {
  /// Roughly what the runs take up in a cache.
  var byteCost: Int { reduce(128) { $0 + 64 + $1.string.utf8.count } }
}

extension Pango {
  /// `PangoVariant`'s small caps, all small caps and unicase. Pango imitates them for a font that has none.
  fileprivate static let variants: [SmallCapitals: Int32] = [
    .lowercase: 1, [.lowercase, .uppercase]: 2, .uppercase: 5,
  ]
}
