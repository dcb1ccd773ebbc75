import Foundation
import TrellisCore

/// Small parts that several looks draw alike.
@MainActor
enum CommonParts {
  /// A label in a bar that shows only its icon.
  static func iconLabel(_ label: LabelStyleConfiguration) -> some View {
    IconOnlyLabelStyle().makeBody(configuration: label).imageScale(.large)
  }

  static func prominentBarButton(_ button: PrimitiveButtonStyleConfiguration) -> some View {
    ButtonFace(kind: .prominent, role: button.role, label: button.label, action: button.action).controlSize(.large)
  }

  /// A white well, with a ring of the tint around it while it has the focus.
  static func fieldWell(_ bezel: FieldBezel) -> any View {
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

  static var clearMark: some View { Image(systemName: "xmark.circle.fill").imageScale(.small) }

  /// A value and an arrow, in the look's well.
  static func popUp(showing value: some View, isHovered: Bool) -> some View {
    Well(isHovered: isHovered) {
      value
      Mark(kind: .down).foregroundStyle(.secondary)
    }
  }

  /// What lies behind a segment that is not chosen.
  static func idleSegment(isHovered: Bool) -> any View {
    isHovered ? RoundedRectangle(cornerRadius: 5).fill(Color.primary.opacity(0.06)) : EmptyView()
  }

  static func swatch(_ color: Color) -> some View {
    RoundedRectangle(cornerRadius: 3).fill(color).strokeBorder(Color.primary.opacity(0.2)).padding(1)
  }

  static func pageDot(isCurrent: Bool, isHovered: Bool) -> some View {
    Circle().fill(isCurrent ? .primary : isHovered ? .secondary : .tertiary)
  }
}
