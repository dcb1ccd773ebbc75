import TrellisCore

/// What one position of the screen shows.
package struct Cell: Equatable, Sendable {
  package enum Content: Equatable, Sendable {
    case blank
    /// Blank, but inside a fill that should show even without colour.
    case filled
    case narrow(Character)
    /// A character that also takes the next cell, which is then a `continuation`.
    case wide(Character)
    case continuation
    /// A half block in the foreground colour. The other half is the background.
    case upperHalf
    case lowerHalf
  }

  package struct Attributes: OptionSet, Hashable, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) {
      self.rawValue = rawValue
    }

    package static let bold: Attributes = Attributes(rawValue: 1)
    package static let dim: Attributes = Attributes(rawValue: 2)
    package static let italic: Attributes = Attributes(rawValue: 4)
    package static let underline: Attributes = Attributes(rawValue: 8)
    package static let reverse: Attributes = Attributes(rawValue: 16)
    package static let strikethrough: Attributes = Attributes(rawValue: 32)
  }

  /// A `nil` colour is the terminal's default.
  package struct Style: Equatable, Sendable {
    package var foreground: RGB?
    package var background: RGB?
    package var attributes: Attributes = []
  }

  package var content: Content = .blank
  package var style: Style = Style()

  /// The character that starts in this cell, if any.
  package var character: Character? {
    switch content {
    case .narrow(let character), .wide(let character): character
    case .blank, .filled, .continuation, .upperHalf, .lowerHalf: nil
    }
  }

  var hasText: Bool { character != nil || content == .continuation }

  /// The colours of the two halves, or of what is behind a character.
  package var halves: (upper: RGB?, lower: RGB?) {
    (
      content == .upperHalf ? style.foreground : style.background,
      content == .lowerHalf ? style.foreground : style.background
    )
  }
}
