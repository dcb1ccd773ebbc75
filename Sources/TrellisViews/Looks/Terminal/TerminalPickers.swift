import Foundation
import TrellisCore

/// Pickers in square brackets.
struct TerminalPickers {}

extension TerminalPickers: PickerDrawing {
  func well(around content: some View, isHovered: Bool, in look: ControlLook) -> any View {
    HStack(spacing: look.gap) {
      Ornament("[", isActive: isHovered)
      content
      Ornament("]", isActive: isHovered)
    }
  }

  func popUp(showing value: some View, isProminent: Bool, isHovered: Bool, in look: ControlLook) -> any View {
    CommonParts.popUp(showing: value, isHovered: isHovered)
  }

  func strip(of segments: some View) -> any View {
    HStack(spacing: 0) {
      Ornament("[")
      HStack(spacing: 0) { segments }.lineLimit(1)
      Ornament("]")
    }
  }

  func segmentPadding(in look: ControlLook) -> CGFloat { Theme.cellSize.width }

  func segmentBackground(isChosen: Bool, isHovered: Bool) -> any View {
    if isChosen { return Rectangle().fill(.tint) }
    if isHovered { return Rectangle().fill(.fill) }
    return EmptyView()
  }

  func colorWell(_ color: Color, isHovered: Bool, in look: ControlLook) -> any View {
    Well(isHovered: isHovered) { color.frame(width: 24, height: 16) }
  }

  func swatch(_ color: Color) -> any View { color }
}
