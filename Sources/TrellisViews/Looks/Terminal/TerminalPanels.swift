import Foundation
import TrellisCore

/// A box whose lines take a cell on each side.
struct TerminalPanels {}

extension TerminalPanels: PanelDrawing {
  func panel(_ panel: Panel, around content: some View) -> any View {
    content.clipped()
      .padding(Theme.cellSize)
      .background {
        Rectangle().fill(.background)
        panel.fill?.clipped()
        RoundedRectangle(cornerRadius: panel.cornerRadius).strokeBorder(.secondary)
      }
  }
}
