import Foundation
import TrellisCore

/// The part of a view that a popover goes beside.
public enum PopoverAttachmentAnchor {
  case rect(Anchor<CGRect>.Source)
  case point(UnitPoint)
}

extension View {
  /// Shows views beside this one while `isPresented` is true. A click outside them, or Escape, dismisses them.
  ///
  /// - Parameter arrowEdge: The edge of this view that they go beside, if there is room.
  nonisolated public func popover<Content: View>(
    isPresented: Binding<Bool>, arrowEdge: Edge? = nil, @ViewBuilder content: @escaping () -> Content
  ) -> some View {
    modifier(AdaptivePopover(item: isPresented.asItem, edge: arrowEdge ?? .bottom) { _ in content() })
  }

  /// Shows views beside this one while there is an item.
  nonisolated public func popover<Item: Identifiable, Content: View>(
    item: Binding<Item?>, arrowEdge: Edge? = nil, @ViewBuilder content: @escaping (Item) -> Content
  ) -> some View {
    modifier(AdaptivePopover(item: item, edge: arrowEdge ?? .bottom, popover: content))
  }

  /// Shows views beside a part of this one while `isPresented` is true.
  public func popover<Content: View>(
    isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor, arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping () -> Content
  ) -> some View {
    popover(item: isPresented.asItem, attachmentAnchor: attachmentAnchor, arrowEdge: arrowEdge) { _ in content() }
  }

  /// Shows views beside a part of this one while there is an item.
  public func popover<Item: Identifiable, Content: View>(
    item: Binding<Item?>, attachmentAnchor: PopoverAttachmentAnchor, arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping (Item) -> Content
  ) -> some View {
    background {
      Color.clear.anchorPreference(key: AttachmentKey.self, value: attachmentAnchor.source) { $0 }
        .overlayPreferenceValue(AttachmentKey.self) { anchor in
          GeometryReader { proxy in
            let frame: CGRect = attachmentAnchor.part(of: anchor.map { proxy[$0] } ?? .zero)
            Color.clear.frame(width: frame.width, height: frame.height)
              .popover(item: item, arrowEdge: arrowEdge, content: content)
              .position(x: frame.midX, y: frame.midY)
          }
        }
        .allowsHitTesting(false)
    }
  }
}

extension View {
  /// A control's own popover, which stays one in a compact width.
  func fixedPopover(isPresented: Binding<Bool>, @ViewBuilder content: @escaping () -> some View) -> some View {
    modifier(PopoverModifier(item: isPresented.asItem, edge: .bottom) { _ in content() })
  }
}

private enum AttachmentKey: PreferenceKey {
  static var defaultValue: Anchor<CGRect>? { nil }

  static func reduce(value: inout Anchor<CGRect>?, nextValue: () -> Anchor<CGRect>?) {
    value = value ?? nextValue()
  }
}

extension PopoverAttachmentAnchor {
  fileprivate var source: Anchor<CGRect>.Source { if case .rect(let source) = self { source } else { .bounds } }

  fileprivate func part(of frame: CGRect) -> CGRect {
    guard case .point(let point) = self else { return frame }
    return CGRect(x: frame.minX + frame.width * point.x, y: frame.minY + frame.height * point.y, width: 0, height: 0)
  }
}

/// A popover, or in a compact width what its views ask to be instead.
private struct AdaptivePopover<Item: Identifiable, Popover: View> {
  let item: Binding<Item?>
  let edge: Edge
  let popover: (Item) -> Popover
  @State var adaptation: PresentationAdaptation = .automatic
  @Environment(\.look) var look: Look
  @Environment(\.collapsesForCompactWidth) var collapsesForCompactWidth: Bool
}

extension AdaptivePopover: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    if look.behavior.adaptsToCompactWidth {
      let isSheet: Bool = collapsesForCompactWidth && adaptation != .none && adaptation != .popover
      content
        .modifier(PopoverModifier(item: isSheet ? .constant(nil) : item, edge: edge, popover: views))
        .modifier(
          SheetModifier(
            item: isSheet ? item : .constant(nil), covers: adaptation == .fullScreenCover, onDismiss: nil, sheet: views)
        )
    } else {
      content.modifier(PopoverModifier(item: item, edge: edge, popover: popover))
    }
  }

  @MainActor
  private func views(for item: Item) -> some View { popover(item).environment(\.adaptation, $adaptation) }
}

struct PopoverModifier<Item: Identifiable, Popover: View> {
  @Binding var item: Item?
  let edge: Edge
  let popover: (Item) -> Popover
  @State var posts: [Post<PresentationWish>] = []
  @Environment(\.controlLook) var look: ControlLook
}

extension PopoverModifier: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let wishes: PresentationWish = PresentationWish(merging: posts)
    let gap: CGFloat = look.metrics.presentations.anchorGap
    let style: LayerStyle = LayerStyle(.popover, at: .beside(edge, isCentred: true, gap: gap)) {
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
