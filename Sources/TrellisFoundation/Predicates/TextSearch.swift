import Foundation

/// What the string operations of a predicate mean, both in memory and in a database.
package enum TextSearch {
  /// Whether `text` has `part` in it, whatever their case and accents. No text has the empty part.
  package static func standardContains(_ text: String, _ part: String) -> Bool {
    guard !part.isEmpty, !text.isEmpty else { return false }
    let (textBytes, partBytes): (Span<UInt8>, Span<UInt8>) = (text.utf8.span, part.utf8.span)
    if isASCII(partBytes), isASCII(textBytes) { return containsIgnoringCase(textBytes, partBytes) }
    return NSString(string: text).range(of: part, options: [.caseInsensitive, .diacriticInsensitive]).length > 0
  }

  /// Compares by the alphabet of the user's language.
  package static func localizedCompare(_ first: String, _ second: String) -> ComparisonResult {
    LocalizedStringComparator.localized.compare(first, second)
  }

  /// Compares in no language, whatever the case.
  package static func caseInsensitiveCompare(_ first: String, _ second: String) -> ComparisonResult {
    first.caseInsensitiveCompare(second)
  }

  private static func isASCII(_ bytes: Span<UInt8>) -> Bool {
    var bits: UInt8 = 0
    for index: Int in bytes.indices { bits |= bytes[index] }
    return bits < 0x80
  }

  private static func containsIgnoringCase(_ text: Span<UInt8>, _ part: Span<UInt8>) -> Bool {
    var start: Int = 0
    while start + part.count <= text.count {
      var count: Int = 0
      while count < part.count, lowercase(text[start + count]) == lowercase(part[count]) { count += 1 }
      if count == part.count { return true }
      start += 1
    }
    return false
  }

  private static func lowercase(_ byte: UInt8) -> UInt8 { byte &- UInt8(ascii: "A") < 26 ? byte | 0x20 : byte }
}
