/// A mistake in an app that Trellis noticed and survived.
public struct Diagnostic: Hashable, Sendable, CustomStringConvertible {
  /// What went wrong.
  public let summary: String
  /// The type names of the view at fault and of its ancestors, nearest first. Empty if no view is known.
  public let views: [String]
  /// What usually mends it.
  public let hint: String
  /// How many times it has happened.
  public package(set) var count: Int = 1
  /// The summary with its values still marked.
  let markedSummary: String

  package init(summary: String, views: [String] = [], hint: String) {
    self.summary = Self.unmarked(summary)
    markedSummary = summary
    self.views = views
    self.hint = hint
  }

  /// The same mistake, made once.
  package var once: Diagnostic { Diagnostic(summary: markedSummary, views: views, hint: hint) }

  public var description: String {
    let place: String = views.isEmpty ? "" : "\n  in " + views.joined(separator: " < ")
    return "\(summary)\(count > 1 ? " (\(count) times)" : "")\(place)\n  hint: \(hint)"
  }
}
