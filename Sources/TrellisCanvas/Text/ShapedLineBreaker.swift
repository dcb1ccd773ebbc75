import Foundation
import TrellisCore

/// Has Pango find where lines end, a window of characters at a time.
///
/// The window spares shaping what a line limit hides, and keeps lengths within Pango's integers. It also keeps the cost
/// linear: for each line of a long word, Pango goes over all the rest of it. So a window holds only a few lines.
@MainActor
struct ShapedLineBreaker {
  struct Line {
    let range: Range<Int>
    let isRightToLeft: Bool
  }

  private let text: StyledCharacters
  private let width: CGFloat
  /// The most characters that are shaped at once.
  private let limit: Int
  private(set) var window: Int
  /// The lines that have been found and not yet taken, last first.
  private var waiting: [Line] = []
  /// Where the next window starts, or `nil` after the last.
  private var start: Int? = 0
  /// The direction of a paragraph that goes on from the last window.
  private var carriedDirection: Bool? = nil

  /// - Parameter widestCharacter: Roughly how far a character may advance.
  init(_ text: StyledCharacters, width: CGFloat, widestCharacter: CGFloat) {
    self.text = text
    self.width = width
    limit = Int(min(8192, max(16, 250_000 / widestCharacter)))
    window = Int(min(CGFloat(limit), max(16, 16 * width / widestCharacter)))
  }

  var isAtEnd: Bool { waiting.isEmpty && start == nil }

  mutating func next() -> Line? {
    while waiting.isEmpty, let start { breakWindow(from: start) }
    return waiting.popLast()
  }

  private mutating func breakWindow(from first: Int) {
    let end: Int = text.paragraphEnd(from: first, limit: window)
    let endsParagraph: Bool = end == text.elements.count || text.elements[end].character == "\n"
    if first == 0, end == text.elements.count, isOneLineFromLeft {
      (waiting, start) = ([Line(range: first..<end, isRightToLeft: false)], nil)
      return
    }
    let isRightToLeft: Bool =
      carriedDirection ?? text.isRightToLeft(first..<text.paragraphEnd(from: first, limit: limit))
    var starts: [Int] = lineStarts(in: first..<end, isRightToLeft: isRightToLeft)
    guard endsParagraph || starts.count > 2 || window == limit else {
      window = min(limit, 4 * window)
      return
    }
    // The window may have cut its last line short, so the next window starts with that.
    let stop: Int = endsParagraph || starts.count == 1 ? end : starts.removeLast()
    for (lower, upper) in zip(starts, starts.dropFirst() + [stop]).reversed() {
      let range: Range<Int> = upper == end ? lower..<upper : text.droppingTrailingSpaces(lower..<upper)
      // Spaces that overflow a line hang past its end, and make no line of their own.
      let isOverflow: Bool = (lower != first || carriedDirection != nil) && text.droppingTrailingSpaces(range).isEmpty
      if !isOverflow { waiting.append(Line(range: range, isRightToLeft: isRightToLeft)) }
    }
    carriedDirection = endsParagraph ? nil : isRightToLeft
    start = !endsParagraph ? stop : end < text.elements.count ? end + 1 : nil
  }

  private func lineStarts(in range: Range<Int>, isRightToLeft: Bool) -> [Int] {
    // Layout asks every text for its least width. No plain character fits in none, so each has a line to itself.
    if width < 0.01, text.isPlain(range), !range.isEmpty { return Array(range) }
    let runs: [TextRun] = text.runs(of: text.elements[range])
    if width == .infinity, text.isPlain(range) { return [range.lowerBound] }
    if let starts: [Int] = GlyphRun.lineStarts(inWord: runs, width: width) {
      return starts.map { range.lowerBound + $0 }
    }
    let shaped: ShapedText = ShapedText(runs, isRightToLeft: isRightToLeft, width: width)
    var starts: [Int] = [range.lowerBound]
    var index: Int = range.lowerBound
    var bytes: Int = 0
    for offset: Int in shaped.lineStarts {
      while bytes < offset {
        bytes += text.elements[index].character.utf8.count
        index += 1
      }
      if index != starts.last, index < range.upperBound { starts.append(index) }
    }
    return starts
  }

  /// Most text is a short label with room to spare. Then the shaping that measures it is all that it needs.
  private var isOneLineFromLeft: Bool {
    // No script that runs from right to left comes before Hebrew.
    guard text.elements.count <= 100,
      text.elements.allSatisfy({ $0.character.unicodeScalars.allSatisfy { $0.value < 0x590 } })
    else { return false }
    return ShapedText.extents(of: text.runs(of: text.elements), isRightToLeft: false).width <= width
  }

  /// Returns a last line that stands for everything from `line` on, with an ellipsis.
  func truncate(_ line: Line, mode: Text.TruncationMode) -> [TextRun] {
    let first: Int = line.range.lowerBound
    let headLimit: Int = text.paragraphEnd(from: first, limit: limit)
    let last: Int = text.droppingTrailingSpaces(first..<text.elements.count).upperBound
    let floor: Int = max(first, last - limit)
    let tailLimit: Int = text.elements[floor..<last].lastIndex { $0.character == "\n" }.map { $0 + 1 } ?? floor
    func runs(keeping count: Int) -> [TextRun] {
      let headCount: Int = mode == .tail ? count : mode == .head ? 0 : (count + 1) / 2
      let head: Range<Int> = text.droppingTrailingSpaces(first..<min(headLimit, first + headCount))
      let tailStart: Int = min(last, max(tailLimit, head.upperBound, last - (count - headCount)))
      let tail: ArraySlice<StyledCharacters.Element> = text.elements[tailStart..<last].drop(
        while: \.character.isWhitespace)
      let neighbour: Int = head.last ?? tail.indices.first ?? min(first, text.elements.count - 1)
      let ellipsis: StyledCharacters.Element = ("…", text.elements[neighbour].run)
      return text.runs(of: Array(text.elements[head]) + [ellipsis] + tail)
    }
    func fits(_ count: Int) -> Bool {
      ShapedText.extents(of: runs(keeping: count), isRightToLeft: line.isRightToLeft).width <= width
    }
    // The answer is near the length of the line, so the search starts there and not at the length of the text.
    let most: Int = min(limit, last - first)
    var (fitting, tooMany): (Int, Int) = (0, min(most, line.range.count) + 1)
    while tooMany <= most, fits(tooMany) { (fitting, tooMany) = (tooMany, min(most + 1, tooMany * 2)) }
    while tooMany - fitting > 1 {
      let count: Int = (fitting + tooMany) / 2
      if fits(count) { fitting = count } else { tooMany = count }
    }
    return runs(keeping: fitting)
  }
}
