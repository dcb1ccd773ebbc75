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
  @Environment(\.controlLook) var look: ControlLook
}

extension LongMenu: View, BuiltInView {
  /// Enough for an arrow key to find the next item beyond a heading and a few that are disabled.
  private static var margin: CGFloat { 160 }

  var body: some View {
    RowStack(proxy: proxy, margin: Self.margin, partStyle: MenuHeading.self, content: items) {
      [metrics = look.metrics.menus] in LongMenuRow(place: $0.position?.place ?? RowPlace(), metrics: metrics)
    }
    .transformEnvironment(\.menu) { [choices = $choices, isOpening] in
      $0?.choices = choices
      $0?.focusesChoice = isOpening
    }
    .frame(minWidth: width)
    .onGeometryChange(for: CGFloat.self, of: { $0.size.width }, action: { width = max(width, $0) })
    .onChange(of: choices.isEmpty, showChoice)
    .layoutValue(key: MenuItemKey.self, value: true)
  }

  private func showChoice() {
    let row: RowID? = proxy.query { [choice = choices.last?.value] index in
      choice?.find(index.runs).map { index.run(containing: $0).rowID(of: $0) }
    }
    if let row { proxy.reveal(row) }
    proxy.afterUpdate { isOpening = false }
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
