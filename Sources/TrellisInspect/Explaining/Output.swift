import Foundation

// An app's values, and whatever an archive holds, are the user's text. These keep them text.

/// Joins lines, with anything that a terminal would act on spelled out.
package func plainText(_ lines: [String]) -> String {
  lines.map { escaping($0, where: \.isControl) { $0.escaped(asASCII: true) } }.joined(separator: "\n")
}

/// JSON that is safe to print in a terminal and to put inside an HTML script element.
package func json(_ value: some Encodable, isPretty: Bool = true) -> String {
  let encoder: JSONEncoder = JSONEncoder()
  encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes, isPretty ? .prettyPrinted : []]
  encoder.nonConformingFloatEncodingStrategy = .convertToString(
    positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
  guard let data = try? encoder.encode(value) else { preconditionFailure("Strings and numbers always encode.") }
  let text: String = String(decoding: data, as: UTF8.self)
  // Outside strings, JSON has none of these characters. The first byte of each is looked for first, which is quicker.
  guard [0x3C, 0x7F, 0xC2, 0xE2].contains(where: { data.firstRange(of: Data([$0])) != nil }) else { return text }
  return escaping(
    text, where: { $0 == "<" || ($0.value >= 0x7F && $0.isControl) }, as: { String(format: "\\u%04x", $0.value) })
}

private func escaping(
  _ text: String, where needsEscape: (Unicode.Scalar) -> Bool, as escape: (Unicode.Scalar) -> String
)
  -> String
{
  let scalars: String.UnicodeScalarView = text.unicodeScalars
  var (result, start): (String, String.Index) = ("", scalars.startIndex)
  while let found = scalars[start...].firstIndex(where: needsEscape) {
    result += Substring(scalars[start..<found]) + escape(scalars[found])
    start = scalars.index(after: found)
  }
  return result + Substring(scalars[start...])
}

extension Unicode.Scalar {
  /// Controls, line separators, and the marks that reorder text.
  fileprivate var isControl: Bool {
    value < 0x20 || (value >= 0x7F && value <= 0x9F) || (value >= 0x2028 && value <= 0x202E)
      || (value >= 0x2066 && value <= 0x2069)
  }
}

func counted(_ count: Int, _ noun: String, plural: String? = nil) -> String {
  "\(count) \(count == 1 ? noun : plural ?? noun + "s")"
}

func milliseconds(_ seconds: Double) -> String { String(format: "%.2f ms", seconds * 1000) }

extension Array where Element: Hashable {
  /// The first of each element.
  var distinct: [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}
