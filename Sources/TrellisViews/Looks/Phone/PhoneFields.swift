import Foundation
import TrellisCore

/// The desktop's fields with more padding, and a search field on a flat key.
struct PhoneFields {}

extension PhoneFields: FieldDrawing {
  func insets(in look: ControlLook) -> EdgeInsets { look.scaledPadding(CGSize(width: 7, height: 6.5)) }

  func bezel(_ bezel: FieldBezel) -> any View { DesktopFields().bezel(bezel) }

  func searchBezel(isHovered: Bool, isFocused: Bool) -> any View { RoundedRectangle(cornerRadius: 10).fill(.flatKey) }

  func clearMark() -> any View { DesktopFields().clearMark() }
}
