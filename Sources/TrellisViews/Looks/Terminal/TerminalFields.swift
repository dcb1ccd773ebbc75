import Foundation
import TrellisCore

/// Fields on a shaded strip, with a bar at its start that thickens with the focus.
struct TerminalFields {}

extension TerminalFields: FieldDrawing {
  func insets(in look: ControlLook) -> EdgeInsets { EdgeInsets(top: 0, leading: look.gap, bottom: 0, trailing: 0) }

  func bezel(_ bezel: FieldBezel) -> any View {
    let isActive: Bool = bezel.showsFocus || bezel.showsHover
    return HStack(spacing: 0) {
      Rectangle()
        .strokeBorder(isActive ? AnyShapeStyle(.tint) : AnyShapeStyle(.secondary), lineWidth: bezel.showsFocus ? 3 : 1)
        .frame(width: bezel.look.gap)
      Color.primary.opacity(bezel.edge == .bare ? 0 : bezel.showsFocus ? 0.18 : 0.12)
    }
  }

  func searchBezel(isHovered: Bool, isFocused: Bool) -> any View {
    FieldBezel(edge: .rounded, isHovered: isHovered, isFocused: isFocused)
  }

  func clearMark() -> any View { Text(verbatim: "×") }
}
