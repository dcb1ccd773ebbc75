import Foundation
import TrellisCore

extension View {
  /// Shows views beside this one while `isPresented` is true. A click outside them, or Escape, dismisses them.
  ///
  /// - Parameter arrowEdge: The edge of this view that they go beside, if there is room.
  nonisolated public func popover<Content: View>(
    isPresented: Binding<Bool>, arrowEdge: Edge? = nil, @ViewBuilder content: @escaping () -> Content
  ) -> some View {
    modifier(PopoverModifier(item: isPresented.asItem, edge: arrowEdge ?? .bottom) { _ in content() })
  }

  /// Shows views beside this one while there is an item.
  nonisolated public func popover<Item: Identifiable, Content: View>(
    item: Binding<Item?>, arrowEdge: Edge? = nil, @ViewBuilder content: @escaping (Item) -> Content
  ) -> some View {
    modifier(PopoverModifier(item: item, edge: arrowEdge ?? .bottom, popover: content))
  }
}

private struct PopoverModifier<Item: Identifiable, Popover: View> {
  @Binding var item: Item?
  let edge: Edge
  let popover: (Item) -> Popover
  @State var posts: [Post<PresentationWish>] = []
  @Environment(\.controlLook) var look: ControlLook
}

extension PopoverModifier: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let wishes: PresentationWish = PresentationWish(merging: posts)
    let style: LayerStyle = LayerStyle(.popover, at: .beside(edge, isCentred: true, gap: look.isCells ? 0 : 6)) {
      if wishes.staysPut != true { item = nil }
    }
    content.floating(style) {
      if let item {
        VStack { popover(item) }
          .environment(\.presentationWishes, $posts)
          .modifier(Panel(cornerRadius: wishes.cornerRadius ?? 10, fill: wishes.background))
          .presented(while: $item.isPresent).id(item.id).controlTransition(.opacity)
      }
    }
  }
}
