/// Whether a part of a view is shown.
public enum Visibility: Hashable, CaseIterable, Sendable {
  /// As suits the view.
  case automatic
  case visible
  case hidden

  /// `nil` for `automatic`.
  var isShown: Bool? { self == .automatic ? nil : self == .visible }
}
