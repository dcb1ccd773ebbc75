import Foundation
import TrellisCore

/// One line of a block. Offsets are from the start of the block, and positions from the left of the line.
@MainActor
final class TypesetLine {
  /// Some characters in one style.
  struct Segment {
    let pieces: Range<Int>
    let style: TextRun

    func run(of all: [String]) -> TextRun {
      var run: TextRun = style
      run.string = all[pieces].joined()
      return run
    }
  }

  /// Where each character starts, and then where the last ends.
  let offsets: [Int]
  let isRightToLeft: Bool
  /// No other line has it.
  let version: Int
  /// What is drawn for each character, but for those at the end that take no room.
  private let pieces: [String]
  /// At least one.
  private let segments: [Segment]
  /// That of a line in the editor's own font, or `nil` if this is such a line.
  private let usualHeight: CGFloat?
  private let engine: any TextEngine

  init(
    _ pieces: [String], offsets: [Int], isRightToLeft: Bool, segments: [Segment], usualHeight: CGFloat?,
    services: ViewServices
  ) {
    self.pieces = pieces
    self.offsets = offsets
    self.isRightToLeft = isRightToLeft
    self.segments = segments
    self.usualHeight = usualHeight
    engine = services.text.engine
    version = services.nextSerial()
  }

  private(set) lazy var layout: TextLayout = {
    var layout: TextLayout = engine.layOut(
      segments.map { $0.run(of: pieces) }, style: ParagraphStyle(), in: .unspecified)
    for index: Int in layout.lines.indices { layout.lines[index].isRightToLeft = isRightToLeft }
    return layout
  }()

  /// Only a line with the caret or a selection in it needs these.
  private lazy var spans: [CharacterSpan] = segments.enumerated().flatMap { index, segment -> [CharacterSpan] in
    let own: [CharacterSpan] = engine.spans(
      of: Array(pieces[segment.pieces]), font: segment.style.font, isRightToLeft: isRightToLeft)
    guard segments.count > 1, var line: TextLayout.Line = layout.lines.first else { return own }
    line.runs = segments.map { $0.run(of: pieces) }
    let start: CGFloat = line.frame(ofRuns: index..<index + 1, engine: engine).minX
    return own.map { CharacterSpan(leading: start + $0.leading, trailing: start + $0.trailing) }
  }

  /// How much higher a larger font makes it than a plain line.
  var extraHeight: CGFloat { usualHeight.map { max(0, layout.size.height - $0) } ?? 0 }

  var range: Range<Int> { offsets[0]..<offsets[offsets.count - 1] }
  var width: CGFloat { layout.size.width }

  func position(of offset: Int) -> CGFloat { position(before: offsets.lastIndex { $0 <= offset } ?? 0) }

  /// The boundary that is nearest to a position.
  func offset(near x: CGFloat) -> Int {
    offsets[(0...pieces.count).min { abs(position(before: $0) - x) < abs(position(before: $1) - x) } ?? 0]
  }

  /// The start of the character at a position, or else the nearest boundary.
  func offset(under x: CGFloat) -> Int {
    spans.firstIndex { $0.extent.contains(x) }.map { offsets[$0] } ?? offset(near: x)
  }

  /// Where some characters are, from left to right. Mixed directions can put them in several places.
  func extents(of part: Range<Int>) -> [Range<CGFloat>] {
    if part.lowerBound <= range.lowerBound, part.upperBound >= range.upperBound { return [0..<width] }
    let covered: [Range<CGFloat>] = pieces.indices.filter { part.contains(offsets[$0]) }.map { spans[$0].extent }
    return covered.sorted { $0.lowerBound < $1.lowerBound }.reduce(into: []) { joined, next in
      guard let last: Range<CGFloat> = joined.last, next.lowerBound - last.upperBound < 0.5 else {
        return joined.append(next)
      }
      joined[joined.count - 1] = last.lowerBound..<max(last.upperBound, next.upperBound)
    }
  }

  private func position(before index: Int) -> CGFloat {
    index < spans.count ? spans[index].leading : spans.last?.trailing ?? 0
  }
}

extension CharacterSpan {
  fileprivate var extent: Range<CGFloat> { min(leading, trailing)..<max(leading, trailing) }
}
