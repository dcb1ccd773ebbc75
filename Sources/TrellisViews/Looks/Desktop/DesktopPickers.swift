import Foundation
import TrellisCore

/// Pickers whose values and chosen segments are on raised keys.
struct DesktopPickers {}

extension DesktopPickers: PickerDrawing {
  func well(around content: some View, isHovered: Bool, in look: ControlLook) -> any View {
    HStack(spacing: look.gap) { content }
      .padding(look.paddingAroundLine(CGSize(width: 8, height: 2)))
      .background { ButtonBezel(fill: nil, isHovered: isHovered) }
  }

  func popUp(showing value: some View, isProminent: Bool, isHovered: Bool, in look: ControlLook) -> any View {
    CommonParts.popUp(showing: value, isHovered: isHovered)
  }

  func strip(of segments: some View) -> any View {
    EqualSegments { segments }.lineLimit(1)
      .padding(1).background(Color.primary.opacity(0.08), in: .rect(cornerRadius: 6))
  }

  func segmentPadding(in look: ControlLook) -> CGFloat { look.scaled(10) }

  func segmentBackground(isChosen: Bool, isHovered: Bool) -> any View {
    isChosen ? ButtonBezel(fill: nil, isHovered: isHovered) : CommonParts.idleSegment(isHovered: isHovered)
  }

  func colorWell(_ color: Color, isHovered: Bool, in look: ControlLook) -> any View {
    Well(isHovered: isHovered) { CommonParts.swatch(color).frame(width: 24, height: 16) }
  }

  func swatch(_ color: Color) -> any View { CommonParts.swatch(color) }
}
