extension Character {
  /// How many cells the character takes when drawn as its `visibleForm`: 0, 1 or 2, whatever the locale.
  ///
  /// Only invisible formatting, such as a zero-width space, takes none.
  package var cellWidth: Int {
    let scalars: UnicodeScalarView = unicodeScalars
    guard let base: Unicode.Scalar = scalars.first, utf8.count > 1, !base.isControl, !base.isLineSeparator else {
      return 1
    }
    if base.isHangulVowelOrFinal { return 2 }
    if base.properties.isEmoji, let width: Int = widthChosenBySelector(after: base) { return width }
    // A sum covers joined emoji and flags, and also spacing marks, as in Devanagari, which advance the cursor.
    let sum: Int = scalars.reduce(0) { $0 + $1.cellWidth }
    return Swift.min(2, sum + (isMarkWithoutBase ? 1 : 0))
  }

  private func widthChosenBySelector(after base: Unicode.Scalar) -> Int? {
    switch unicodeScalars.dropFirst().first {
    case "\u{FE0F}", "\u{20E3}": 2
    // A few ideographs, such as ㊗, are emoji only on request and are wide as text too.
    case "\u{FE0E}" where base.properties.isEmojiPresentation: 1
    default: nil
    }
  }
}

extension Unicode.Scalar {
  /// How far the scalar moves the cursor of a terminal that knows nothing of clusters.
  package var cellWidth: Int {
    if value < 0x300 { return value == 0xAD ? 0 : 1 }
    if isHangulVowelOrFinal { return 0 }
    switch properties.generalCategory {
    case .nonspacingMark, .enclosingMark: return 0
    case .format where properties.isDefaultIgnorableCodePoint: return 0
    // The standard library's emoji data may be newer than our table.
    default: return isEastAsianWide || properties.isEmojiPresentation ? 2 : 1
    }
  }

  private var isEastAsianWide: Bool {
    let ranges: [ClosedRange<UInt32>] = EastAsianWidth.wideRanges
    var low: Int = 0
    var high: Int = ranges.count
    while low < high {
      let middle: Int = (low + high) / 2
      if ranges[middle].upperBound < value { low = middle + 1 } else { high = middle }
    }
    return low < ranges.count && ranges[low].contains(value)
  }
}
