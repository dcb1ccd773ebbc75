extension Character {
  /// The character itself, or a stand-in if a terminal would obey it or attach it to the previous cell.
  ///
  /// C0 controls and DEL become their pictures (␛), other controls become U+FFFD, a tab becomes a space, and a mark
  /// or jamo with no base is given one. The visible form of a visible form is itself.
  package var visibleForm: Character {
    // Unicode makes every control a character of its own, so the first scalar decides.
    guard let base: Unicode.Scalar = unicodeScalars.first else { return self }
    switch base.value {
    case 0x20..<0x7F: return self
    case 0x09: return " "
    case 0x00..<0x20: return Unicode.Scalar(0x2400 + base.value).map(Character.init) ?? "\u{FFFD}"
    case 0x7F: return "\u{2421}"
    default: break
    }
    if base.isControl || base.isLineSeparator { return "\u{FFFD}" }
    if base.isHangulVowelOrFinal {
      let isVowel: Bool = base.value < 0x11A8 || (0xD7B0...0xD7C6).contains(base.value)
      return attached(to: isVowel ? "\u{115F}" : "\u{115F}\u{1160}")
    }
    return isMarkWithoutBase ? attached(to: "\u{25CC}") : self
  }

  /// Whether text goes on at the start of the next line after this character. A lone carriage return does not count.
  package var breaksLine: Bool {
    self == "\n" || self == "\r\n" || unicodeScalars.first?.isLineSeparator == true
  }

  /// Whether the character starts with a visible mark that has nothing to combine with.
  package var isMarkWithoutBase: Bool {
    guard let base: Unicode.Scalar = unicodeScalars.first, base.value >= 0x300 else { return false }
    switch base.properties.generalCategory {
    case .nonspacingMark, .enclosingMark, .spacingMark: return !base.properties.isDefaultIgnorableCodePoint
    default: return false
    }
  }

  private func attached(to base: String) -> Character {
    let joined: String = base + String(self)
    // A few spacing marks never join a cluster. They stand alone well enough.
    return joined.count == 1 ? Character(joined) : self
  }
}

extension Unicode.Scalar {
  /// Whether this is a C0 or C1 control, DEL, or a bidirectional embedding, override or isolate.
  package var isControl: Bool {
    switch value {
    case 0x00..<0x20, 0x7F...0x9F, 0x202A...0x202E, 0x2066...0x2069: true
    default: false
    }
  }

  /// Whether this is a jamo that shares the cells of the leading consonant before it.
  package var isHangulVowelOrFinal: Bool {
    (0x1160...0x11FF).contains(value) || (0xD7B0...0xD7C6).contains(value) || (0xD7CB...0xD7FB).contains(value)
  }

  package var isLineSeparator: Bool { value == 0x2028 || value == 0x2029 }
}
