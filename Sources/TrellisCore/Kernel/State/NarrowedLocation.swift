import TrellisGraph

/// A part of some value with an attribute of its own, so that a body which reads it ignores the other parts.
class NarrowedLocation<Value>: Location<Value>, PropertyStorage {
  private let latest: Locked<Location<Value>>
  let site: PropertySite

  @MainActor
  init(_ base: Location<Value>, at site: PropertySite) {
    latest = Locked(base)
    self.site = site
  }

  /// Replace it with each newer location for the same place, which has a newer value to give once an element has gone.
  final var base: Location<Value> {
    get { latest.withValue { $0 } }
    set { _ = latest.withValue { exchange(&$0, with: newValue) } }
  }

  /// Whether one of the view's graph's rules is running.
  final var isReadByRule: Bool { site.owner.isInUpdatingGraph && site.subgraph.isAlive }

  override var backing: Backing { base.backing }
  override var route: Route { base.route }
  var dependency: AnyAttribute? { preconditionFailure("Abstract.") }

  override func set(_ value: Value, transaction: Transaction) {
    base.set(value, transaction: transaction)
  }

  /// Called when the view has been given a binding to another place.
  @MainActor func retire() {}
}

/// A part of some state.
final class NarrowedStateLocation<Value>: NarrowedLocation<Value> {
  /// Made when a rule reads the value, and gone when none does. Only rules touch it.
  private var attribute: Attribute<Value>? = nil
  private let isExact: Bool

  @MainActor
  init(_ base: Location<Value>, isExact: Bool, at site: PropertySite) {
    self.isExact = isExact
    super.init(base, at: site)
  }

  // Some values are never exactly the same, so a view gains from narrowing this again.
  override var isPart: Bool { isExact }

  override var value: Value {
    guard isReadByRule else { return base.value }
    if let attribute, attribute.isAlive { return attribute.value }
    let comparison: Comparison<Value> = isExact ? .custom { Exact($0).isSame(as: Exact($1)) } : .automatic
    let attribute: Attribute<Value> = site.subgraph.rule(comparison: comparison, evaluation: .lazy.whileRead) {
      [self] in base.value
    }
    self.attribute = attribute
    return attribute.value
  }

  override var dependency: AnyAttribute? { attribute.map(AnyAttribute.init) }
}

/// A part of an object's property, such as one element of an array.
///
/// A rule of its own tracks the observable properties in place of the body. The body would otherwise run at any change
/// to those, so it is let off only if the part is exactly as it was.
final class NarrowedObjectLocation<Value>: NarrowedLocation<Value> {
  private let subgraph: Subgraph
  /// Counts the changes of the part. These two are set once, by `init`.
  private var version: Attribute<Int>!
  private var invalidate: (@Sendable () -> Void)!
  /// Only rules touch these.
  private var current: Exact<Value>? = nil
  private var changes: Int = 0

  @MainActor
  override init(_ base: Location<Value>, at site: PropertySite) {
    subgraph = site.subgraph.subgraph()
    super.init(base, at: site)
    version = subgraph.observingRule(for: site.instance, input: {}, { [self] in reread() })
    invalidate = Observer.invalidation(of: version.erased, in: site.instance)
  }

  override var value: Value {
    guard isReadByRule, subgraph.isAlive else { return base.value }
    _ = version.value
    return current?.value ?? base.value
  }

  override var dependency: AnyAttribute? { subgraph.isAlive ? version.erased : nil }

  override func set(_ value: Value, transaction: Transaction) {
    super.set(value, transaction: transaction)
    // The object may not be observable.
    withTransaction(transaction, invalidate)
  }

  /// A body that runs anyway sees even a change that nothing announced. This also runs the rule ahead of the body,
  /// since a rule that ran inside the body's tracking would subscribe the body too.
  override func refresh() {
    base.refresh()
    guard isReadByRule, subgraph.isAlive else { return }
    Graph.untracked {
      let before: Int = changes
      _ = version.value
      if changes == before { _ = reread() }
    }
  }

  override func retire() { subgraph.invalidate() }

  private func reread() -> Int {
    let new: Exact<Value> = Exact(base.value)
    if current?.isSame(as: new) != true { changes += 1 }
    current = new
    return changes
  }
}
