import TrellisGraph

// A container can show a subview anywhere, twice or not at all, so collecting one builds nothing. The content's list is
// made as usual, but where it comes to a single view, it gets a source in place of an element: that view's field, with
// the modifiers and the environment on the way to it. Each place that shows the subview builds the view from those.

/// Stands for the container of views that are being collected. It is never laid out.
final class SubviewCollector: Element {
  fileprivate let environment: EnvironmentScope
  private(set) var list: ViewList = .group([])
  private var children: Children!

  init(_ content: Field<some View>, in context: ViewContext) {
    environment = context.environment
    super.init(in: context)
    var inner: ViewContext = context.forChildren(of: self)
    inner.membership.collectsSubviews = true
    list = inner.makeList(content)
    children = Children(list, in: subgraph)
  }

  /// Makes the running rule depend on which subviews there are, and so run after any has been removed.
  fileprivate func watchMembers() {
    if subgraph.isAlive { _ = children.elements }
  }

  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    request.offer(self)
  }
}

/// A subview that has not been built, or the mark that comes before a section.
final class SubviewSource: Element {
  private let context: ViewContext
  private weak var collector: SubviewCollector?
  private let build: ((ViewContext) -> ViewList)?

  fileprivate init(in context: ViewContext, of collector: SubviewCollector, build: ((ViewContext) -> ViewList)?) {
    self.context = context
    self.collector = collector
    self.build = build
    super.init(in: context)
  }

  var isSectionMark: Bool { build == nil }

  /// Call these from a rule.
  var isPresent: Bool {
    collector?.watchMembers()
    return subgraph.isAlive
  }

  var containerValues: ContainerValues {
    var values: ContainerValues = ContainerValues()
    for decorator in decorators { decorator.describe?(&values) }
    values.ids = context.membership.id?.values ?? []
    return values
  }

  /// Builds the view at `place`, inside the modifiers that it had when it was collected.
  func makeList(at place: ViewContext) -> ViewList {
    guard let collector, let build else { return .group([]) }
    var scopes: [ObjectIdentifier: EnvironmentScope] = [ObjectIdentifier(collector.environment): place.environment]
    func moved(_ old: ViewContext, inside decorator: Decorator?) -> ViewContext {
      var new: ViewContext = place
      new.environment =
        scopes[ObjectIdentifier(old.environment)]
        ?? place.environment(addingChangesOf: old.environment, from: collector.environment)
      scopes[ObjectIdentifier(old.environment)] = new.environment
      new.membership.decorator = decorator
      new.instance = old.instance
      new.modifierContent = old.modifierContent
      if old.scope !== collector.scope { new.scope = old.scope }
      new.surroundings.merge(declared: old.surroundings)
      return new
    }
    var outer: Decorator? = place.membership.decorator
    for decorator in decorators.reversed() {
      outer = Decorator(context: moved(decorator.context, inside: outer), wrap: decorator.wrap)
      outer?.describe = decorator.describe
    }
    var inner: ViewContext = moved(context, inside: outer)
    for id in context.membership.id?.values.reversed() ?? [] {
      inner.membership.id = TypedID(id, outer: inner.membership.id)
    }
    return build(inner)
  }

  /// Innermost first.
  private var decorators: [Decorator] {
    context.membership.decorator.map { Array(sequence(first: $0, next: \.context.membership.decorator)) } ?? []
  }

  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    request.offer(self)
  }
}

extension ViewContext {
  /// The list for a view that is being collected, or `nil` if it must be opened up to find its subviews or their values.
  func collecting<Content: View>(_ view: Field<Content>, recipe: ViewRecipe) -> ViewList? {
    guard let collector = membership.parent?.capability(SubviewCollector.self) else { return nil }
    if Content.self is any AnySection.Type {
      return .group([
        .element(SubviewSource(in: self, of: collector, build: nil)), recipe.makeList(AnyField(view), self),
      ])
    }
    var counter: MemberCounter = MemberCounter()
    // A control is one view, whose style is for the place that shows it to choose.
    (counter.stopsAtContainerValues, counter.guessesErasedViews) = (true, Content.self is any BuiltInView.Type)
    guard counter.count(Content.self) == 1 else { return nil }
    return .element(SubviewSource(in: self, of: collector) { $0.makeList(view) })
  }

  fileprivate func environment(addingChangesOf inner: EnvironmentScope, from outer: EnvironmentScope)
    -> EnvironmentScope
  {
    let values: Attribute<EnvironmentValues> = subgraph.rule { [own = environment.values] in
      var values: EnvironmentValues = own.value
      values.values.merge(inner.values.value.values.changes(from: outer.values.value.values))
      return values
    }
    return EnvironmentScope(values, in: subgraph)
  }
}

private protocol AnySection {}

extension Section: AnySection {}
