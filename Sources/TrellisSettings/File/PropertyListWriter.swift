import Foundation

/// Writes an XML property list, laid out as Foundation does it.
///
/// Foundation's writer first turns every value into an object, which takes over a second for a few megabytes.
struct PropertyListWriter {
  private var text: String = """
    <?xml version="1.0" encoding="UTF-8"?>
    <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
    <plist version="1.0">

    """

  /// - Parameter value: Its dates must be whole seconds, in years of four digits.
  static func data(for value: StoredValue) -> Data {
    var writer: PropertyListWriter = PropertyListWriter()
    writer.write(value, indent: "")
    writer.text += "</plist>\n"
    return writer.text.withUTF8 { Data(buffer: $0) }
  }

  private mutating func write(_ value: StoredValue, indent: String) {
    text += indent
    switch value {
    case .bool(let bool): text += bool ? "<true/>\n" : "<false/>\n"
    case .integer(let integer): text += "<integer>" + Self.spell(integer) + "</integer>\n"
    case .real(let real): text += "<real>" + Self.spell(real) + "</real>\n"
    case .string(let string): text += "<string>" + Self.escape(string) + "</string>\n"
    case .date(let date): text += "<date>" + Self.spell(date) + "</date>\n"
    case .data(let data):
      let lines: String = data.base64EncodedString(options: [.lineLength76Characters, .endLineWithLineFeed])
      text += "<data>\n" + indent + lines + "\n" + indent + "</data>\n"
    case .array(let array):
      let inner: String = indent + "\t"
      text += "<array>\n"
      for element in array { write(element, indent: inner) }
      text += indent + "</array>\n"
    case .dictionary(let dictionary):
      let inner: String = indent + "\t"
      text += "<dict>\n"
      for (key, element) in dictionary.sorted(by: { $0.key < $1.key }) {
        text += inner + "<key>" + Self.escape(key) + "</key>\n"
        write(element, indent: inner)
      }
      text += indent + "</dict>\n"
    }
  }

  /// By bytes, since a combining mark after `<` makes another character of it. Controls are written as they are, which
  /// Foundation does too.
  private static func escape(_ string: String) -> String {
    // A null character stops the search early, which only means that the long way is taken.
    guard strcspn(string, "<>&") < string.utf8.count else { return string }
    var bytes: [UInt8] = []
    for byte in string.utf8 {
      switch byte {
      case UInt8(ascii: "<"): bytes += "&lt;".utf8
      case UInt8(ascii: ">"): bytes += "&gt;".utf8
      case UInt8(ascii: "&"): bytes += "&amp;".utf8
      default: bytes.append(byte)
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  /// `Int` is spelled far faster than `Int128`.
  private static func spell(_ integer: Int128) -> String {
    integer >= Int.min && integer <= Int.max ? String(Int(integer)) : String(integer)
  }

  private static func spell(_ real: Double) -> String {
    if real.isNaN { return "nan" }
    if real.isInfinite { return real > 0 ? "+infinity" : "-infinity" }
    return String(format: "%.17g", real)
  }

  /// The format is Gregorian in all years, as the C library is and `Calendar` is not.
  private static func spell(_ date: Date) -> String {
    var seconds: time_t = time_t(date.timeIntervalSince1970)
    var parts: tm = tm()
    gmtime_r(&seconds, &parts)
    return String(
      format: "%04d-%02d-%02dT%02d:%02d:%02dZ", parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday, parts.tm_hour,
      parts.tm_min, parts.tm_sec)
  }
}
