import TrellisCore

/// Draws group boxes and disclosure groups.
@MainActor
protocol GroupDrawing: Sendable {
  func box(label: some View, content: some View) -> any View
  /// The label and the arrow of a disclosure group outside a list. They go in a row with no spacing.
  func disclosureHeader(_ header: DisclosureHeader<some View>, isExpanded: Bool, isHovered: Bool) -> any View
}
