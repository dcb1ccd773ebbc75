/// Joins texts, merging neighbours that have no style so that most interpolations give one string.
struct TextJoiner {
  private var parts: [Text] = []
  /// The texts with no style since the last of `parts`, up to `tail`.
  private var pieces: [Text] = []
  private var tail: String = ""
  /// Whether the digits in `tail` are those of numbers, which a locale may write otherwise.
  private var tailHasNumbers: Bool = false

  var joined: Text {
    if parts.isEmpty, pieces.isEmpty { return tailText }
    var finished: TextJoiner = self
    finished.endRun()
    return parts.isEmpty ? finished.parts[0] : Text(parts: finished.parts)
  }

  private var tailText: Text { Text(storage: tailHasNumbers ? .digits(tail) : .string(tail)) }

  mutating func append(_ text: Text) {
    switch text.storage {
    case .string(let string):
      if tailHasNumbers, Self.hasDigit(string) { endTail() }
      tail += string
    case .digits(let string):
      if !tailHasNumbers, Self.hasDigit(tail) { endTail() }
      tail += string
      tailHasNumbers = true
    case .deferred(let deferred):
      endTail()
      // Flat, so that text that is interpolated into text again and again does not nest.
      pieces += (deferred.base as? JoinedStrings)?.pieces ?? [text]
    case .group:
      endRun()
      parts.append(text)
    }
  }

  private mutating func endTail() {
    if !tail.isEmpty { pieces.append(tailText) }
    tail = ""
    tailHasNumbers = false
  }

  private mutating func endRun() {
    endTail()
    if !pieces.isEmpty { parts.append(pieces.count == 1 ? pieces[0] : Text(deferring: JoinedStrings(pieces: pieces))) }
    pieces = []
  }

  private static func hasDigit(_ string: String) -> Bool {
    string.utf8.contains { $0 >= UInt8(ascii: "0") && $0 <= UInt8(ascii: "9") }
  }
}
