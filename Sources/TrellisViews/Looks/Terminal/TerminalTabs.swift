import Foundation
import TrellisCore

/// Tabs on one line, each followed by its badge. The current one is tinted, bold and underlined.
struct TerminalTabs {}

extension TerminalTabs: TabDrawing {
  func tab(label: some View, isCurrent: Bool, isHovered: Bool) -> any View {
    HStack { label }.lineLimit(1)
      .foregroundStyle(isCurrent ? AnyShapeStyle(.tint) : AnyShapeStyle(isHovered ? .primary : .secondary))
      .bold(isCurrent).underline(isCurrent).padding(.horizontal, Theme.cellSize.width)
  }

  func badged(_ button: some View, badge: Text?) -> any View {
    Group {
      button
      badge?.bold().foregroundStyle(.red).lineLimit(1)
    }
  }

  func pageDot(isCurrent: Bool, isHovered: Bool) -> any View {
    CommonParts.pageDot(isCurrent: isCurrent, isHovered: isHovered)
  }
}
