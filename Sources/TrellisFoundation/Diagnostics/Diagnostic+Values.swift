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

  /// The summary with `mark` in place of each value that is marked.
  package func summary(replacingValuesWith mark: String) -> String {
    markedSummary.unicodeScalars
      .split(omittingEmptySubsequences: false) { $0 == Self.valueStart || $0 == Self.valueEnd }
      .enumerated().map { $0.offset.isMultiple(of: 2) ? String($0.element) : mark }.joined()
  }
}
