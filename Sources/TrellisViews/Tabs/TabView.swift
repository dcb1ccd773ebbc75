import Foundation
import TrellisCore

/// Shows one of its views at a time, with a bar to choose. The others keep their state.
public struct TabView<SelectionValue: Hashable, Content: View> {
  private let selection: Binding<SelectionValue>?
  private let content: Content

  /// The identity of the member that is on show.
  @State private var current: Int? = nil
  @State private var posts: [Post<TabBarWish>] = []
  @State private var turns: Int = 0
  @State private var count: Int = 0
  @Environment(\.tabViewKind) private var style: _TabViewKind
  @Environment(\.collapsesForCompactWidth) private var isNarrow: Bool
  @Environment(\.tabViewExtras.accessory) private var accessory: AnyView?
  @Environment(\.windowSceneID) private var sceneID: String?
  @Environment(\.header) private var header: HeaderLink?
  @Environment(\.controlLook) private var look: ControlLook

  /// Creates a view that shows the member whose tag is the selection.
  public init(selection: Binding<SelectionValue>?, @TabContentBuilder<SelectionValue> content: () -> Content) {
    self.selection = selection
    self.content = content()
  }
}

extension TabView where SelectionValue == Int {
  /// Creates a view that keeps its own selection.
  public init(@TabContentBuilder<Never> content: () -> Content) {
    self.init(selection: nil, content: content)
  }
}

/// What the bar knows of one member.
struct TabEntry<Tag>: Identifiable {
  let id: Int
  let tag: Tag?
  let label: AnyView?
  let badge: Text?
  let traits: TabTraits
  let section: TabSectionFacts?
}

private enum TabsKey<Tag>: PreferenceKey {
  static var defaultValue: [TabEntry<Tag>] { [] }

  static func reduce(value: inout [TabEntry<Tag>], nextValue: () -> [TabEntry<Tag>]) {
    value += nextValue()
  }
}

extension TabView: View, BuiltInView {
  private var kind: _TabViewKind { style == .sidebar && isNarrow ? .bar : style }

  private var barEdge: Edge {
    switch kind {
    case .bar: look.behavior.tabBarEdge == .top ? .top : .bottom
    case .sidebar: .leading
    case .pages: .bottom
    }
  }

  @MainActor private var roomForButtons: CGFloat {
    header.map { 2 * max($0.wholeRoom.leading, $0.wholeRoom.trailing) } ?? 0
  }

  private var barLength: CGFloat {
    switch kind {
    case .bar: look.metrics.tabs.barHeight
    case .sidebar: TabSidebar<SelectionValue>.width
    case .pages: 0
    }
  }

  public var body: some View {
    let wishes: TabBarWish = TabBarWish(merging: posts)
    let (current, hasBar): (Int?, Bool) = (
      current, !wishes.isHidden && !(kind == .bar && UITabBar.appearance().isHidden)
    )
    ZStack(alignment: .topLeading) {
      content.eachMember { member in
        let entry: TabEntry<SelectionValue> = TabEntry(
          id: member.identity, tag: member.tag(as: SelectionValue.self), label: member.value(TabItemKey.self),
          badge: member.value(TabBadgeKey.self), traits: member.value(TabTraits.self),
          section: member.value(TabSectionFacts.self))
        member.view.frame(maxWidth: .infinity, maxHeight: .infinity)
          .covered(member.identity != current)
          .preference(key: TabsKey<SelectionValue>.self, value: [entry])
      }
    }
    .environment(\.tabBarWishes, $posts)
    .frame(maxWidth: .infinity, maxHeight: .infinity)
    .modifier(PageSwipe(isEnabled: barLength == 0, turns: $turns))
    .modifier(BottomAccessory(view: accessory))
    .environment(\.tabViewExtras, TabViewExtras())
    .contentBetweenBars()
    .padding(Edge.Set(barEdge), hasBar ? barLength : 0)
    // The window of the settings takes the size of its views, and must have room for the tabs too.
    .frame(minWidth: sceneID == settingsSceneID && kind == .bar ? CGFloat(count) * 88 + roomForButtons : nil)
    .barArea()
    .background { if barLength > 0 { PageBackdrop() } }
    .overlayPreferenceValue(
      TabsKey<SelectionValue>.self, alignment: barEdge == .top ? .top : barEdge == .leading ? .leading : .bottom
    ) { all in
      let tabs: [TabEntry<SelectionValue>] = all.filter { !$0.traits.isHidden }
      let chosen: Int? = chosen(among: tabs)
      ZStack {
        if hasBar, kind == .sidebar {
          TabSidebar(tabs: tabs, current: current) { choose($0, among: tabs) }
        } else if hasBar {
          TabBar(kind: kind, isAtTop: barEdge == .top, tabs: tabs, current: current, wishes: wishes) {
            choose($0, among: tabs)
          }
        }
      }
      .onChange(of: chosen ?? tabs.first?.id, initial: true) { self.current = $1 }
      .onChange(of: sceneID == settingsSceneID ? tabs.count : 0, initial: true) { if count != $1 { count = $1 } }
      .onChange(of: turns) { old, new in
        let index: Int = (tabs.firstIndex { $0.id == current } ?? 0) + new - old
        if tabs.indices.contains(index) { choose(index, among: tabs) }
      }
      .reporting(
        selection.flatMap {
          chosen == nil && !tabs.isEmpty
            ? "A TabView's selection, \(Diagnostic.quoting($0.wrappedValue)), is the tag of none of its views." : nil
        },
        hint: "Give each view a tag of the type \(SelectionValue.self).")
    }
  }

  private func chosen(among tabs: [TabEntry<SelectionValue>]) -> Int? {
    guard let selection else { return tabs.first { $0.id == current }?.id }
    return tabs.indices.first { tag(at: $0, in: tabs) == selection.wrappedValue }.map { tabs[$0].id }
  }

  /// A member with no tag has its place as one.
  private func tag(at index: Int, in tabs: [TabEntry<SelectionValue>]) -> SelectionValue? {
    tabs[index].tag ?? index as? SelectionValue
  }

  private func choose(_ index: Int, among tabs: [TabEntry<SelectionValue>]) {
    guard !tabs[index].traits.isDisabled else { return }
    guard let selection else {
      current = tabs[index].id
      return
    }
    if let tag = tag(at: index, in: tabs) { selection.wrappedValue = tag }
  }
}

enum TabBadgeKey: LayoutValueKey {
  static var defaultValue: Text? { nil }
}

private enum TabItemKey: LayoutValueKey {
  static var defaultValue: AnyView? { nil }
}

extension View {
  /// Sets what the bar of a tab view shows for this view.
  public func tabItem(@ViewBuilder _ label: () -> some View) -> some View {
    layoutValue(key: TabItemKey.self, value: AnyView(label()))
  }
}
