import TrellisCore

/// Draws the bar of a tab view.
@MainActor
protocol TabDrawing: Sendable {
  /// The content of a tab's button.
  func tab(label: some View, isCurrent: Bool, isHovered: Bool) -> any View
  /// A tab's button, with the badge on it or beside it.
  func badged(_ button: some View, badge: Text?) -> any View
  /// The dot for a page, which takes the size that it is offered.
  func pageDot(isCurrent: Bool, isHovered: Bool) -> any View
}
