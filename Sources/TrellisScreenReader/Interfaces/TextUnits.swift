/// Finds the word, the sentence or the paragraph at an offset. Each runs up to the start of the next.
struct TextUnits {
  /// By AT-SPI's numbers for granularities.
  enum Unit: Int {
    case character, word, sentence, line, paragraph
  }

  let scalars: [Unicode.Scalar]

  init(_ text: String) {
    scalars = Array(text.unicodeScalars)
  }

  subscript(range: Range<Int>) -> String {
    String(String.UnicodeScalarView(scalars[range.clamped(to: scalars.indices)]))
  }

  /// A line is taken to be a paragraph, since only an editor knows where it wraps.
  func range(of unit: Unit, at offset: Int) -> Range<Int> {
    guard (0...scalars.count).contains(offset) else { return 0..<0 }
    guard unit != .character else { return offset..<min(offset + 1, scalars.count) }
    let start: Int = (0...offset).last { starts(unit, at: $0) } ?? 0
    return start..<((offset..<scalars.count).dropFirst().first { starts(unit, at: $0) } ?? scalars.count)
  }

  private func starts(_ unit: Unit, at offset: Int) -> Bool {
    guard offset > 0 else { return true }
    let before: Unicode.Scalar = scalars[offset - 1]
    guard unit == .word || unit == .sentence else { return before == "\n" }
    guard offset < scalars.count, !scalars[offset].properties.isWhitespace else { return false }
    // Chinese and Japanese have no spaces to go by.
    guard unit == .sentence else { return before.properties.isWhitespace || scalars[offset].properties.isIdeographic }
    if "\n。！？".unicodeScalars.contains(before) { return true }
    let last: Unicode.Scalar? = scalars[..<offset].last { !$0.properties.isWhitespace }
    return before.properties.isWhitespace && last.map(".!?".unicodeScalars.contains) == true
  }
}
