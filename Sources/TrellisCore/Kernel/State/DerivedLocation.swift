import TrellisGraph

/// A value that is worked out from another location's.
class DerivedLocation<Root, Value>: Location<Value> {
  let base: Location<Root>
  /// Only this part of an `ObservableObject`, so that a change to another part leaves the binding the same.
  private var snapshot: Exact<Value>? = nil

  init(base: Location<Root>) {
    self.base = base
    super.init()
    if base.backing == .snapshot { snapshot = Exact(value) }
  }

  override var backing: Backing { base.backing }
  override var isPart: Bool { true }
  override var route: Route { base.route }

  override func trace(for holder: BindingHolder) { base.trace(for: holder) }
  override func refresh() { base.refresh() }

  override func isSame(as other: Location<Value>) -> Bool {
    if self === other { return true }
    guard leadsToSamePlace(as: other) else { return false }
    guard let snapshot, let new: Exact<Value> = (other as? DerivedLocation)?.snapshot else { return true }
    return snapshot.isSame(as: new)
  }
}

/// A part of another location's value.
final class KeyPathLocation<Root, Value>: DerivedLocation<Root, Value> {
  private let keyPath: WritableKeyPath<Root, Value>

  init(base: Location<Root>, keyPath: WritableKeyPath<Root, Value>) {
    self.keyPath = keyPath
    super.init(base: base)
  }

  /// A path through an object reaches memory that the graph does not see.
  private var passesObject: Bool { keyPath is ReferenceWritableKeyPath<Root, Value> }

  override var value: Value { base.value[keyPath: keyPath] }
  override var backing: Backing { base.backing == .graph && passesObject ? .object : base.backing }
  // Observation already tells the properties of one object apart.
  override var isPart: Bool { base.isPart || !passesObject }

  override var route: Route {
    var route: Route = base.route
    route.identify(base.value)
    route.add(keyPath)
    // A computed property may stand for any part of its root.
    if !(Root.self is AnyClass), MemoryLayout<Root>.offset(of: keyPath) == nil { route.isCertain = false }
    return route
  }

  override func set(_ value: Value, transaction: Transaction) {
    var root: Root = base.value
    root[keyPath: keyPath] = value
    base.set(root, transaction: transaction)
  }

  override func leadsToSamePlace(as other: Location<Value>) -> Bool {
    guard let other = other as? KeyPathLocation<Root, Value> else { return false }
    return keyPath == other.keyPath && base.leadsToSamePlace(as: other.base)
  }
}
