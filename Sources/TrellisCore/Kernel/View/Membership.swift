/// How a view belongs to its container. Nothing here reaches the members of a container further in.
struct Membership {
  /// The container. `nil` at the root, and for a layer.
  unowned var parent: Element? = nil
  /// The ids that the view has in its container.
  var id: MemberID? = nil
  /// The modifiers between the view and its container.
  var decorator: Decorator? = nil
  /// The innermost row that the view is in, if its container is lazy.
  unowned var lazyRow: Row? = nil
  /// The container builds its members only when they come into view.
  var isLazy: Bool = false
  /// The container is a `SubviewCollector`, whose members are built elsewhere.
  var collectsSubviews: Bool = false
  /// The container wants a divider on either side of each section.
  var dividesSections: Bool = false
}

/// A modifier that waits to be applied to each member of its content.
final class Decorator {
  /// The modifier's own context, which holds the next decorator out.
  let context: ViewContext
  let wrap: (Element, ViewContext) -> Element
  /// What the modifier tells a container that does not build its members. It runs in a rule.
  var describe: ((inout ContainerValues) -> Void)? = nil

  init(context: ViewContext, wrap: @escaping (Element, ViewContext) -> Element) {
    self.context = context
    self.wrap = wrap
  }
}
