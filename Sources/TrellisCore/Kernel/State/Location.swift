import Synchronization
import TrellisGraph

/// Where a binding's value is kept.
class Location<Value> {
  var value: Value { preconditionFailure("Abstract.") }
  var backing: Backing { .unknown }
  /// Whether reading the value depends on more than the value, so that a view is better off with it narrowed.
  var isPart: Bool { false }
  /// Empty if nothing is known of it, as for a pair of closures.
  var route: Route { Route() }

  func set(_ value: Value, transaction: Transaction) { preconditionFailure("Abstract.") }

  /// Whether reading and writing `other` would do just the same.
  func leadsToSamePlace(as other: Location<Value>) -> Bool { self === other }

  /// Whether a view that is given `other` instead need not run again.
  func isSame(as other: Location<Value>) -> Bool { leadsToSamePlace(as: other) }

  /// Has a location with no storage behind it tell the holder's tracer how it is used.
  func trace(for holder: BindingHolder) {}

  /// Drops whatever is remembered on the way to the value, if it has changed unseen.
  @MainActor func refresh() {}
}

/// How a view hears that a binding's value has changed.
enum Backing {
  /// The value depends on attributes alone.
  case graph
  /// It is reached through some object, whose observable properties a rule must track.
  case object
  /// It is in an `ObservableObject`. The view that observes that makes the binding again, with a new snapshot.
  case snapshot
  case unknown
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

  override func leadsToSamePlace(as other: Location<Value>) -> Bool {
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
