import TrellisCore

/// A kind of text, which decides how it is read out.
public enum AccessibilityTextContentType: Hashable, Sendable {
  case plain, console, fileSystem, messaging, narrative, sourceCode, spreadsheet, wordProcessing
}

/// A wish about how a view's text is read out.
public enum AccessibilitySpeechHint: Hashable, Sendable {
  case pitch(Double)
  case includesPunctuation(Bool)
  case isQueued(Bool)
  case spellsOut(Bool)
  case contentType(AccessibilityTextContentType)
}

extension View {
  /// Raises or lowers the voice that reads the text, from -1 to 1.
  nonisolated public func speechAdjustedPitch(_ value: Double) -> some View {
    semanticsNote(AccessibilitySpeechHint.pitch(value))
  }

  /// Has all the punctuation of the text read out.
  nonisolated public func speechAlwaysIncludesPunctuation(_ value: Bool = true) -> some View {
    semanticsNote(AccessibilitySpeechHint.includesPunctuation(value))
  }

  /// Has the text wait for what is being read already.
  nonisolated public func speechAnnouncementsQueued(_ value: Bool = true) -> some View {
    semanticsNote(AccessibilitySpeechHint.isQueued(value))
  }

  /// Has the text read letter by letter.
  nonisolated public func speechSpellsOutCharacters(_ value: Bool = true) -> some View {
    semanticsNote(AccessibilitySpeechHint.spellsOut(value))
  }

  /// Says what kind of text it is.
  nonisolated public func accessibilityTextContentType(_ value: AccessibilityTextContentType) -> some View {
    semanticsNote(AccessibilitySpeechHint.contentType(value))
  }
}

// On a part of a joined text, each of these counts for the whole.
extension Text {
  /// Raises or lowers the voice that reads the text, from -1 to 1.
  public func speechAdjustedPitch(_ value: Double) -> Text {
    noting(AccessibilitySpeechHint.pitch(value))
  }

  /// Has all the punctuation of the text read out.
  public func speechAlwaysIncludesPunctuation(_ value: Bool = true) -> Text {
    noting(AccessibilitySpeechHint.includesPunctuation(value))
  }

  /// Has the text wait for what is being read already.
  public func speechAnnouncementsQueued(_ value: Bool = true) -> Text {
    noting(AccessibilitySpeechHint.isQueued(value))
  }

  /// Has the text read letter by letter.
  public func speechSpellsOutCharacters(_ value: Bool = true) -> Text {
    noting(AccessibilitySpeechHint.spellsOut(value))
  }

  /// Says what kind of text it is.
  public func accessibilityTextContentType(_ value: AccessibilityTextContentType) -> Text {
    noting(AccessibilitySpeechHint.contentType(value))
  }
}
