/// Recognises pieces of what secure fields have held, so that an inspector can leave them out.
///
/// It keeps hashes, of every run of four bytes and of the shorter beginnings, and never the text.
@MainActor
package final class Secrets {
  /// An app's windows share their state, and so their secrets.
  static let ofApp: Secrets = Secrets()
  private static let runLength: Int = 4

  private var hashes: Set<Int> = []

  package var isEmpty: Bool { hashes.isEmpty }

  func add(_ secret: String) {
    // An inspector shows a string with its quotes and backslashes escaped.
    for bytes: [UInt8] in [Array(secret.utf8), Array(secret.debugDescription.utf8.dropFirst().dropLast())] {
      for start: Int in bytes.indices { hashes.insert(bytes[max(0, start + 1 - Self.runLength)...start].hashValue) }
    }
  }

  /// Whether `text` has a piece of a secret in it, or is the beginning of one.
  ///
  /// - Parameter isCut: Whether the text went on, so that its last few bytes may be such a beginning.
  package func areRevealed(by text: some StringProtocol, isCut: Bool = false) -> Bool {
    let bytes: [UInt8] = Array(text.utf8)
    return bytes.indices.contains { start in
      let run: ArraySlice<UInt8> = bytes[start...].prefix(Self.runLength)
      return (run.count == Self.runLength || start == 0 || isCut) && hashes.contains(run.hashValue)
    }
  }
}
