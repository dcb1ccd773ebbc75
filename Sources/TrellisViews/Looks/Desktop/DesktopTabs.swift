import Foundation
import TrellisCore

/// Tabs with an icon above the title. The current one is tinted, on a faint key.
struct DesktopTabs {}

extension DesktopTabs: TabDrawing {
  func tab(label: some View, isCurrent: Bool, isHovered: Bool) -> any View {
    VStack(spacing: 2) { label.labelStyle(LooseLabelStyle()) }
      .font(.callout).imageScale(.large).lineLimit(1)
      .foregroundStyle(isCurrent ? AnyShapeStyle(.tint) : AnyShapeStyle(isHovered ? .primary : .secondary))
      .padding(.horizontal, 8).frame(minWidth: 0, maxWidth: 104, minHeight: 42)
      .background(Color.primary.opacity(isCurrent ? 0.07 : 0), in: .rect(cornerRadius: 8))
  }

  func badged(_ button: some View, badge: Text?) -> any View {
    button.overlay(alignment: .topTrailing) { badge?.onBadgeCapsule() }
  }

  func pageDot(isCurrent: Bool, isHovered: Bool) -> any View {
    CommonParts.pageDot(isCurrent: isCurrent, isHovered: isHovered)
  }
}
