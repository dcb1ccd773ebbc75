import Foundation
import TrellisCore

/// The older way to describe a context menu.
public struct ContextMenu<MenuItems: View> {
  fileprivate let items: MenuItems

  /// Creates a menu.
  public init(@ViewBuilder menuItems: () -> MenuItems) {
    items = menuItems()
  }
}

extension View {
  /// Opens a menu for a secondary click on the view, or for the Menu key or Shift-F10 while it has the focus.
  nonisolated public func contextMenu<MenuItems: View>(@ViewBuilder menuItems: () -> MenuItems) -> some View {
    modifier(ContextMenuModifier(items: Latest(menuItems()), isAddition: false))
  }

  /// Opens a menu. As on a Mac, the preview is not shown.
  nonisolated public func contextMenu<MenuItems: View, Preview: View>(
    @ViewBuilder menuItems: () -> MenuItems, @ViewBuilder preview: () -> Preview
  ) -> some View {
    contextMenu(menuItems: menuItems)
  }

  /// Opens a menu, if there is one, for a secondary click on the view.
  nonisolated public func contextMenu<MenuItems: View>(_ contextMenu: ContextMenu<MenuItems>?) -> some View {
    self.contextMenu { contextMenu?.items }
  }

  /// Adds items to whichever context menu opens on this view. If there is none, they are the menu.
  nonisolated func contextMenuAdditions(@ViewBuilder _ items: () -> some View) -> some View {
    modifier(ContextMenuModifier(items: Latest(items()), isAddition: true))
  }
}

private struct ContextMenuModifier<Items: View> {
  struct Request {
    let point: CGPoint
    let additions: [AnyView]
  }

  let items: Latest<Items>
  let isAddition: Bool
  @State var request: Request? = nil
}

extension ContextMenuModifier: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content
      .contextMenuSource(
        ContextMenuSource(additions: isAddition ? AnyView(LatestView(latest: items)) : nil) {
          request = Request(point: $0, additions: $1)
        }
      )
      .rowTraits { if !isAddition { $0.openMenu = { request = Request(point: $0, additions: $1) } } }
      .floating(LayerStyle(.menu, at: .point(request?.point ?? .zero)) { request = nil }) {
        if let request {
          MenuPanel(isOpen: $request.isPresent) {
            if !isAddition { items.current }
            ForEach(request.additions.indices, id: \.self) { index in
              Divider()
              request.additions[index]
            }
          }
        }
      }
  }
}
