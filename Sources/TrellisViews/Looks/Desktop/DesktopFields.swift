import Foundation
import TrellisCore

/// Fields in white wells, with a ring of the tint around the one that has the focus.
struct DesktopFields {}

extension DesktopFields: FieldDrawing {
  func insets(in look: ControlLook) -> EdgeInsets { look.paddingAroundLine(CGSize(width: 6, height: 3)) }

  func bezel(_ bezel: FieldBezel) -> any View { CommonParts.fieldWell(bezel) }

  func searchBezel(isHovered: Bool, isFocused: Bool) -> any View {
    FieldBezel(edge: .rounded, isHovered: isHovered, isFocused: isFocused)
  }

  func clearMark() -> any View { CommonParts.clearMark }
}
