import TrellisCore

/// What a navigation link in a row of a list asks of that row. The link itself then takes no input.
struct RowLink {
  /// Whether what the link leads to is on show beside the list, so that the row looks selected.
  let isCurrent: Bool
  /// Whether the link covers the list. If not, it is opened too when the keyboard moves onto the row.
  let pushes: Bool
  /// The link's value, which serves as the row's tag.
  let value: AnyHashable?
  let open: @MainActor () -> Void
}

/// The first link in a row.
enum RowLinkKey: RowPreferenceKey {
  static var defaultValue: RowLink? { nil }

  static func reduce(value: inout RowLink?, nextValue: () -> RowLink?) {
    value = value ?? nextValue()
  }
}
