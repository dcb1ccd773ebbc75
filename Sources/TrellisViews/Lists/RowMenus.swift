import TrellisCore

extension View {
  /// Gives the list or the table in this view a context menu, and an action for Return and for a double click.
  ///
  /// Both are given the selection if the row is in it, and otherwise that row alone. Beside the rows, the set is empty.
  nonisolated public func contextMenu<Item: Hashable, MenuItems: View>(
    forSelectionType itemType: Item.Type = Item.self, @ViewBuilder menu: @escaping (Set<Item>) -> MenuItems,
    primaryAction: ((Set<Item>) -> Void)? = nil
  ) -> some View {
    func items(_ tags: Set<AnyHashable>) -> Set<Item> { Set(tags.compactMap { $0.base as? Item }) }
    let closures: SelectionMenu.Closures = SelectionMenu.Closures(
      items: { AnyView(menu(items($0))) }, primaryAction: primaryAction.map { action in { action(items($0)) } })
    return modifier(SelectionMenu(type: itemType, closures: Latest(closures)))
  }
}

/// A context menu for whatever is selected.
struct SelectionMenu: EnvironmentKey {
  /// For each list, whether the menu suits it.
  enum Uses: PreferenceKey {
    static var defaultValue: [Bool] { [] }

    static func reduce(value: inout [Bool], nextValue: () -> [Bool]) {
      value += nextValue()
    }
  }

  fileprivate struct Closures {
    let items: (Set<AnyHashable>) -> AnyView
    let primaryAction: ((Set<AnyHashable>) -> Void)?
  }

  let type: any Hashable.Type
  fileprivate let closures: Latest<Closures>

  static var defaultValue: SelectionMenu? { nil }

  var items: (Set<AnyHashable>) -> AnyView { closures.current.items }
  var primaryAction: ((Set<AnyHashable>) -> Void)? { closures.current.primaryAction }
}

extension SelectionMenu: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let mistake: String = "A context menu is for a selection of type \(type), which no list in its view has."
    content.minorEnvironment(\.selectionMenu, self).backgroundPreferenceValue(Uses.self) { uses in
      Color.clear.reporting(
        uses.isEmpty || uses.contains(true) ? nil : mistake, hint: "Give the list a selection binding of that type.")
    }
  }
}

extension EnvironmentValues {
  var selectionMenu: SelectionMenu? {
    get { self[SelectionMenu.self] }
    set { self[SelectionMenu.self] = newValue }
  }
}

/// The items of a selection's menu, for a row or for none. They are made only when the menu opens.
struct SelectionMenuItems: View, BuiltInView {
  let controller: ListController
  let tag: AnyHashable?

  var body: some View { controller.setup.menu?.items(controller.tags(around: tag)) }
}

/// Lies behind a row, so that its context menus open anywhere in it.
struct RowMenus: View, BuiltInView {
  let row: ListRow

  var body: some View {
    if let tag: AnyHashable = row.state.menuTag {
      Color.clear.contextMenu { SelectionMenuItems(controller: row.controller, tag: tag) }
    }
    if row.state.hasOwnMenu {
      Color.clear.contextMenuSource(ContextMenuSource(additions: nil) { row.facts?.traits.openMenu?($0, $1) })
    }
    // A row's own actions at its end stand in place of Delete, as they do in a swipe.
    let offersDelete: Bool = row.state.canDelete && !row.state.hasTrailingActions
    if offersDelete || row.state.hasLeadingActions || row.state.hasTrailingActions {
      Color.clear.contextMenuAdditions {
        LatestView(latest: row.leadingActions)
        LatestView(latest: row.trailingActions)
        if offersDelete { Button(.own("Delete"), role: .destructive) { row.perform { $0.delete(around: $1) } } }
      }
    }
  }
}
