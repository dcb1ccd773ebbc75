import Foundation
import TrellisCore

/// What lies behind editable text: a well with an edge, or in a terminal a strip with a bar at its start.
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
  var body: some View {
    let (isHovered, isFocused): (Bool, Bool) = (
      isHovered && look.isEnabled, isFocused && look.isEnabled && look.showsFocus
    )
    let well: RoundedRectangle = RoundedRectangle(cornerRadius: edge == .rounded ? look.scaled(5) : 0)
    if look.isCells {
      HStack(spacing: 0) {
        Rectangle()
          .strokeBorder(
            isFocused || isHovered ? AnyShapeStyle(.tint) : AnyShapeStyle(.secondary), lineWidth: isFocused ? 3 : 1
          )
          .frame(width: look.gap)
        Color.primary.opacity(edge == .bare ? 0 : isFocused ? 0.18 : 0.12)
      }
    } else if edge == .bare {
      well.strokeBorder(Color.primary.opacity(isHovered && !isFocused ? 0.12 : 0))
    } else {
      well.fill(Color(white: 1, opacity: scheme == .dark ? 0.06 : 1))
        .strokeBorder(isFocused ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.primary.opacity(isHovered ? 0.4 : 0.2)))
        .background {
          if isFocused {
            RoundedRectangle(cornerRadius: well.cornerSize.width + 2).strokeBorder(.tint.opacity(0.35), lineWidth: 2)
              .padding(-2).allowsHitTesting(false)
          }
        }
    }
  }
}
