import Foundation
import TrellisCore

/// The buttons of a tab view, or the dots of its pages.
struct TabBar<Tag> {
  let kind: _TabViewKind
  let tabs: [TabEntry<Tag>]
  let current: Int?
  let wishes: TabBarWish
  let choose: @MainActor (Int) -> Void
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.hasIndexBackground) var hasIndexBackground: Bool

  static func height(_ look: ControlLook) -> CGFloat { look.isCells ? 32 : 52 }
}

extension TabBar: View, BuiltInView {
  var body: some View {
    VStack(spacing: 0) {
      if kind == .bar { Divider() }
      HStack(spacing: kind == .bar ? 8 : 0) {
        ForEach(kind == .pages(hasDots: false) ? [] : Array(tabs.enumerated()), id: \.element.id) { index, tab in
          Control(role: .tab, action: { choose(index) }) { phase, _ in
            if kind == .bar { button(tab, phase) } else { dot(tab, number: index + 1, phase) }
          }
          .accessibilityAddTraits(tab.id == current ? .isSelected : [])
          .overlay(alignment: look.isPhone ? .top : .topTrailing) { if kind == .bar, !look.isCells { badge(tab) } }
          if kind == .bar, look.isCells { tab.badge?.bold().foregroundStyle(.red).lineLimit(1) }
        }
      }
      .background { if kind == .pages(hasDots: true), hasIndexBackground { Capsule().fill(.fill) } }
      .frame(height: kind == .bar ? Self.height(look) - (look.isCells ? 16 : 1) : look.isCells ? 16 : 32)
    }
    .background {
      if kind == .bar, look.isPhone, wishes.look.visibility != .hidden {
        Rectangle().fill(wishes.look.background ?? AnyShapeStyle(.bar))
      }
    }
    .environment(\.barScheme, wishes.scheme)
    .onShortcut(KeyboardShortcut(.pageDown, modifiers: .control)) { step(by: 1) }
    .onShortcut(KeyboardShortcut(.pageUp, modifiers: .control)) { step(by: -1) }
  }

  @MainActor
  private func step(by distance: Int) {
    if let index = tabs.firstIndex(where: { $0.id == current }) { choose((index + distance + tabs.count) % tabs.count) }
  }

  @MainActor @ViewBuilder
  private func button(_ tab: TabEntry<Tag>, _ phase: ControlPhase) -> some View {
    let isCurrent: Bool = tab.id == current
    let ink: AnyShapeStyle = isCurrent ? AnyShapeStyle(.tint) : AnyShapeStyle(phase.isHovered ? .primary : .secondary)
    if look.isCells {
      HStack { tab.label }.lineLimit(1).foregroundStyle(ink).bold(isCurrent).underline(isCurrent).padding(
        .horizontal, 8)
    } else if look.isPhone {
      VStack(spacing: 2) { tab.label.labelStyle(LooseLabelStyle()) }
        .font(.system(size: 10, weight: .medium)).lineLimit(1).symbolVariant(.fill).environment(\.symbolSide, 25)
        .foregroundStyle(isCurrent ? AnyShapeStyle(.tint) : AnyShapeStyle(.gray))
        .frame(minWidth: 0, maxWidth: .infinity, minHeight: 46)
    } else {
      VStack(spacing: 2) { tab.label.labelStyle(LooseLabelStyle()) }
        .font(.callout).imageScale(.large).lineLimit(1).foregroundStyle(ink)
        .padding(.horizontal, 8).frame(minWidth: 0, maxWidth: 104, minHeight: 42)
        .background(Color.primary.opacity(isCurrent ? 0.07 : 0), in: .rect(cornerRadius: 8))
    }
  }

  @MainActor
  private func badge(_ tab: TabEntry<Tag>) -> some View {
    tab.badge?.font(.caption).foregroundStyle(.white).lineLimit(1).fixedSize()
      .padding(.horizontal, 4).frame(minWidth: 16, minHeight: 16).background(.red, in: .capsule)
      .offset(x: look.isPhone ? 16 : 0).allowsHitTesting(false)
  }

  @MainActor
  private func dot(_ tab: TabEntry<Tag>, number: Int, _ phase: ControlPhase) -> some View {
    Group {
      if look.isPhone {
        // A phone's pages are coloured to suit white dots. The edge keeps them in sight on any other.
        Circle().fill(.white.opacity(tab.id == current ? 1 : 0.4))
          .strokeBorder(.black.opacity(tab.id == current ? 0.35 : 0.12))
      } else {
        Circle().fill(tab.id == current ? .primary : phase.isHovered ? .secondary : .tertiary)
      }
    }
    .frame(width: 8, height: 8).frame(width: 16, height: 16)
    .overlay { Text(.own("Page \(number)")).spokenOnly() }
  }
}

/// Leaves the icon and the title for the stack around them to arrange.
private struct LooseLabelStyle: LabelStyle {
  func makeBody(configuration: Configuration) -> some View {
    configuration.icon.decorative()
    configuration.title
  }
}
