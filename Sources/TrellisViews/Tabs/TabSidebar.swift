import Foundation
import TrellisCore

/// The tabs of a tab view as a list at its side.
struct TabSidebar<Tag> {
  static var width: CGFloat { 200 }

  let tabs: [TabEntry<Tag>]
  let current: Int?
  let choose: @MainActor (Int) -> Void
  @Environment(\.tabViewExtras) var extras: TabViewExtras
  @Environment(\.controlLook) var look: ControlLook
}

extension TabSidebar: View, BuiltInView {
  /// Neighbouring tabs of one section, or of none.
  private var groups: [[TabEntry<Tag>]] {
    tabs.reduce(into: []) { groups, tab in
      if groups.isEmpty || groups[groups.count - 1][0].section?.id != tab.section?.id { groups.append([]) }
      groups[groups.count - 1].append(tab)
    }
  }

  var body: some View {
    let selection: Binding<Int?> = Binding(
      get: { current }, set: { id in tabs.firstIndex { $0.id == id }.map { choose($0) } })
    HStack(spacing: 0) {
      VStack(alignment: .leading, spacing: 0) {
        List(selection: selection) {
          extras.header
          ForEach(groups, id: \.[0].id) { group in
            Section {
              ForEach(group) { tab in
                HStack { tab.label }.modifier(tab.traits).badge(tab.badge).selectionDisabled(tab.traits.isDisabled)
              }
            } header: {
              group[0].section?.header
            }
          }
          extras.footer
        }
        .listStyle(.sidebar)
        extras.bottomBar
      }
      .background(look.metrics.splits.sidebarBackground)
      Divider()
    }
    .frame(width: Self.width)
  }
}

/// The views that an app adds to a tab view.
struct TabViewExtras {
  var header: AnyView? = nil
  var footer: AnyView? = nil
  var bottomBar: AnyView? = nil
  var accessory: AnyView? = nil
}

/// Shows a view under the pages of a tab view.
struct BottomAccessory: ViewModifier, BuiltInView {
  let view: AnyView?

  func body(content: Content) -> some View {
    VStack(spacing: 0) {
      content
      if let view {
        Divider()
        HStack { view }.padding(.horizontal).padding(.vertical, 8)
      }
    }
  }
}

extension View {
  /// Shows views above the tabs in the sidebar of a tab view.
  public func tabViewSidebarHeader(@ViewBuilder content: () -> some View) -> some View {
    environment(\.tabViewExtras.header, AnyView(content()))
  }

  /// Shows views below the tabs in the sidebar of a tab view.
  public func tabViewSidebarFooter(@ViewBuilder content: () -> some View) -> some View {
    environment(\.tabViewExtras.footer, AnyView(content()))
  }

  /// Shows views at the bottom of the sidebar of a tab view.
  public func tabViewSidebarBottomBar(@ViewBuilder content: () -> some View) -> some View {
    environment(\.tabViewExtras.bottomBar, AnyView(content()))
  }

  /// Shows views under the pages of a tab view, whichever is on show.
  public func tabViewBottomAccessory(@ViewBuilder content: () -> some View) -> some View {
    environment(\.tabViewExtras.accessory, AnyView(content()))
  }
}

extension EnvironmentValues {
  private enum TabViewExtrasKey: EnvironmentKey {
    static var defaultValue: TabViewExtras { TabViewExtras() }
  }

  var tabViewExtras: TabViewExtras {
    get { self[TabViewExtrasKey.self] }
    set { self[TabViewExtrasKey.self] = newValue }
  }
}
