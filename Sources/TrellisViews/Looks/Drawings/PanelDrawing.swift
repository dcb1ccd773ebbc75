import TrellisCore

/// Draws the card on which a menu, a popover or a dialog lies.
@MainActor
protocol PanelDrawing: Sendable {
  func panel(_ panel: Panel, around content: some View) -> any View
}
