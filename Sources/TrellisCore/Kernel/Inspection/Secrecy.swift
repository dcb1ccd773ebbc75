/// Knows whether a secure field has held text, and nothing of the text.
///
/// An app can make anything of a secret, so no value can be told to be free of it. From that moment, whatever leaves the
/// app through Trellis leaves out the values that change.
@MainActor
package final class Secrecy {
  private struct Listener {
    weak var tracer: (any ViewTracer)?
  }

  /// Stands for a value that is left out.
  package nonisolated static let mark: String = "‹secure›"
  /// An app's windows share their state, and so their secrets.
  static let ofApp: Secrecy = Secrecy()

  /// Whether the user has asked for values all the same.
  package var includesValues: Bool = false
  private var hasHeldText: Bool = false
  private var listeners: [Listener] = []

  package var hidesValues: Bool { hasHeldText && !includesValues }

  func add(_ tracer: any ViewTracer) {
    // A window that opens later has nothing from before the secret.
    if !hasHeldText { listeners = listeners.filter { $0.tracer != nil } + [Listener(tracer: tracer)] }
  }

  /// Call between rules, and for text that is typed, before the app has it.
  package func note(_ text: String, isTyped: Bool) {
    guard !text.isEmpty else { return }
    hasHeldText = true
    for listener: Listener in listeners { listener.tracer?.noteSecret(text, isTyped: isTyped) }
  }
}

extension String {
  /// The text with a mark for each string in double quotes, unless `keeps` accepts it with its quotes.
  package func hidingQuotedStrings(keeping keeps: (String) -> Bool = { _ in false }) -> String {
    guard utf8.contains(UInt8(ascii: "\"")) else { return self }
    var result: String = ""
    var quoted: String? = nil
    var isEscaped: Bool = false
    for scalar: Unicode.Scalar in unicodeScalars {
      let isQuote: Bool = scalar == "\"" && !isEscaped
      isEscaped = scalar == "\\" && !isEscaped
      if quoted == nil {
        if isQuote { quoted = "\"" } else { result.unicodeScalars.append(scalar) }
        continue
      }
      quoted?.unicodeScalars.append(scalar)
      if isQuote, let whole: String = quoted.take() { result += keeps(whole) ? whole : Secrecy.mark }
    }
    return result + (quoted == nil ? "" : Secrecy.mark)
  }
}

extension Diagnostic {
  /// The same, with a mark for each value that is marked, is in quotes or is a URL.
  var withoutValues: Diagnostic {
    let words: [Substring] = summary(replacingValuesWith: Secrecy.mark).hidingQuotedStrings().split(
      separator: " ", omittingEmptySubsequences: false)
    let summary: String = words.map { $0.contains("://") ? Secrecy.mark : String($0) }.joined(separator: " ")
    var copy: Diagnostic = Diagnostic(summary: summary, views: views, hint: hint)
    copy.count = count
    return copy
  }
}
