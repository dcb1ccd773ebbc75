import Foundation

// Foundation reads and writes a UUID's text with `sscanf` and `sprintf`, which took a third of the time of a fetch.
// The bytes are those of a tuple of integers, and of a string that is given their exact count.
extension UUID: StoredScalar {
  static var storageKind: StorageKind { .uuid }

  init?(stored: SQLValue) {
    guard case .text(var text) = stored, text.utf8.count == 36 else { return nil }
    var bytes: uuid_t = (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
    let values: [UInt8] = Self.digitValues
    var seen: UInt8 = 0
    text.withUTF8 { characters in
      withUnsafeMutableBytes(of: &bytes) { bytes in
        for index in 0..<16 {
          let high: UInt8 = values[Int(characters[Self.offset(ofByte: index)])]
          let low: UInt8 = values[Int(characters[Self.offset(ofByte: index) + 1])]
          bytes[index] = high << 4 | low
          seen |= high | low
        }
      }
    }
    guard seen < 16 else { return nil }
    self.init(uuid: bytes)
  }

  var stored: SQLValue {
    let text: String = String(unsafeUninitializedCapacity: 36) { characters in
      characters.initialize(repeating: UInt8(ascii: "-"))
      withUnsafeBytes(of: uuid) { bytes in
        for index in 0..<16 {
          characters[Self.offset(ofByte: index)] = Self.digit(bytes[index] >> 4)
          characters[Self.offset(ofByte: index) + 1] = Self.digit(bytes[index] & 15)
        }
      }
      return 36
    }
    return .text(text)
  }

  /// A hyphen comes before the bytes 4, 6, 8 and 10.
  private static func offset(ofByte index: Int) -> Int { 2 * index + min(4, max(0, index - 2) / 2) }

  private static func digit(_ value: UInt8) -> UInt8 {
    value < 10 ? UInt8(ascii: "0") + value : UInt8(ascii: "A") + value - 10
  }

  /// By a digit's code. Anything else has a value that is too large.
  private static let digitValues: [UInt8] = (0...255 as ClosedRange<UInt8>).map {
    UInt8(String(Unicode.Scalar($0)), radix: 16) ?? .max
  }
}
