import TrellisCore

/// Text that is addressed by UTF-8 offsets. Each question looks only at the bytes near its offset.
package struct TextBuffer {
  private static let newline: UInt8 = 0x0A

  package private(set) var string: String
  package private(set) var flags: FlagRun = FlagRun()

  package init(_ string: String = "") {
    self.string = string
  }

  package var count: Int { string.utf8.count }

  package subscript(range: Range<Int>) -> String { String(decoding: bytes(in: range), as: UTF8.self) }
  subscript(offset: Int) -> UInt8 { string.utf8[index(offset)] }

  func bytes(in range: Range<Int>) -> Substring.UTF8View {
    string.utf8[index(range.lowerBound)..<index(range.upperBound)]
  }

  mutating func replace(_ range: Range<Int>, with text: String) {
    // This takes any boundary between scalars too. The view of scalars would copy the text one of them at a time.
    string.replaceSubrange(index(range.lowerBound)..<index(range.upperBound), with: text)
    flags = flags.truncated(at: range.lowerBound)
  }

  /// The least that must be replaced, in whole scalars, to make this text into another.
  func difference(to other: TextBuffer) -> (range: Range<Int>, text: String) {
    var head: Int = string.sharedByteCount(with: other.string)
    head = min(scalarStart(head), other.scalarStart(head))
    let ends: some Sequence<(UInt8, UInt8)> = zip(string.utf8.reversed(), other.string.utf8.reversed())
    var tail: Int = ends.prefix(min(count, other.count) - head).prefix { $0 == $1 }.count
    while tail > 0, UTF8.isContinuation(self[count - tail]) { tail -= 1 }
    return (head..<count - tail, other[head..<other.count - tail])
  }

  // MARK: Characters

  func next(_ offset: Int) -> Int {
    offset >= count ? count : self.offset(context(of: offset).index(after: index(offset)))
  }

  func previous(_ offset: Int) -> Int { offset <= 0 ? 0 : characterStart(offset - 1) }

  /// The start of the character that holds a byte.
  func characterStart(_ offset: Int) -> Int {
    guard offset < count else { return count }
    let text: Substring = context(of: offset)
    return self.offset(text.index(before: text.index(after: index(offset))))
  }

  /// The text from a boundary between characters on, with as much before `offset` as decides the boundaries there.
  package func context(of offset: Int) -> Substring {
    Substring(string.utf8[index(flags.boundary(before: offset, in: self) ?? 0)...])
  }

  /// The first boundary between characters that is not before `offset`.
  func characterEnd(_ offset: Int) -> Int { characterStart(offset) == offset ? offset : next(offset) }

  func scalarStart(_ offset: Int) -> Int {
    var offset: Int = offset
    while offset < count, UTF8.isContinuation(self[offset]) { offset -= 1 }
    return offset
  }

  // MARK: Words

  private enum Kind {
    case word, space, newline, other
  }

  /// The end of the word that `offset` is in, or else of the next.
  func nextWord(_ offset: Int) -> Int { end(from: end(from: offset) { $0 != .word }) { $0 == .word } }
  func previousWord(_ offset: Int) -> Int { start(from: start(from: offset) { $0 != .word }) { $0 == .word } }

  /// The word, the spaces or the sign at `offset`. At the end of a paragraph it is the one before.
  func word(at offset: Int) -> Range<Int> {
    let isAtEnd: Bool = offset == count || kind(at: offset) == .newline
    let inside: Int = isAtEnd ? previous(offset) : offset
    guard inside < count, case let own = kind(at: inside), own != .newline else { return offset..<offset }
    return own == .other ? inside..<next(inside) : start(from: inside) { $0 == own }..<end(from: inside) { $0 == own }
  }

  private func kind(at offset: Int) -> Kind {
    func isLetter(_ offset: Int) -> Bool { offset < count && context(of: offset)[index(offset)].isLetter }
    let character: Character = context(of: offset)[index(offset)]
    if character.isLetter || character.isNumber || character == "_" { return .word }
    if character.isWhitespace { return character.isNewline ? .newline : .space }
    let isApostrophe: Bool = character == "'" || character == "’"
    return isApostrophe && isLetter(previous(offset)) && isLetter(next(offset)) ? .word : .other
  }

  private func end(from offset: Int, while matches: (Kind) -> Bool) -> Int {
    var offset: Int = offset
    while offset < count, matches(kind(at: offset)) { offset = next(offset) }
    return offset
  }

  private func start(from offset: Int, while matches: (Kind) -> Bool) -> Int {
    var offset: Int = offset
    while offset > 0, matches(kind(at: previous(offset))) { offset = previous(offset) }
    return offset
  }

  // MARK: Paragraphs

  /// The paragraph that holds `offset`, with its line break.
  func paragraph(at offset: Int) -> Range<Int> {
    (lastNewline(in: 0..<offset).map { $0 + 1 } ?? 0)..<(firstNewline(in: offset..<count).map { $0 + 1 } ?? count)
  }

  func firstNewline(in range: Range<Int>) -> Int? {
    bytes(in: range.clamped(to: 0..<count)).firstIndex(of: Self.newline).map(offset)
  }

  func lastNewline(in range: Range<Int>) -> Int? {
    bytes(in: range.clamped(to: 0..<count)).lastIndex(of: Self.newline).map(offset)
  }

  private func index(_ offset: Int) -> String.Index { string.utf8.index(string.startIndex, offsetBy: offset) }
  private func offset(_ index: String.Index) -> Int { string.utf8.distance(from: string.startIndex, to: index) }
}
