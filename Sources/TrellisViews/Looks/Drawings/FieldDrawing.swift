import TrellisCore

/// Draws what is around editable text.
@MainActor
protocol FieldDrawing: Sendable {
  /// Between the edge of a field's bezel and its text.
  func insets(in look: ControlLook) -> EdgeInsets
  /// What lies behind the text of a field or an editor.
  func bezel(_ bezel: FieldBezel) -> any View
  /// What lies behind a search field.
  func searchBezel(isHovered: Bool, isFocused: Bool) -> any View
  /// The mark that empties a search field.
  func clearMark() -> any View
}
