import Foundation
import TrellisCore

/// A small title in the middle of the bar or a large one under it, and tinted buttons with no border.
struct PhoneBars {}

extension PhoneBars: BarDrawing {
  func title(_ title: Text, subtitle: Text?, isLarge: Bool) -> any View {
    VStack(alignment: isLarge ? .leading : .center, spacing: 0) {
      title.font(isLarge ? .largeTitle.bold() : .headline).accessibilityAddTraits(.isHeader)
      subtitle?.font(.caption).foregroundStyle(.secondary)
    }
    .lineLimit(1).foregroundStyle(Color.primary)
    .frame(maxWidth: isLarge ? .infinity : nil, alignment: .leading)
    .barSlot(isLarge ? .largeTitle : .title)
  }

  func button(_ button: PrimitiveButtonStyleConfiguration, isProminent: Bool) -> any View {
    let label: some View = HStack(spacing: 4) { button.label }.frame(minWidth: 24, minHeight: 36)
    return ButtonFace(kind: .borderless, role: button.role, label: label, action: button.action)
      .fontWeight(isProminent ? .semibold : nil).imageScale(.large)
  }

  func label(_ label: LabelStyleConfiguration) -> any View { CommonParts.iconLabel(label) }
}
