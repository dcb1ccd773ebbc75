import Foundation

/// A value as SQLite has it.
enum SQLValue: Hashable, Sendable {
  case null
  case integer(Int64)
  case real(Double)
  case text(String)
  case blob(Data)

  init(_ flag: Bool) {
    self = .integer(flag ? 1 : 0)
  }

  var isNull: Bool { if case .null = self { true } else { false } }
  var integer: Int64? { if case .integer(let number) = self { number } else { nil } }
  var text: String? { if case .text(let text) = self { text } else { nil } }

  /// Unlike `==`, this tells apart two spellings of one letter.
  func isIdentical(to other: SQLValue) -> Bool {
    guard case .text(let first) = self, case .text(let second) = other else { return self == other }
    return first.utf8.elementsEqual(second.utf8)
  }

  /// Text in the form whose bytes compare as Swift compares strings.
  var normalized: SQLValue {
    guard case .text(let text) = self, text.utf8.contains(where: { $0 >= 0x80 }) else { return self }
    var bytes: [UInt8] = []
    text._withNFCCodeUnits { bytes.append($0) }
    return .text(String(decoding: bytes, as: UTF8.self))
  }
}

/// Quotes the name of a table or a column.
func quoted(_ name: String) -> String {
  "\"" + name.replacing("\"", with: "\"\"") + "\""
}

/// Quotes a name that SQL is to take as text. Values are never written into SQL: they are bound.
func literal(_ name: String) -> String {
  "'" + name.replacing("'", with: "''") + "'"
}

/// In JSON a value is an array of its type's name and its contents, such as `["text", "Ada"]`.
extension SQLValue: Codable {
  init(from decoder: any Decoder) throws {
    var parts: any UnkeyedDecodingContainer = try decoder.unkeyedContainer()
    switch try parts.decode(String.self) {
    case "integer": self = .integer(try parts.decode(Int64.self))
    case "real": self = .real(try parts.decode(Double.self))
    case "text": self = .text(try parts.decode(String.self))
    case "blob": self = .blob(try parts.decode(Data.self))
    default: self = .null
    }
  }

  func encode(to encoder: any Encoder) throws {
    let (type, contents): (String, any Encodable) =
      switch self {
      case .null: ("null", Int?.none)
      case .integer(let number): ("integer", number)
      case .real(let number): ("real", number)
      case .text(let text): ("text", text)
      case .blob(let data): ("blob", data)
      }
    var parts: any UnkeyedEncodingContainer = encoder.unkeyedContainer()
    try parts.encode(type)
    try parts.encode(contents)
  }
}
