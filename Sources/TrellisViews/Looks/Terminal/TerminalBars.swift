import Foundation
import TrellisCore

/// A title with its subtitle beside it, and buttons that show only their titles.
struct TerminalBars {}

extension TerminalBars: BarDrawing {
  func title(_ title: Text, subtitle: Text?, isLarge: Bool) -> any View {
    HStack {
      title.font(subtitle == nil ? .title3.weight(.semibold) : .headline).accessibilityAddTraits(.isHeader)
        .layoutPriority(1)
      subtitle?.font(.subheadline).foregroundStyle(.secondary)
    }
    .lineLimit(1)
    .barSlot(.title)
  }

  func button(_ button: PrimitiveButtonStyleConfiguration, isProminent: Bool) -> any View {
    if isProminent { return CommonParts.prominentBarButton(button) }
    return ButtonFace(kind: .borderless, role: button.role, label: button.label, action: button.action)
  }

  func label(_ label: LabelStyleConfiguration) -> any View { label.title }
}
