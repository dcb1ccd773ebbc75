import Foundation
import TrellisCore

/// How far a text is scrolled: to some way into the line that holds an offset. No height is ever added up from the top,
/// so the text before that line costs nothing.
struct TextScroll {
  var offset: Int = 0
  var distance: CGFloat = 0
  /// Whether to move from there as far as will show the caret.
  var followsCaret: Bool = false
}

/// The lines that show in an area, and where they are.
@MainActor
struct TextViewport {
  let lines: TextLines
  let area: CGRect
  private let caretWidth: CGFloat
  /// Positions are multiples of this.
  private let step: CGFloat
  /// Each with where it starts along the axis, from the start of the area. There is at least one.
  private(set) var shown: [(line: TextLines.Line, start: CGFloat)] = []
  /// How much room is left after the last line of the text.
  private var slack: CGFloat = 0

  init(_ lines: TextLines, in area: CGRect, scroll: TextScroll, caret: (offset: Int, isUpstream: Bool), theme: Theme) {
    self.lines = lines
    self.area = area
    (caretWidth, step) = (theme.caretWidth, theme.idiom == .cells ? Theme.cellSize.width : 1)
    show(from: lines.line(at: min(scroll.offset, lines.buffer.count)), distance: scroll.distance)
    guard scroll.followsCaret else { return }
    let line: TextLines.Line = lines.line(at: caret.offset, isUpstream: caret.isUpstream)
    let (near, extent): (CGFloat, CGFloat) =
      lines.axis == .vertical ? (0, lines.length(of: line)) : (line.position(of: caret.offset), 0)
    let isBefore: Bool = line.range.lowerBound < shown[0].line.range.lowerBound
    let position: CGFloat = start(of: line).map { $0 + near } ?? (isBefore ? -.infinity : .infinity)
    if position < 0 || length < extent {
      show(from: line, distance: near.rounded(.down))
    } else if position + extent > length {
      show(from: line, distance: (near + extent - length).rounded(.up))
    }
  }

  /// The room along the axis. The caret needs some after the last character, and the last line needs no gap.
  private var length: CGFloat {
    lines.axis == .vertical ? area.height + lines.pitch - lines.typesetter.lineHeight : max(0, area.width - caretWidth)
  }

  var scroll: TextScroll { TextScroll(offset: shown[0].line.range.lowerBound, distance: -shown[0].start) }
  var isAtStart: Bool { scroll.offset == 0 && scroll.distance == 0 }

  var isAtEnd: Bool {
    let (line, start): (TextLines.Line, CGFloat) = shown[shown.count - 1]
    return line.next == nil && start + lines.length(of: line) <= length + 0.001
  }

  func start(of line: TextLines.Line) -> CGFloat? { shown.first { $0.line.range == line.range }?.start }

  /// The top-left corner of a line that starts at some point along the axis.
  func origin(of line: TextLines.Line, start: CGFloat) -> CGPoint {
    let alignment: ParagraphStyle.Alignment = lines.typesetter.style.paragraph.style.alignment
    let room: CGFloat = alignment == .left ? 0 : lines.width.map { max(0, $0 - line.typeset.width) } ?? slack
    let indent: CGFloat = (room * (alignment == .center ? 0.5 : 1) / step).rounded(.down) * step
    return lines.axis == .vertical
      ? CGPoint(x: area.minX + indent, y: area.minY + start) : CGPoint(x: area.minX + indent + start, y: area.minY)
  }

  /// Where the caret would be at an offset, if its line shows.
  func caretFrame(at offset: Int, isUpstream: Bool) -> CGRect? {
    let range: Range<Int> = shown[0].line.range.lowerBound..<shown[shown.count - 1].line.range.upperBound + 1
    guard range.contains(offset), case let line = lines.line(at: offset, isUpstream: isUpstream),
      let origin: CGPoint = start(of: line).map({ origin(of: line, start: $0) })
    else { return nil }
    // Spaces may hang past the edge.
    let x: CGFloat = min(origin.x + line.position(of: offset), lines.width.map { area.minX + $0 } ?? .infinity)
    return CGRect(x: x, y: origin.y, width: caretWidth, height: lines.typesetter.lineHeight + line.typeset.extraHeight)
  }

  /// The line at a point, which may be outside the area, and the position in that line.
  func line(at point: CGPoint) -> (line: TextLines.Line, x: CGFloat) {
    let corner: CGPoint = origin(of: shown[0].line, start: shown[0].start)
    let (line, rest): (TextLines.Line, CGFloat) = lines.line(
      at: point[lines.axis] - corner[lines.axis], from: shown[0].line)
    return (line, lines.axis == .horizontal ? rest : point.x - origin(of: line, start: 0).x)
  }

  private mutating func show(from line: TextLines.Line, distance: CGFloat) {
    fill(from: line, distance: distance)
    if slack > 0, !isAtStart { fill(from: shown[0].line, distance: scroll.distance - slack) }
  }

  private mutating func fill(from line: TextLines.Line, distance: CGFloat) {
    let (first, rest): (TextLines.Line, CGFloat) = lines.line(at: distance, from: line)
    var (next, start): (TextLines.Line?, CGFloat) = (first, -min(max(0, rest), lines.length(of: first)))
    shown = []
    while let line: TextLines.Line = next {
      shown.append((line, start))
      start += lines.length(of: line)
      next = start < length ? lines.line(after: line) : nil
    }
    slack = max(0, length - start)
  }
}

extension Theme {
  /// A terminal shows its own cursor, which takes a cell.
  var caretWidth: CGFloat { idiom == .cells ? Theme.cellSize.width : 1 }
}
