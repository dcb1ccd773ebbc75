import Foundation
import TrellisCore

/// Fields in white wells with ample padding, and a search field on a flat key.
struct PhoneFields {}

extension PhoneFields: FieldDrawing {
  func insets(in look: ControlLook) -> EdgeInsets { look.scaledPadding(CGSize(width: 7, height: 6.5)) }

  func bezel(_ bezel: FieldBezel) -> any View { CommonParts.fieldWell(bezel) }

  func searchBezel(isHovered: Bool, isFocused: Bool) -> any View { RoundedRectangle(cornerRadius: 10).fill(.flatKey) }

  func clearMark() -> any View { CommonParts.clearMark }
}
