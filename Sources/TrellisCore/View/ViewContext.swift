import TrellisGraph

/// What a view inherits from the place where it is built.
@MainActor
package struct ViewContext {
  /// Where its attributes go. It ends when the view's identity does.
  package var subgraph: Subgraph
  package var environment: EnvironmentScope
  /// The nearest enclosing view that has a body.
  package var instance: ViewInstance
  /// The container that the view is a member of.
  unowned var parent: Element? = nil
  /// The ids that the view has in its container.
  var memberID: MemberID? = nil
  /// The modifiers between the view and its container.
  var decorator: Decorator? = nil
  /// What `content` stands for in the bodies of the enclosing modifiers.
  var modifierContent: ModifierContent? = nil
  /// Where to keep state, inside a row of a lazy container.
  var vault: StateVault? = nil
  /// The innermost row that the view is in, if its container is lazy.
  unowned var row: Row? = nil
  /// The same, but containers inside the row do not clear it.
  unowned var enclosingRow: Row? = nil
  /// The view is in a row of a list, which reads its `RowPreferenceKey`s.
  var reachesRow: Bool = false
  /// The nearest modifier that may change the transaction.
  var scope: TransactionScope? = nil
  /// The nearest `ScrollViewReader`.
  var scrollReader: ScrollReader? = nil
  /// What the modifiers since the last scroll view ask of the next.
  var scrollSetup: Attribute<ScrollSetup>? = nil
  /// The container builds its members only when they come into view.
  var isLazy: Bool = false
  /// The container may be a `SubviewCollector`, whose members are built elsewhere.
  var collectsSubviews: Bool = false
  /// The container wants a divider on either side of each section.
  var dividesSections: Bool = false
  /// Some ancestor measures views that it does not show.
  var mayBeUnplaced: Bool = false
  /// Some ancestor can hide the view and keep it laid out.
  var mayBeCovered: Bool = false
  /// Some ancestor has insets that a view could reach into.
  var hasSafeArea: Bool = false

  package var services: ViewServices { instance.services }

  package func makeList<Content: View>(_ view: Field<Content>) -> ViewList {
    if isStackNearlyFull { instance.stopForNesting() }
    let recipe: ViewRecipe = .of(Content.self)
    if collectsSubviews, let list = collecting(view, recipe: recipe) { return list }
    return isLazy && recipe.memberCount == 1 ? deferring(view) : recipe.makeList(AnyField(view), self)
  }

  /// Makes `element` a member of the container, with each modifier on the way applied to it.
  package func member(_ element: Element) -> ViewList {
    var element: Element = element
    var next: Decorator? = decorator
    while let decorator = next {
      // What a modifier adds to a member lasts as long as that member.
      var context: ViewContext = decorator.context
      element.memberID = memberID
      (context.subgraph, context.vault, context.row, context.isLazy) = (subgraph, vault, row, false)
      element = decorator.wrap(element, context)
      next = context.decorator
    }
    (element.parent, element.memberID) = (parent, memberID)
    return .element(element)
  }

  /// The context for the members of a container.
  package func forChildren(of parent: Element) -> ViewContext {
    var context: ViewContext = self
    (context.parent, context.memberID, context.decorator, context.isLazy) = (parent, nil, nil, false)
    (context.row, context.dividesSections, context.collectsSubviews) = (nil, false, false)
    return context
  }

  /// The context for content whose members are each passed through `wrap`.
  package func decorated(by wrap: @escaping (Element, ViewContext) -> Element) -> ViewContext {
    var context: ViewContext = self
    context.decorator = Decorator(context: self, wrap: wrap)
    return context
  }

  /// The context for content that `owner` may remove.
  func nested(owner: AnyAttribute, vault: StateVault?) -> ViewContext {
    var context: ViewContext = self
    context.subgraph = subgraph.subgraph(owner: owner)
    context.vault = vault?.rewound()
    return context
  }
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
