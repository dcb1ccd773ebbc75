import Foundation
import TrellisCore

/// A title with its subtitle below, and flat buttons that show only their icons.
struct DesktopBars {}

extension DesktopBars: BarDrawing {
  func title(_ title: Text, subtitle: Text?, isLarge: Bool) -> any View {
    VStack(alignment: .leading, spacing: 0) {
      title.font(subtitle == nil ? .title3.weight(.semibold) : .headline).accessibilityAddTraits(.isHeader)
        .layoutPriority(1)
      subtitle?.font(.subheadline).foregroundStyle(.secondary)
    }
    .lineLimit(1)
    .barSlot(.title)
  }

  func button(_ button: PrimitiveButtonStyleConfiguration, isProminent: Bool) -> any View {
    if isProminent { return CommonParts.prominentBarButton(button) }
    return Control(role: .button, action: button.action) { phase, _ in
      HStack(spacing: 4) { button.label }
        .foregroundStyle(button.role == .destructive ? AnyShapeStyle(.red) : AnyShapeStyle(.foreground))
        .padding(.horizontal, 7).frame(minWidth: 28, minHeight: 28)
        .background(Color.primary.opacity(phase.isHovered ? 0.08 : 0), in: .rect(cornerRadius: 6))
    }
  }

  func label(_ label: LabelStyleConfiguration) -> any View { CommonParts.iconLabel(label) }
}
