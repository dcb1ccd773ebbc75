import Foundation

/// Recognises pieces of a secret, plain or in the usual encodings. It lives for one search, and is never stored.
///
/// Only an app's initial state is searched. Values that have changed are left out whatever they look like.
struct SecretForms {
  private static let pieceLength: Int = 4
  /// More than any value's description has room for.
  private static let byteLimit: Int = 256

  private var pieces: Set<ArraySlice<UInt8>> = []

  init(of secret: String) {
    let bytes: [UInt8] = Array(secret.utf8.prefix(Self.byteLimit))
    let text: String = String(decoding: bytes, as: UTF8.self)
    // What base64 makes of the bytes depends on how many come before them.
    let base64: [String] = (0..<3).map { Data(bytes.dropFirst($0)).base64EncodedString().filter { $0 != "=" } }
    let others: [String] = [
      text, String(text.debugDescription.dropFirst().dropLast()), String(text.reversed()),
      bytes.map { String(format: "%02x", $0) }.joined(), bytes.map(String.init).joined(separator: ", "),
    ]
    for form: String in base64 + others where !form.isEmpty {
      let folded: [UInt8] = Array(form.lowercased().utf8)
      for start: Int in 0...max(0, folded.count - Self.pieceLength) {
        pieces.insert(folded[start...].prefix(Self.pieceLength))
      }
    }
  }

  func areIn(_ description: String) -> Bool {
    // The end of a description that was cut may be too little of the secret to recognise.
    guard !description.hasSuffix("…") else { return true }
    let joined: String = description.replacing("\", \"", with: "")
    return [description, joined].contains { text in
      let bytes: [UInt8] = Array(text.lowercased().utf8)
      return bytes.indices.contains { start in
        (1...Self.pieceLength).contains { pieces.contains(bytes[start...].prefix($0)) }
      }
    }
  }
}
