import Foundation
import TrellisCore

/// How edited text looks, with nothing left to inherit.
struct EditorStyle: Equatable {
  /// With no string.
  let run: TextRun
  let tint: ResolvedColor
  let indicator: ResolvedColor
  let paragraph: ParagraphOptions

  var lineSpacing: CGFloat { paragraph.lineSpacing.isFinite ? max(0, paragraph.lineSpacing) : 0 }
}

extension EnvironmentValues {
  var editorStyle: EditorStyle {
    EditorStyle(
      run: textAttributes.run("", color: foregroundPaint.flatColor),
      tint: TintShapeStyle().paint(StyleContext(self)).flatColor, indicator: Color.secondary.resolved(in: palette),
      paragraph: paragraphOptions)
  }
}

/// Breaks blocks of text into lines in one style, and remembers the recent ones.
@MainActor
final class Typesetter {
  /// Bytes, since strings that are equal may still have their characters at different offsets.
  private struct Key: Hashable {
    let bytes: [UInt8]
    let styles: [StyledRange]
    let width: CGFloat?
  }

  /// Several screens' worth.
  private static let generationSize: Int = 400

  let style: EditorStyle
  let isSecure: Bool
  let lineHeight: CGFloat
  let baseline: CGFloat
  private let services: ViewServices
  private var recent: [Key: [TypesetLine]] = [:]
  private var older: [Key: [TypesetLine]] = [:]

  init(_ style: EditorStyle, isSecure: Bool, services: ViewServices) {
    self.style = style
    self.isSecure = isSecure
    self.services = services
    let line: TextLayout.Line? = services.text.engine.layOut([style.run], style: ParagraphStyle(), in: .unspecified)
      .lines.first
    lineHeight = max(1, line?.frame.height ?? Theme.cellSize.height)
    baseline = line?.baseline ?? 0
  }

  /// At least one line, and with no `width`, just one.
  func lines(of bytes: [UInt8], styles: [StyledRange], width: CGFloat?) -> [TypesetLine] {
    let key: Key = Key(bytes: bytes, styles: styles, width: width)
    if let lines: [TypesetLine] = recent[key] { return lines }
    let lines: [TypesetLine] =
      older[key] ?? typeset(String(decoding: bytes, as: UTF8.self), styles: styles, width: width)
    if recent.count == Self.generationSize { older = exchange(&recent, with: [:]) }
    recent[key] = lines
    return lines
  }

  private func typeset(_ text: String, styles: [StyledRange], width: CGFloat?) -> [TypesetLine] {
    var (pieces, offsets): ([String], [Int]) = ([], [0])
    for character: Character in text {
      pieces.append(isSecure ? "•" : character == "\t" ? "    " : String(character.visibleForm))
      offsets.append(offsets[offsets.count - 1] + character.utf8.count)
    }
    let segments: [TypesetLine.Segment] = segments(of: styles, offsets: offsets)
    var breaks: LineBreaks = services.text.engine.breaks(
      in: pieces, font: segments[0].style.font, width: width ?? .infinity)
    if let width, segments.contains(where: { $0.style.font != segments[0].style.font }) {
      breaks = LineBreaks(starts: starts(of: pieces, in: segments, width: width), isRightToLeft: breaks.isRightToLeft)
    }
    return zip([0] + breaks.starts, breaks.starts + [pieces.count]).map { start, end in
      var shown: ArraySlice<String> = pieces[start..<end]
      // The spaces at which a line wraps take no room.
      while end < pieces.count, shown.last?.first == " " { shown.removeLast() }
      let own: [TypesetLine.Segment] = segments.filter { $0.pieces.overlaps(shown.indices) }.map { segment in
        let part: Range<Int> = segment.pieces.clamped(to: shown.indices)
        return TypesetLine.Segment(pieces: part.lowerBound - start..<part.upperBound - start, style: segment.style)
      }
      return TypesetLine(
        Array(shown), offsets: Array(offsets[start...end]), isRightToLeft: breaks.isRightToLeft,
        segments: own.isEmpty ? [TypesetLine.Segment(pieces: 0..<0, style: style.run)] : own,
        usualHeight: styles.isEmpty ? nil : lineHeight, services: services)
    }
  }

  /// At least one. A character has the style of its first byte, or with none the editor's own.
  private func segments(of styles: [StyledRange], offsets: [Int]) -> [TypesetLine.Segment] {
    let count: Int = offsets.count - 1
    guard !styles.isEmpty, count > 0 else { return [TypesetLine.Segment(pieces: 0..<count, style: style.run)] }
    var segments: [TypesetLine.Segment] = []
    var rest: ArraySlice<StyledRange> = styles[...]
    for piece: Int in 0..<count {
      rest = rest.drop { $0.bytes.upperBound <= offsets[piece] }
      let look: TextRun = rest.first?.style ?? style.run
      let first: Int = segments.last?.style == look ? segments.removeLast().pieces.lowerBound : piece
      segments.append(TypesetLine.Segment(pieces: first..<piece + 1, style: look))
    }
    return segments
  }

  /// Where a paragraph in several fonts wraps. It is laid out as a `Text` would be, and its lines are counted off.
  private func starts(of pieces: [String], in segments: [TypesetLine.Segment], width: CGFloat) -> [Int] {
    let layout: TextLayout = services.text.engine.layOut(
      segments.map { $0.run(of: pieces) }, style: ParagraphStyle(), in: ProposedViewSize(width: width, height: nil))
    var starts: [Int] = []
    var next: Int = 0
    for line: TextLayout.Line in layout.lines.dropLast() {
      var remaining: Int = line.runs.reduce(0) { $0 + $1.string.count }
      while next < pieces.count, remaining > 0 || pieces[next].first == " " {
        remaining -= pieces[next].count
        next += 1
      }
      if next < pieces.count, next > starts.last ?? 0 { starts.append(next) }
    }
    return starts
  }
}
