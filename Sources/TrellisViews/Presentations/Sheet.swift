import Foundation
import TrellisCore

extension View {
  /// Shows views in a modal card over the window while `isPresented` is true.
  nonisolated public func sheet<Content: View>(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> Content
  ) -> some View {
    modifier(SheetModifier(item: isPresented.asItem, covers: false, onDismiss: onDismiss) { _ in content() })
  }

  /// Shows views in a modal card over the window while there is an item. An item with another id starts afresh.
  nonisolated public func sheet<Item: Identifiable, Content: View>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> Content
  ) -> some View {
    modifier(SheetModifier(item: item, covers: false, onDismiss: onDismiss, sheet: content))
  }

  /// Shows views in place of the whole window while `isPresented` is true.
  nonisolated public func fullScreenCover<Content: View>(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> Content
  ) -> some View {
    modifier(SheetModifier(item: isPresented.asItem, covers: true, onDismiss: onDismiss) { _ in content() })
  }

  /// Shows views in place of the whole window while there is an item. An item with another id starts afresh.
  nonisolated public func fullScreenCover<Item: Identifiable, Content: View>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> Content
  ) -> some View {
    modifier(SheetModifier(item: item, covers: true, onDismiss: onDismiss, sheet: content))
  }
}

/// The item of a presentation that has only a flag.
struct SoleItem: Identifiable, Hashable {
  var id: Int { 0 }
}

extension Bool {
  var asItem: SoleItem? {
    get { self ? SoleItem() : nil }
    set { self = newValue != nil }
  }
}

struct SheetModifier<Item: Identifiable, Sheet: View> {
  @Binding var item: Item?
  let covers: Bool
  let onDismiss: (() -> Void)?
  let sheet: (Item) -> Sheet
  @State var posts: [Post<PresentationWish>] = []
  @Environment(\.theme.isPhone) var isPhone: Bool
}

extension SheetModifier: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let dismiss: @MainActor () -> Void = { if PresentationWish(merging: posts).staysPut != true { item = nil } }
    // Escape comes here last, so that a page or a button in the sheet can take it.
    content.floating(LayerStyle(.modal, at: covers ? .cover : .window, dismiss: dismiss)) {
      if let item {
        let face: some View = SheetFace(
          posts: $posts, covers: covers, isPhone: isPhone, dismiss: dismiss, content: sheet(item)
        )
        .presented(while: $item.isPresent).onDisappear(perform: onDismiss).id(item.id)
        if isPhone, !covers {
          // A layer of its own, since it fades while the card slides.
          Dimming().controlTransition(.opacity)
          face.controlTransition(.move(edge: .bottom))
        } else {
          face.controlTransition(covers ? .move(edge: .bottom) : .opacity)
        }
      }
    }
  }
}

private struct SheetFace<Content: View> {
  /// What a sheet is offered, if the window has room. One with a larger frame of its own gets that.
  static var usualSize: CGSize { CGSize(width: 480, height: 512) }

  @Binding var posts: [Post<PresentationWish>]
  let covers: Bool
  let isPhone: Bool
  let dismiss: @MainActor () -> Void
  let content: Content
}

extension SheetFace: View, BuiltInView {
  var body: some View {
    let wishes: PresentationWish = PresentationWish(merging: posts)
    let views: some View = VStack { content }.environment(\.presentationWishes, $posts)
    ZStack {
      if covers {
        views.frame(maxWidth: .infinity, maxHeight: .infinity)
          .background { wishes.background ?? AnyView(Rectangle().fill(.background)) }
      } else if isPhone {
        PhoneSheet(wishes: wishes, dismiss: dismiss, content: views)
      } else {
        let detents: Set<PresentationDetent>? = wishes.detent.map { [$0.value] } ?? wishes.detents
        let height: CGFloat? = detents?.map { $0.height(of: Self.usualSize.height) }.min()
        Limited(
          to: CGSize(width: Self.usualSize.width, height: height ?? Self.usualSize.height), fillsHeight: height != nil
        ) { views }
        .modifier(Panel(cornerRadius: wishes.cornerRadius ?? 12, fill: wishes.background))
        .modifier(Backdrop())
      }
    }
  }
}

/// Offers its one view no more than a size, and takes the size that the view does.
struct Limited: Layout {
  let limit: CGSize
  let fillsHeight: Bool

  init(to limit: CGSize, fillsHeight: Bool = false) {
    self.limit = limit
    self.fillsHeight = fillsHeight
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let offer: CGSize = CGSize(
      width: min(limit.width, proposal.width ?? .infinity), height: min(limit.height, proposal.height ?? .infinity))
    let size: CGSize = subviews[0].sizeThatFits(ProposedViewSize(offer))
    return CGSize(width: size.width, height: max(size.height, fillsHeight ? offer.height : 0))
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    subviews[0].place(in: bounds)
  }
}
