import Foundation
import TrellisCore

/// What lies behind editable text.
struct FieldBezel {
  enum Outline {
    case rounded, square
    /// No well, and only a hint of an edge, under the pointer.
    case bare
  }

  let edge: Outline
  let isHovered: Bool
  let isFocused: Bool
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.colorScheme) var scheme: ColorScheme
}

extension FieldBezel: View, BuiltInView {
  var showsHover: Bool { isHovered && look.isEnabled }
  var showsFocus: Bool { isFocused && look.isEnabled && look.showsFocus }

  var body: some View { AnyMember(look.styles.fields.bezel(self)) }
}
