import Synchronization
import TrellisGraph

/// Where a binding's value is kept.
class Location<Value> {
  var value: Value { preconditionFailure("Abstract.") }

  /// Whether the value depends on attributes alone, so that the graph knows whenever it changes.
  var isInGraph: Bool { false }

  /// Empty if nothing is known of it, as for a pair of closures.
  var route: Route { Route() }

  func set(_ value: Value, transaction: Transaction) { preconditionFailure("Abstract.") }

  /// Whether reading and writing `other` would do just the same.
  func isSame(as other: Location<Value>) -> Bool { self === other }

  /// Has a location with no storage behind it tell the holder's tracer how it is used.
  func trace(for holder: BindingHolder) {}
}

/// A location that the graph knows nothing of.
class UnbackedLocation<Value>: Location<Value> {
  /// Weak, since a view can keep a binding in its own state.
  private struct Holder {
    let property: String
    weak var view: ViewInstance?
  }

  private let holders: Mutex<[Holder]> = Mutex([])

  /// The last few views that were given the binding.
  final var tracedHolders: [BindingHolder] {
    holders.withLock {
      $0.compactMap { holder in holder.view.map { BindingHolder(property: holder.property, view: $0) } }
    }
  }

  final override func trace(for holder: BindingHolder) {
    holders.withLock {
      $0 = $0.filter { $0.view !== holder.view }.suffix(7) + [Holder(property: holder.property, view: holder.view)]
    }
  }
}

final class ConstantLocation<Value>: UnbackedLocation<Value> {
  private let constant: Value

  init(_ constant: Value) {
    self.constant = constant
  }

  override var value: Value { constant }

  override func set(_ value: Value, transaction: Transaction) {
    for holder in tracedHolders {
      holder.view.services.tracer?.noteLost(
        LostWrite(reason: .constantBinding(holder), value: value, stack: .capture()))
    }
  }

  override func isSame(as other: Location<Value>) -> Bool {
    (other as? ConstantLocation<Value>).map { ComparisonPlan.areSame(constant, $0.constant) } ?? false
  }
}

final class ClosureLocation<Value>: UnbackedLocation<Value> {
  private let getter: () -> Value
  private let setter: (Value, Transaction) -> Void

  init(get: @escaping () -> Value, set: @escaping (Value, Transaction) -> Void) {
    getter = get
    setter = set
  }

  override var value: Value {
    let value: Value = getter()
    for holder in tracedHolders where holder.view.services.isUpdatingOnThisThread {
      nonisolated(unsafe) let (read, getter): (Value, () -> Value) = (value, getter)
      MainActor.assumeIsolated { holder.view.services.tracer?.noteRead(of: holder, value: read, reread: getter) }
    }
    return value
  }

  override func set(_ value: Value, transaction: Transaction) {
    withTransaction(transaction) { setter(value, transaction) }
  }
}

/// A part of another location's value.
final class KeyPathLocation<Root, Value>: Location<Value> {
  private let base: Location<Root>
  private let keyPath: WritableKeyPath<Root, Value>

  init(base: Location<Root>, keyPath: WritableKeyPath<Root, Value>) {
    self.base = base
    self.keyPath = keyPath
  }

  override var value: Value { base.value[keyPath: keyPath] }

  override var route: Route {
    var route: Route = base.route
    route.identify(base.value)
    route.add(keyPath)
    // A computed property may stand for any part of its root.
    if !(Root.self is AnyClass), MemoryLayout<Root>.offset(of: keyPath) == nil { route.isCertain = false }
    return route
  }

  override func trace(for holder: BindingHolder) { base.trace(for: holder) }

  // A path through an object reaches memory that can change unseen.
  override var isInGraph: Bool { base.isInGraph && !(keyPath is ReferenceWritableKeyPath<Root, Value>) }

  override func set(_ value: Value, transaction: Transaction) {
    var root: Root = base.value
    root[keyPath: keyPath] = value
    base.set(root, transaction: transaction)
  }

  override func isSame(as other: Location<Value>) -> Bool {
    guard let other = other as? KeyPathLocation<Root, Value> else { return false }
    return keyPath == other.keyPath && base.isSame(as: other.base)
  }
}

/// A part of some state with an attribute of its own, so that a body which reads it ignores the other parts.
final class NarrowedLocation<Value>: Location<Value>, PropertyStorage {
  let base: Location<Value>
  private let subgraph: Subgraph
  /// Says whether one of this graph's rules is running.
  private let anchor: AnyAttribute
  /// Made when a rule reads the value, and gone when none does. Only rules touch it.
  private var attribute: Attribute<Value>? = nil

  init(_ base: Location<Value>, at site: PropertySite) {
    self.base = base
    subgraph = site.subgraph
    anchor = site.owner
  }

  override var value: Value {
    guard anchor.isInUpdatingGraph, subgraph.isAlive else { return base.value }
    if let attribute, attribute.isAlive { return attribute.value }
    let attribute: Attribute<Value> = subgraph.rule(evaluation: .lazy.whileRead) { [base] in base.value }
    self.attribute = attribute
    return attribute.value
  }

  override var isInGraph: Bool { true }
  override var route: Route { base.route }
  var dependency: AnyAttribute? { attribute.map(AnyAttribute.init) }

  override func set(_ value: Value, transaction: Transaction) {
    base.set(value, transaction: transaction)
  }
}
