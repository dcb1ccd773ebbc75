import Foundation

/// Reads an XML property list in UTF-8, exactly as it was written.
///
/// Foundation's reader does not: it takes a dictionary with the one key `CF$UID` for a reference in an archive, and
/// drops a string's leading byte-order mark. The pointers are sound because each range is checked against `bytes`,
/// which outlives the reader.
struct PropertyListReader {
  private struct Malformed: Error {}

  private static let entities: [String: String] = ["lt": "<", "gt": ">", "amp": "&", "quot": "\"", "apos": "'"]

  private let bytes: UnsafeRawBufferPointer
  private var position: Int = 0

  /// Returns `nil` for anything else, such as a damaged or a binary property list.
  static func value(in data: Data) -> StoredValue? {
    data.withUnsafeBytes { bytes in
      var reader: PropertyListReader = PropertyListReader(bytes: bytes)
      return try? reader.readDocument()
    }
  }

  private mutating func readDocument() throws -> StoredValue {
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { position = 3 }
    var tag: String = try readTag()
    if tag.hasPrefix("?xml") {
      guard !tag.contains("encoding") || tag.uppercased().contains("UTF-8") else { throw Malformed() }
      tag = try readTag()
    }
    if tag.hasPrefix("!DOCTYPE") { tag = try readTag() }
    guard tag.hasPrefix("plist") else { throw Malformed() }
    let value: StoredValue = try readValue(after: readTag(), depth: -1)
    guard try readTag() == "/plist" else { throw Malformed() }
    return value
  }

  private mutating func readValue(after tag: String, depth: Int) throws -> StoredValue {
    guard depth <= StoredValue.depthLimit else { throw Malformed() }
    switch tag {
    case "string": return .string(try readText(of: tag))
    case "dict": return .dictionary(try readDictionary(depth: depth))
    case "array": return .array(try readArray(depth: depth))
    default:
      guard let value: StoredValue = try readLeaf(after: tag) else { throw Malformed() }
      return value
    }
  }

  private mutating func readLeaf(after tag: String) throws -> StoredValue? {
    switch tag {
    case "integer":
      let text: String = try readText(of: tag)
      return (Int(text).map { Int128($0) } ?? UInt64(text).map { Int128($0) }).map(StoredValue.integer)
    case "real": return Double(try readText(of: tag)).map(StoredValue.real)
    case "true/": return .bool(true)
    case "false/": return .bool(false)
    case "data": return Self.data(in: try readText(of: tag)).map(StoredValue.data)
    case "date": return Self.date(in: try readText(of: tag)).map(StoredValue.date)
    case "string/": return .string("")
    case "data/": return .data(Data())
    case "array/": return .array([])
    case "dict/": return .dictionary([:])
    default: return nil
    }
  }

  private mutating func readArray(depth: Int) throws -> [StoredValue] {
    var array: [StoredValue] = []
    while case let tag = try readTag(), tag != "/array" {
      array.append(try readValue(after: tag, depth: depth + 1))
    }
    return array
  }

  private mutating func readDictionary(depth: Int) throws -> [String: StoredValue] {
    var dictionary: [String: StoredValue] = [:]
    while case let tag = try readTag(), tag != "/dict" {
      guard tag == "key" || tag == "key/" else { throw Malformed() }
      let key: String = tag == "key" ? try readText(of: tag) : ""
      dictionary[key] = try readValue(after: readTag(), depth: depth + 1)
    }
    return dictionary
  }

  /// Returns what is between the next `<` and `>`, passing over blanks and comments.
  private mutating func readTag() throws -> String {
    while true {
      while position < bytes.count, bytes[position] <= 0x20 { position += 1 }
      guard position < bytes.count, bytes[position] == 0x3C else { throw Malformed() }
      position += 1
      var tag: String = try read(upTo: 0x3E)
      guard tag.hasPrefix("!--") else { return tag }
      while !tag.hasSuffix("--") { tag = try read(upTo: 0x3E) }
    }
  }

  /// Reads an element's text and its closing tag.
  private mutating func readText(of element: String) throws -> String {
    let start: Int = position
    let text: String = try read(upTo: 0x3C)
    let hasEntities: Bool = find(0x26, in: start..<position) != nil
    guard try read(upTo: 0x3E) == "/" + element else { throw Malformed() }
    return hasEntities ? try Self.unescape(text) : text
  }

  /// Also passes over `end`.
  private mutating func read(upTo end: Int32) throws -> String {
    guard let index: Int = find(end, in: position..<bytes.count),
      let text: String = String(validating: UnsafeRawBufferPointer(rebasing: bytes[position..<index]), as: UTF8.self)
    else { throw Malformed() }
    position = index + 1
    return text
  }

  private func find(_ byte: Int32, in range: Range<Int>) -> Int? {
    guard let start: UnsafeRawPointer = bytes.baseAddress,
      let found: UnsafeMutableRawPointer = memchr(start + range.lowerBound, byte, range.upperBound - range.lowerBound)
    else { return nil }
    return UnsafeRawPointer(found) - start
  }

  private static func unescape(_ text: String) throws -> String {
    let parts: [Substring.UTF8View] = text[...].utf8.split(separator: 0x26, omittingEmptySubsequences: false)
    var result: String = String(Substring(parts[0]))
    for part in parts.dropFirst() {
      guard let end: String.Index = part.firstIndex(of: UInt8(ascii: ";")),
        let character: String = character(named: String(decoding: part[..<end], as: UTF8.self))
      else { throw Malformed() }
      result += character
      result += String(decoding: part[part.index(after: end)...], as: UTF8.self)
    }
    return result
  }

  private static func character(named name: String) -> String? {
    guard name.hasPrefix("#") else { return entities[name] }
    let number: UInt32? = name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
    return number.flatMap(Unicode.Scalar.init).map(String.init)
  }

  private static func data(in text: String) -> Data? {
    text.utf8.allSatisfy { $0 <= 0x20 } ? Data() : Data(base64Encoded: text, options: .ignoreUnknownCharacters)
  }

  private static func date(in text: String) -> Date? {
    let numbers: [Int32] = text.split(whereSeparator: "-T:Z".contains).compactMap { Int32($0) }
    guard numbers.count == 6, text.utf8.count == 20 else { return nil }
    var parts: tm = tm()
    parts.tm_year = numbers[0] - 1900
    parts.tm_mon = numbers[1] - 1
    parts.tm_mday = numbers[2]
    parts.tm_hour = numbers[3]
    parts.tm_min = numbers[4]
    parts.tm_sec = numbers[5]
    return Date(timeIntervalSince1970: TimeInterval(timegm(&parts)))
  }
}
