import Foundation

/// DER as text.
enum PEM {
  static func text(of der: Data, label: String) -> String {
    let body: String = der.base64EncodedString(options: [.lineLength64Characters, .endLineWithLineFeed])
    return "-----BEGIN \(label)-----\n\(body)\n-----END \(label)-----"
  }

  static func der(in text: String, labels: [String]) throws -> Data {
    let lines: [String] = text.split(whereSeparator: \.isNewline).map { $0.trimmingCharacters(in: .whitespaces) }
    for label in labels {
      guard let start: Int = lines.firstIndex(of: "-----BEGIN \(label)-----"),
        let end: Int = lines[start...].firstIndex(of: "-----END \(label)-----"),
        let der: Data = Data(base64Encoded: lines[(start + 1)..<end].joined())
      else { continue }
      return der
    }
    throw CryptoKitASN1Error.invalidPEMDocument
  }
}
