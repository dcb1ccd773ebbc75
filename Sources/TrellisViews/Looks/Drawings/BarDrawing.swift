import TrellisCore

/// Draws what is in a page's bars.
@MainActor
protocol BarDrawing: Sendable {
  /// A page's title, marked with its `barSlot`. It is large only in a look that has large titles.
  func title(_ title: Text, subtitle: Text?, isLarge: Bool) -> any View
  /// A button that has no style of its own.
  func button(_ button: PrimitiveButtonStyleConfiguration, isProminent: Bool) -> any View
  /// A label that has no style of its own.
  func label(_ label: LabelStyleConfiguration) -> any View
}
