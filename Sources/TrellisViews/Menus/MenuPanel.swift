import Foundation
import TrellisCore

/// What the items of one menu share.
struct MenuLink {
  /// Whether the first of the chain of menus is open. `nil` in the hidden copy that keeps shortcuts working.
  let isOpen: Binding<Bool>?
  /// The item whose submenu is open.
  var submenu: Binding<Token?> = .constant(nil)
  /// Where a picker says how to find its selection, in a menu that does not build all its items.
  var choices: Binding<[Post<MenuChoice>]>? = nil
  /// Whether a chosen option takes the focus when it appears. It must not just because it is scrolled to.
  var focusesChoice: Bool = true
}

extension EnvironmentValues {
  private enum MenuKey: EnvironmentKey {
    static var defaultValue: MenuLink? { nil }
  }

  var menu: MenuLink? {
    get { self[MenuKey.self] }
    set { self[MenuKey.self] = newValue }
  }
}

/// An open menu. The item that has the focus is the one that is lit.
struct MenuPanel<Items: View> {
  let isOpen: Binding<Bool>
  var closesIfEmpty: Bool = true
  @ViewBuilder let items: Items
  @State var submenu: Token? = nil
  @Environment(\.controlLook) var look: ControlLook
}

extension MenuPanel: View, BuiltInView {
  var body: some View {
    ScrollView {
      MenuColumn(metrics: look.metrics.menus) {
        RowSubset(items.modifier(DividedSections()), substitute: LongMenu(items: items), choose: itemsOfShortMenu)
      }
      .foregroundStyle(.secondary)
      .padding(look.metrics.menus.padding)
      .onGeometryChange(for: Bool.self) { [padding = look.metrics.menus.padding] in
        $0.size.height <= max(10, 2 * padding)
      } action: { isEmpty in
        if isEmpty, closesIfEmpty { isOpen.wrappedValue = false }
      }
    }
    .lineLimit(1)
    .menuItemStyles()
    .environment(\.menu, MenuLink(isOpen: isOpen, submenu: $submenu))
    .modifier(Panel(cornerRadius: look.metrics.menus.cornerRadius))
    .presented(while: nil)
  }
}

@MainActor
private func itemsOfShortMenu(_ runs: [RowIndex.Run]) -> [Int]? { runs.makeLongMenu ? nil : Array(runs.items) }

/// Marks a member of a menu as an item, and not a heading or a divider.
enum MenuItemKey: LayoutValueKey {
  static let defaultValue: Bool = false
}

/// A column as wide as its widest item.
struct MenuColumn: Layout {
  static var layoutProperties: LayoutProperties {
    var properties: LayoutProperties = LayoutProperties()
    properties.stackOrientation = .vertical
    return properties
  }

  let metrics: LookMetrics.Menus
  /// Whether it is a part of a menu, with more above it and below it.
  var followsItems: Bool = false
  var precedesItems: Bool = false

  private func isDivider(_ view: LayoutSubview) -> Bool {
    !view[MenuItemKey.self] && view.sizeThatFits(ProposedViewSize(width: .infinity, height: nil)).width == .infinity
  }

  private func insets(of view: LayoutSubview) -> CGSize {
    view[MenuItemKey.self]
      ? .zero : CGSize(width: isDivider(view) ? 0 : metrics.itemIndent, height: metrics.headingPadding)
  }

  /// All but the dividers that divide nothing.
  private func shown(_ subviews: Subviews) -> [LayoutSubview] {
    var views: [LayoutSubview] = []
    for view in subviews where !isDivider(view) || views.last.map({ !isDivider($0) }) ?? followsItems {
      views.append(view)
    }
    return views.dropLast(views.last.map(isDivider) == true && !precedesItems ? 1 : 0)
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    shown(subviews).reduce(CGSize(width: proposal.width ?? metrics.minimumWidth, height: 0)) { total, view in
      let (size, insets): (CGSize, CGSize) = (view.sizeThatFits(.unspecified), insets(of: view))
      return CGSize(
        width: proposal.width ?? max(total.width, size.width + 2 * insets.width),
        height: total.height + size.height + 2 * insets.height)
    }
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    var y: CGFloat = bounds.minY
    for view in subviews where isDivider(view) { view.place(at: bounds.origin, proposal: .zero) }
    for view in shown(subviews) {
      let insets: CGSize = insets(of: view)
      let offer: ProposedViewSize = ProposedViewSize(width: max(0, bounds.width - 2 * insets.width), height: nil)
      view.place(at: CGPoint(x: bounds.minX + insets.width, y: y + insets.height), proposal: offer)
      y += view.sizeThatFits(.unspecified).height + 2 * insets.height
    }
  }
}

extension View {
  func menuItemStyles() -> some View {
    modifier(StyleSetter(styling: MenuButtonStyling())).modifier(StyleSetter(styling: MenuToggleStyling()))
      .labelStyle(.titleAndIcon)
  }
}

private struct MenuButtonStyling {}

extension MenuButtonStyling: Styling {
  nonisolated static var isOfContainer: Bool { true }

  func view(for button: PrimitiveButtonStyleConfiguration) -> some View {
    MenuItem(role: button.role, label: button.label, action: button.action)
  }
}

private struct MenuToggleStyling {}

extension MenuToggleStyling: Styling {
  nonisolated static var isOfContainer: Bool { true }

  func view(for toggle: ToggleStyleConfiguration) -> some View {
    MenuItem(semantics: .toggle, isChecked: toggle.isOn, label: toggle.label) { toggle.isOn.toggle() }
      .semanticsState(isOn: toggle.isOn)
  }
}
