import TrellisCore

// Text is laid out in blocks. A block is a paragraph, unless that is very long. Then it is cut near each multiple of a
// size, so that any block can be found, and laid out, with no regard to the text far from it.

extension TextBuffer {
  /// How far past a multiple of the size a cut looks for a space.
  private static let slack: Int = 64

  struct Block: Equatable {
    /// Without the line break.
    let range: Range<Int>
    /// Where the following block starts, if there is one.
    let next: Int?
  }

  /// - Parameter hasParagraphs: False if a line break is a character like any other.
  func block(at offset: Int, hasParagraphs: Bool) -> Block {
    let size: Int = hasParagraphs ? 4096 : 256
    let before: Int? = hasParagraphs ? lastNewline(in: offset - 3 * size..<offset) : nil
    let after: Int? = hasParagraphs ? firstNewline(in: offset..<offset + 3 * size) : nil
    var (start, end): (Int, Int) = (before.map { $0 + 1 } ?? 0, after ?? count)
    let multiples: [Int] = (offset / size - 2...offset / size + 3).map { $0 * size }.filter { [start, end] in
      $0 - size >= start && $0 + Self.slack < end
    }
    for cut: Int in multiples.map(cut(near:)) {
      if cut <= offset { start = cut } else { return Block(range: start..<cut, next: cut) }
    }
    if after != nil, end > start, self[end - 1] == UInt8(ascii: "\r") { end -= 1 }
    return Block(range: start..<end, next: after.map { $0 + 1 })
  }

  private func cut(near offset: Int) -> Int {
    let space: Int? = (offset..<offset + Self.slack).first { self[$0] == UInt8(ascii: " ") }
    let wanted: Int = scalarStart(space.map { $0 + 1 } ?? offset)
    let boundary: Int = characterStart(wanted)
    return boundary > offset - Self.slack ? boundary : wanted
  }
}
