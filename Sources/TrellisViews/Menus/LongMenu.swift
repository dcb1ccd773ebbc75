import Foundation
import TrellisCore

/// Finds the item of a menu that is a picker's selection.
struct MenuChoice {
  let find: @MainActor ([RowIndex.Run]) -> Int?
}

/// The items of a menu that has too many to build. It is as wide as the widest that it has shown.
@MainActor
struct LongMenu<Items: View> {
  let items: Items

  @State var proxy: RowStackProxy = RowStackProxy()
  @State var choices: [Post<MenuChoice>] = []
  @State var width: CGFloat = 0
  @State var isOpening: Bool = true
  /// How far beyond what is in sight items are built.
  @State var margin: CGFloat = 160
  @Environment(\.controlLook) var look: ControlLook
}

extension LongMenu: View, BuiltInView {
  var body: some View {
    RowStack(proxy: proxy, margin: margin, partStyle: MenuHeading.self, content: items) {
      [metrics = look.metrics.menus] in LongMenuRow(place: $0.position?.place ?? RowPlace(), metrics: metrics)
    }
    .transformEnvironment(\.menu) { [choices = $choices, isOpening] in
      $0?.choices = choices
      $0?.focusesChoice = isOpening
    }
    .frame(minWidth: width)
    .onGeometryChange(for: CGFloat.self, of: { $0.size.width }, action: { width = max(width, $0) })
    .onChange(of: choices.isEmpty, showChoice)
    .onAppear(perform: reachEnabledItems)
    .onKeyPress(keys: [.upArrow, .downArrow]) { _ in
      reachEnabledItems()
      return .ignored
    }
    .layoutValue(key: MenuItemKey.self, value: true)
  }

  /// An arrow key finds only items that are built, so this builds past those that are disabled.
  private func reachEnabledItems() {
    guard proxy.query({ [margin] in $0.reachesEnabledItems(orEndsWithin: margin / 2) }) == false else { return }
    margin *= 2
    proxy.afterUpdate(reachEnabledItems)
    proxy.applyChanges()
  }

  private func showChoice() {
    let row: RowID? = proxy.query { [choice = choices.last?.value] index in
      choice?.find(index.runs).map { index.run(containing: $0).rowID(of: $0) }
    }
    if let row { proxy.reveal(row) }
    proxy.afterUpdate { isOpening = false }
  }
}

/// Marks an item that can take the focus.
enum EnabledItemKey: LayoutValueKey {
  static let defaultValue: Bool = false
}

extension RowIndex {
  /// Whether, both above and below what is in sight, an enabled item is built or the items end within `distance`.
  fileprivate func reachesEnabledItems(orEndsWithin distance: CGFloat) -> Bool {
    let members: [RowMember] = builtMembers
    guard let top: CGRect = members.first?.frameInWindow, let bottom: CGRect = members.last?.frameInWindow else {
      return true
    }
    let sight: CGRect = viewport
    let enabled: [CGRect] = members.filter { $0.layoutValue(EnabledItemKey.self) == true }.map(\.frameInWindow)
    return (top.minY > sight.minY - distance || enabled.contains { $0.maxY <= sight.minY })
      && (bottom.maxY < sight.maxY + distance || enabled.contains { $0.minY >= sight.maxY })
  }
}

private struct LongMenuRow {
  let place: RowPlace
  let metrics: LookMetrics.Menus
}

extension LongMenuRow: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    MenuColumn(metrics: metrics, followsItems: !place.isTop, precedesItems: !place.isLast) {
      if place.startsSection { Divider() }
      content
    }
  }
}

/// A heading in a menu looks as any other text there does.
private struct MenuHeading: SectionPartStyle, BuiltInView {
  nonisolated init(_ part: SectionPart) {}

  func body(content: Content) -> some View { content }
}

extension [RowIndex.Run] {
  @MainActor var items: Range<Int> { 0..<(last?.items.upperBound ?? 0) }

  /// Whether a menu with these items builds only those that it needs.
  @MainActor var makeLongMenu: Bool { items.count > 100 }
}
