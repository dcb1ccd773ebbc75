import Foundation
import TrellisCore
import TrellisGraphics

/// A text as it is drawn, with the way from its lines back to its string.
package struct SelectableText {
  /// A character on screen, and the bytes of the string that it stands for.
  private typealias Place = (shown: TextLayout.Line.PlacedCharacter, bytes: Range<Int>)

  let item: Int
  let string: String
  private let layout: TextLayout

  /// Fails for any item but that of a `Text`.
  package init?(_ item: DisplayItem, text: String?) {
    guard let text, let layout: TextLayout = item.shownText, !layout.lines.isEmpty else { return nil }
    self.item = item.identity
    string = text
    self.layout = layout
  }

  /// The boundary nearest to a point, or unless `isBetween`, the start of the character under it.
  func offset(at point: CGPoint, isBetween: Bool, engine: any TextEngine) -> Int {
    guard point.y >= 0 else { return 0 }
    guard let index: Int = layout.lines.firstIndex(where: { point.y < $0.frame.maxY }) else { return string.utf8.count }
    let (start, places): (Int, [Place]) = lines(index..<index + 1, engine: engine)[0]
    if !isBetween, let under: Place = places.first(where: { $0.shown.extent.contains(point.x) }) {
      return under.bytes.lowerBound
    }
    let edges: [(x: CGFloat, offset: Int)] = places.flatMap {
      [($0.shown.leading, $0.bytes.lowerBound), ($0.shown.trailing, $0.bytes.upperBound)]
    }
    return edges.min { abs($0.x - point.x) < abs($1.x - point.x) }?.offset ?? start
  }

  /// Where some bytes are, with one frame for each line.
  package func frames(of range: Range<Int>, engine: any TextEngine) -> [CGRect] {
    zip(layout.lines, lines(layout.lines.indices, engine: engine)).compactMap { line, placed in
      let extents: [ClosedRange<CGFloat>] = placed.places.filter { range.contains($0.bytes.lowerBound) }.map(
        \.shown.extent)
      guard let left: CGFloat = extents.map(\.lowerBound).min(), let right: CGFloat = extents.map(\.upperBound).max()
      else { return nil }
      return CGRect(x: left, y: line.frame.minY, width: right - left, height: line.frame.height)
    }
  }

  /// Walks the string beside the lines. They leave out the white space at which they break, and may add an ellipsis
  /// or the stand-in for a picture, which stand for no bytes.
  private func lines(_ wanted: Range<Int>, engine: any TextEngine) -> [(start: Int, places: [Place])] {
    var rest: Substring = string[...]
    var result: [(start: Int, places: [Place])] = []
    var offset: Int { string.utf8.count - rest.utf8.count }
    for (index, line) in layout.lines.enumerated().prefix(wanted.upperBound) {
      let characters: [Character] = line.runs.flatMap(\.string)
      if index > 0 {
        rest = rest.drop { $0.isWhitespace && !$0.isNewline }
        if rest.first?.isNewline == true { rest = rest.dropFirst() }
      }
      let start: Int = offset
      let ranges: [Range<Int>] = characters.indices.map { place in
        let first: Int = offset
        if rest.first.map({ $0 == characters[place] || $0.visibleForm == characters[place] }) == true {
          rest = rest.dropFirst()
        } else if characters[place] == "…", layout.isTruncated {
          // It stands for all that is left out.
          rest = rest.suffix(characters.count - place - 1)
        }
        return first..<offset
      }
      if wanted.contains(index) { result.append((start, Array(zip(line.characters(engine: engine), ranges)))) }
    }
    return result
  }
}
