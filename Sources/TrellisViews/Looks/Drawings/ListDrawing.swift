import TrellisCore

/// Draws what is behind and beside the content of a list's rows.
@MainActor
protocol ListDrawing: Sendable {
  /// The layers behind a row, from the back. They show its selection, the cursor and where a dragged row would drop.
  func backdrop(_ row: RowBackdrop) -> any View
  /// Whether the row with the cursor has the focus effect, for a backdrop that does not show the cursor itself.
  func hasFocusEffect(onCursorRow row: RowState) -> Bool
  /// The mark that says, in edit mode, whether a row is selected.
  func selectionMark(isSelected: Bool) -> any View
  /// The mark that deletes a row in edit mode.
  func deleteMark() -> any View
  /// The mark by which a row is moved in edit mode.
  func moveHandle() -> any View
  /// What lies behind the notice of a refresh.
  func refreshBackground() -> any View
}
