// A diagnostic may quote the app's data, which after a secure field has held text may have been made from that.

extension Diagnostic {
  /// Unicode sets these two aside for marks that are never shown.
  private static let valueStart: Unicode.Scalar = "\u{FFF9}"
  private static let valueEnd: Unicode.Scalar = "\u{FFFB}"

  /// Describes one of the app's values for a summary, in such a way that it can be left out.
  package static func quoting(_ value: Any) -> String { marking(String(reflecting: value)) }

  /// Marks a part of a summary as the app's data.
  package static func marking(_ text: String) -> String { "\(valueStart)\(unmarked(text))\(valueEnd)" }

  static func unmarked(_ summary: String) -> String {
    String(summary.unicodeScalars.filter { $0 != valueStart && $0 != valueEnd })
  }

  /// The same, with a mark for each value that is marked, is in quotes or is a URL.
  var withoutValues: Diagnostic {
    let parts: [String] = markedSummary.unicodeScalars
      .split(omittingEmptySubsequences: false) { $0 == Self.valueStart || $0 == Self.valueEnd }
      .enumerated().map { $0.offset.isMultiple(of: 2) ? String($0.element) : Secrecy.mark }
    let words: [Substring] = parts.joined().hidingQuotedStrings().split(
      separator: " ", omittingEmptySubsequences: false)
    let summary: String = words.map { $0.contains("://") ? Secrecy.mark : String($0) }.joined(separator: " ")
    var copy: Diagnostic = Diagnostic(summary: summary, views: views, hint: hint)
    copy.count = count
    return copy
  }
}
