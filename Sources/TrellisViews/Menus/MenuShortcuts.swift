import TrellisCore
import TrellisGraph

extension View {
  /// Has the shortcuts of some menu items work while their menu is closed.
  func shortcuts(of items: some View) -> some View {
    background {
      ZStack { RowSubset(items, substitute: EmptyView(), choose: itemsNeededWhileClosed) }
        .frame(width: 0, height: 0).hidden()
        .menuItemStyles()
        .environment(\.menu, MenuLink(isOpen: nil))
    }
  }
}

/// A shortcut around a `ForEach` is for its first row, so that one is always needed.
@MainActor
private func itemsNeededWhileClosed(_ runs: [RowIndex.Run]) -> [Int]? {
  guard runs.makeLongMenu else { return Array(runs.items) }
  return runs.flatMap { PlainViews.inClosedMenus.contain($0.contentType) ? $0.items.prefix(1) : $0.items }
}

extension PlainViews {
  /// Those that have no shortcut, and present nothing.
  fileprivate static let inClosedMenus: PlainViews = PlainViews { type in
    if let control = type as? any MenuControl.Type { return control.viewTypes }
    if type is any TaggingModifier.Type { return [] }
    guard type is any ViewModifier.Type, !(type is any PlainContainer.Type), TrellisModules.declare(type) else {
      return parts(of: type)
    }
    let mayPresent: Bool = StoredField.all(in: type).contains { $0.type == Binding<Bool>.self }
    return type == ShortcutModifier.self || mayPresent || parts(of: type)?.isEmpty != true ? nil : []
  }
}

/// A control that has no shortcut unless it is given one.
private protocol MenuControl {
  static var viewTypes: [Any.Type] { get }
}

extension Button: MenuControl {
  fileprivate static var viewTypes: [Any.Type] { [Label.self] }
}

extension Toggle: MenuControl {
  fileprivate static var viewTypes: [Any.Type] { [Label.self] }
}

extension Link: MenuControl {
  fileprivate static var viewTypes: [Any.Type] { [Label.self] }
}

extension Menu: MenuControl {
  fileprivate static var viewTypes: [Any.Type] { [Label.self, Content.self] }
}
