import Observation
import TrellisGraph

/// A property of an object.
final class ObjectLocation<Object: AnyObject, Value>: Location<Value> {
  private let object: Object
  private let keyPath: ReferenceWritableKeyPath<Object, Value>
  /// The value when the binding was made. Nothing tells the holder of a binding that an `ObservableObject` has changed,
  /// but the view that observes the object makes the binding again, and then this differs.
  private let snapshot: Value?

  init(_ object: Object, keyPath: ReferenceWritableKeyPath<Object, Value>) {
    self.object = object
    self.keyPath = keyPath
    snapshot = object is any Observable ? .none : .some(object[keyPath: keyPath])
  }

  override var value: Value { object[keyPath: keyPath] }
  override var backing: Backing { if case .some = snapshot { .snapshot } else { .object } }

  override var route: Route {
    var route: Route = Route()
    route.add(object: object)
    route.add(keyPath)
    return route
  }

  override func set(_ value: Value, transaction: Transaction) {
    withTransaction(transaction) { object[keyPath: keyPath] = value }
  }

  override func leadsToSamePlace(as other: Location<Value>) -> Bool {
    (other as? ObjectLocation<Object, Value>).map { object === $0.object && keyPath == $0.keyPath } ?? false
  }

  override func isSame(as other: Location<Value>) -> Bool {
    guard leadsToSamePlace(as: other), let other = other as? ObjectLocation<Object, Value> else { return false }
    return ComparisonPlan.areSame(snapshot, other.snapshot)
  }
}
