import TrellisGraph

/// What a view asks of its window, for as long as it is in it.
package struct WindowWish: Equatable {
  /// In place of the scene's.
  var title: Text?
  var hidesTitle: Bool
  var forbidsResizing: Bool
  var forbidsClosing: Bool

  package init(
    title: Text? = nil, hidesTitle: Bool = false, forbidsResizing: Bool = false, forbidsClosing: Bool = false
  ) {
    self.title = title
    self.hidesTitle = hidesTitle
    self.forbidsResizing = forbidsResizing
    self.forbidsClosing = forbidsClosing
  }
}

extension View {
  /// Names the window, in place of its scene, for as long as this view is in it.
  nonisolated package func windowTitle(_ title: Text?) -> some View { windowWish(WindowWish(title: title)) }

  nonisolated package func windowWish(_ wish: WindowWish) -> some View { modifier(Wishing(wish: wish)) }
}

/// What the views of one window have asked of it.
@MainActor
final class WindowWishes {
  struct Resolved: Equatable {
    let wish: WindowWish
    /// In the locale of the view that asked.
    let title: String?
  }

  /// By the order in which the views were built.
  let byOrder: Input<[Int: Resolved]>

  init(in graph: Graph) {
    byOrder = graph.input([:], name: "window wishes")
  }
}

private struct Wishing: Equatable {
  let wish: WindowWish
}

extension Wishing: EffectModifier {
  static func addEffect(_ modifier: Attribute<Self>, in context: ViewContext) {
    let wishes: Input<[Int: WindowWishes.Resolved]> = context.services[WindowWishes.self].byOrder
    let order: Int = context.services.nextSerial()
    let environment: Attribute<EnvironmentValues> = context.environment.values
    context.effect(of: "navigationTitle") { () -> WindowWishes.Resolved? in
      let wish: WindowWish = modifier.value.wish
      guard wish != WindowWish() else { return nil }
      return WindowWishes.Resolved(wish: wish, title: wish.title?.string(in: environment.value.formatContext))
    } _: {
      wishes.value[order] = $0
    }
    context.onRemoval(.disappear) { wishes.value[order] = nil }
  }
}
