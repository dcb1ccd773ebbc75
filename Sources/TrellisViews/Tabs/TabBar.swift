import Foundation
import TrellisCore

/// The buttons of a tab view, or the dots of its pages.
struct TabBar<Tag> {
  let kind: _TabViewKind
  let isAtTop: Bool
  let tabs: [TabEntry<Tag>]
  let current: Int?
  let wishes: TabBarWish
  let choose: @MainActor (Int) -> Void
  @State var claim: HeaderClaim? = nil
  @Environment(\.header) var header: HeaderLink?
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.hasIndexBackground) var hasIndexBackground: Bool
}

extension TabBar: View, BuiltInView {
  var body: some View {
    let header: HeaderLink? = kind == .bar && isAtTop ? header : nil
    let room: HeaderRoom? = header?.room(for: claim)
    VStack(spacing: 0) {
      if kind == .bar, !isAtTop { Divider() }
      HStack(spacing: kind == .bar ? 8 : 0) {
        ForEach(kind == .pages(hasDots: false) ? [] : Array(tabs.enumerated()), id: \.element.id) { index, tab in
          let button: some View = button(for: tab, at: index)
          let badged: any View = kind == .bar ? look.styles.tabs.badged(button, badge: tab.badge) : button
          AnyView(badged)
        }
      }
      .background { if kind == .pages(hasDots: true), hasIndexBackground { Capsule().fill(.fill) } }
      .frame(height: kind == .bar ? look.metrics.tabs.buttonRowHeight : look.metrics.tabs.dotRowHeight)
      .padding(.horizontal, room.map { max($0.leading, $0.trailing) + look.metrics.bars.margin } ?? 0)
      if kind == .bar, isAtTop { Divider() }
    }
    .background {
      if kind == .bar, wishes.look.visibility != .hidden, let fill: AnyShapeStyle = look.metrics.tabs.barFill {
        Rectangle().fill(wishes.look.background ?? fill)
      }
      if let header { HeaderProbe(header: header, claim: $claim) }
    }
    .environment(\.barScheme, wishes.scheme)
    .onShortcut(KeyboardShortcut(.pageDown, modifiers: .control)) { step(by: 1) }
    .onShortcut(KeyboardShortcut(.pageUp, modifiers: .control)) { step(by: -1) }
  }

  @MainActor
  private func step(by distance: Int) {
    if let index = tabs.firstIndex(where: { $0.id == current }) { choose((index + distance + tabs.count) % tabs.count) }
  }

  @MainActor
  private func button(for tab: TabEntry<Tag>, at index: Int) -> some View {
    let isCurrent: Bool = tab.id == current
    return Control(role: .tab, action: { choose(index) }) { phase, _ in
      if kind == .bar {
        AnyView(look.styles.tabs.tab(label: tab.label, isCurrent: isCurrent, isHovered: phase.isHovered))
      } else {
        AnyView(look.styles.tabs.pageDot(isCurrent: isCurrent, isHovered: phase.isHovered))
          .frame(width: 8, height: 8).frame(width: 16, height: 16)
          .overlay { Text(.own("Page \(index + 1)")).spokenOnly() }
      }
    }
    .accessibilityAddTraits(isCurrent ? .isSelected : [])
    .modifier(tab.traits)
  }
}
