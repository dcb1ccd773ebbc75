import Foundation
import TrellisCore

/// Text as characters that are safe to shape, each with the run that it came from.
struct StyledCharacters {
  typealias Element = (character: Character, run: Int)

  let elements: [Element]
  let styles: [TextRun]
}

extension StyledCharacters {
  init(_ text: [TextRun]) {
    styles = text
    var elements: [Element] = []
    for (index, run) in text.enumerated() {
      for character: Character in run.string { elements.append((Self.shapeable(character), index)) }
    }
    self.elements = elements
  }

  /// Directional marks are obeyed, since they reach no further than their own text. Other controls are shown.
  private static func shapeable(_ character: Character) -> Character {
    if character.breaksLine { return "\n" }
    guard let first: Unicode.Scalar = character.unicodeScalars.first, first.value < 0xA0, first != "\t" else {
      return character
    }
    return character.visibleForm
  }

  /// Joins characters into runs again.
  func runs(of part: some Sequence<Element>) -> [TextRun] {
    var runs: [TextRun] = []
    var current: Int? = nil
    for (character, run) in part {
      if run != current {
        current = run
        runs.append(styles[run])
        runs[runs.count - 1].string = ""
      }
      runs[runs.count - 1].string.append(character)
    }
    return runs
  }

  /// The font at a position, or the nearest that there is.
  func font(at index: Int) -> ResolvedFont {
    ((index < elements.count ? elements[index] : elements.last).map { styles[$0.run] } ?? styles.first)?.font
      ?? ResolvedFont(size: 13)
  }

  /// Where the paragraph that holds `start` ends, looking at no more than `limit` characters.
  func paragraphEnd(from start: Int, limit: Int) -> Int {
    let end: Int = min(elements.count, start + limit)
    return elements[start..<end].firstIndex { $0.character == "\n" } ?? end
  }

  /// Whether the first letter with a direction runs from right to left.
  func isRightToLeft(_ range: Range<Int>) -> Bool {
    !isPlain(range)
      && Pango.findBaseDirection(String(elements[range].map(\.character)), -1) == Pango.directionRightToLeft
  }

  func isPlain(_ range: Range<Int>) -> Bool {
    elements[range].allSatisfy { $0.character.unicodeScalars.allSatisfy(GlyphRun.isPlain) }
  }

  func droppingTrailingSpaces(_ range: Range<Int>) -> Range<Int> {
    var end: Int = range.upperBound
    while end > range.lowerBound, elements[end - 1].character.isWhitespace { end -= 1 }
    return range.lowerBound..<end
  }
}
