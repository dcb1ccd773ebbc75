import Foundation
import TrellisCore

/// Fields in white wells, with a ring of the tint around the one that has the focus.
struct DesktopFields {}

extension DesktopFields: FieldDrawing {
  func insets(in look: ControlLook) -> EdgeInsets { look.paddingAroundLine(CGSize(width: 6, height: 3)) }

  func bezel(_ bezel: FieldBezel) -> any View {
    let well: RoundedRectangle = RoundedRectangle(cornerRadius: bezel.edge == .rounded ? bezel.look.scaled(5) : 0)
    guard bezel.edge != .bare else {
      return well.strokeBorder(Color.primary.opacity(bezel.showsHover && !bezel.showsFocus ? 0.12 : 0))
    }
    let edge: Color = Color.primary.opacity(bezel.showsHover ? 0.4 : 0.2)
    return well.fill(Color(white: 1, opacity: bezel.scheme == .dark ? 0.06 : 1))
      .strokeBorder(bezel.showsFocus ? AnyShapeStyle(.tint) : AnyShapeStyle(edge))
      .background {
        if bezel.showsFocus {
          RoundedRectangle(cornerRadius: well.cornerSize.width + 2).strokeBorder(.tint.opacity(0.35), lineWidth: 2)
            .padding(-2).allowsHitTesting(false)
        }
      }
  }

  func searchBezel(isHovered: Bool, isFocused: Bool) -> any View {
    FieldBezel(edge: .rounded, isHovered: isHovered, isFocused: isFocused)
  }

  func clearMark() -> any View { Image(systemName: "xmark.circle.fill").imageScale(.small) }
}
