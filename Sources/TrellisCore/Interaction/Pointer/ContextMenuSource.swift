import Foundation
import TrellisGraph

/// A view's part in the context menu of the points in its frame.
package struct ContextMenuSource {
  /// Items for the end of whichever menu opens, or `nil` for a view that has a menu of its own.
  let additions: AnyView?
  /// Opens the menu at a point of the window, with the additions of the views there.
  let open: @MainActor (CGPoint, [AnyView]) -> Void

  package init(additions: AnyView?, open: @escaping @MainActor (CGPoint, [AnyView]) -> Void) {
    self.additions = additions
    self.open = open
  }
}

extension View {
  nonisolated package func contextMenuSource(_ source: ContextMenuSource) -> some View {
    modifier(Interaction(role: .menu(source)))
  }

  /// Has the keyboard open its context menu on this view, while the focus is on a view around it.
  nonisolated package func contextMenuAnchor(_ isAnchor: Bool) -> some View {
    modifier(MenuAnchor(isAnchor: isAnchor))
  }
}

private struct MenuAnchor: Equatable {
  let isAnchor: Bool
}

extension MenuAnchor: PreferenceWriter {
  enum Key: PreferenceKey {
    static var defaultValue: Element? { nil }

    static func reduce(value: inout Element?, nextValue: () -> Element?) {
      value = value ?? nextValue()
    }
  }

  func value(for content: Element) -> Element? { isAnchor ? content : nil }
}

extension Element {
  /// Where the keyboard opens a context menu while this element has the focus.
  var contextMenuPoint: CGPoint? {
    query { [self] in
      let frame: CGRect = ((preference(MenuAnchor.Key.self) ?? nil) ?? self).frameInWindow
      return CGPoint(x: frame.midX, y: frame.midY)
    }
  }
}

extension DisplayList {
  /// The innermost view with a menu of its own opens it.
  @MainActor
  func openContextMenu(at point: CGPoint) {
    let sources: [ContextMenuSource] = regions(at: point).reversed().compactMap {
      if case .menu(let source) = $0.target.interaction?.role { source } else { nil }
    }
    (sources.first { $0.additions == nil } ?? sources.first)?.open(point, sources.compactMap(\.additions))
  }
}
