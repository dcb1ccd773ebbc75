import Foundation
import TrellisCore

/// Tabs that share the width, each a filled icon above a small title.
struct PhoneTabs {}

extension PhoneTabs: TabDrawing {
  func tab(label: some View, isCurrent: Bool, isHovered: Bool) -> any View {
    VStack(spacing: 2) { label.labelStyle(LooseLabelStyle()) }
      .font(.system(size: 10, weight: .medium)).lineLimit(1).symbolVariant(.fill).environment(\.symbolSide, 25)
      .foregroundStyle(isCurrent ? AnyShapeStyle(.tint) : AnyShapeStyle(.gray))
      .frame(minWidth: 0, maxWidth: .infinity, minHeight: 46)
  }

  func badged(_ button: some View, badge: Text?) -> any View {
    button.overlay(alignment: .top) { badge?.onBadgeCapsule().offset(x: 16) }
  }

  // A phone's pages are coloured to suit white dots. The edge keeps them in sight on any other.
  func pageDot(isCurrent: Bool, isHovered: Bool) -> any View {
    Circle().fill(.white.opacity(isCurrent ? 1 : 0.4)).strokeBorder(.black.opacity(isCurrent ? 0.35 : 0.12))
  }
}
