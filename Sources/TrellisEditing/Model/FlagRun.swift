/// Remembers where a row of flags starts.
///
/// A flag is two regional indicators, so to find the edge of one, `String` counts all those before it. That would make
/// each step through a long row cost as much as the whole row.
package final class FlagRun {
  /// In bytes.
  private static let indicatorSize: Int = 4
  private static let flagSize: Int = 2 * indicatorSize

  /// Nothing but indicators, from the first of their row.
  private var known: Range<Int> = 0..<0
  /// How many indicators have been looked at.
  package private(set) var steps: Int = 0

  /// What stays true when the text changes from an offset on.
  func truncated(at offset: Int) -> FlagRun {
    let rest: FlagRun = FlagRun()
    rest.known = known.clamped(to: 0..<offset)
    return rest
  }

  /// A boundary between two flags that is shortly before `offset`, or `nil` unless that is well inside a row of them.
  func boundary(before offset: Int, in text: TextBuffer) -> Int? {
    let end: Int = text.scalarStart(offset)
    var start: Int = end
    while !known.contains(start - 1), isIndicator(at: start - Self.indicatorSize, in: text) {
      start -= Self.indicatorSize
    }
    if known.contains(start - 1) {
      start = known.lowerBound
      known = start..<max(end, known.upperBound)
    } else if end - start > 2 * Self.flagSize {
      known = start..<end
    }
    // The first flag may be joined to what comes before it, so only the later ones are sure to start a character.
    let flagsBefore: Int = (end - start) / Self.flagSize - 1
    return flagsBefore > 0 ? start + flagsBefore * Self.flagSize : nil
  }

  /// They are U+1F1E6 to U+1F1FF.
  private func isIndicator(at offset: Int, in text: TextBuffer) -> Bool {
    steps += 1
    return offset >= 0 && text[offset] == 0xF0 && text[offset + 1] == 0x9F && text[offset + 2] == 0x87
      && text[offset + 3] >= 0xA6
  }
}
