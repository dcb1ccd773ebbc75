import Foundation
import TrellisCore

/// The lines of a text, each found from an offset or from its neighbour. Nothing is laid out until it is asked for.
///
/// Wrapped lines follow each other downwards. Text that does not wrap has one for each block, side by side.
@MainActor
final class TextLines {
  @MainActor
  struct Line {
    let typeset: TypesetLine
    let block: TextBuffer.Block

    var base: Int { block.range.lowerBound }
    var range: Range<Int> { base + typeset.range.lowerBound..<base + typeset.range.upperBound }
    /// Where the following line starts, if there is one.
    var next: Int? { range.upperBound == block.range.upperBound ? block.next : range.upperBound }

    func position(of offset: Int) -> CGFloat { typeset.position(of: offset - base) }
  }

  let buffer: TextBuffer
  let typesetter: Typesetter
  /// `nil` if the text does not wrap.
  let width: CGFloat?
  /// From the top of one wrapped line to the top of the next.
  let pitch: CGFloat
  /// Empty for plain text.
  private let styles: [StyledRange]
  private var latest: (block: TextBuffer.Block, lines: [TypesetLine])? = nil

  init(_ buffer: TextBuffer, styles: [StyledRange], typesetter: Typesetter, width: CGFloat?, pitch: CGFloat) {
    self.buffer = buffer
    self.styles = styles
    self.typesetter = typesetter
    self.width = width
    self.pitch = pitch
  }

  var axis: Axis { width == nil ? .horizontal : .vertical }

  /// How far a line reaches along the axis.
  func length(of line: Line) -> CGFloat { width == nil ? line.typeset.width : pitch + line.typeset.extraHeight }

  /// - Parameter isUpstream: Where a line wraps, whether to give the one that ends there.
  func line(at offset: Int, isUpstream: Bool = false) -> Line {
    let (block, lines): (TextBuffer.Block, [TypesetLine]) = block(at: offset)
    let inner: Int = offset - block.range.lowerBound
    let line: Line = Line(typeset: lines.last { $0.range.lowerBound <= inner } ?? lines[0], block: block)
    guard isUpstream, line.range.lowerBound == offset, let previous: Line = self.line(before: line) else { return line }
    return previous.range.upperBound == offset ? previous : line
  }

  func line(after line: Line) -> Line? { line.next.map { self.line(at: $0) } }
  func line(before line: Line) -> Line? { line.range.lowerBound > 0 ? self.line(at: line.range.lowerBound - 1) : nil }

  /// The line at a distance from the start of another, or the nearest that there is, and what is left of the distance.
  func line(at distance: CGFloat, from start: Line) -> (line: Line, rest: CGFloat) {
    var (line, rest): (Line, CGFloat) = (start, distance)
    while rest < 0, let previous: Line = self.line(before: line) {
      (line, rest) = (previous, rest + length(of: previous))
    }
    while rest >= length(of: line), let next: Line = self.line(after: line) {
      (line, rest) = (next, rest - length(of: line))
    }
    return (line, rest)
  }

  /// The length of all the lines, or of enough of the first to pass `limit`.
  func totalLength(upTo limit: CGFloat) -> CGFloat {
    var total: CGFloat = 0
    var next: Line? = line(at: 0)
    while let line: Line = next {
      total += length(of: line)
      next = total < limit ? self.line(after: line) : nil
    }
    return total
  }

  private func block(at offset: Int) -> (block: TextBuffer.Block, lines: [TypesetLine]) {
    if let latest, latest.block.range.contains(offset) { return latest }
    let block: TextBuffer.Block = buffer.block(at: offset, hasParagraphs: width != nil)
    let lines: [TypesetLine] = typesetter.lines(
      of: Array(buffer.bytes(in: block.range)), styles: styles.within(block.range), width: width)
    latest = (block, lines)
    return (block, lines)
  }
}
