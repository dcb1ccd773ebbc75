import TrellisGraph

/// Read and write access to a value that is kept somewhere else.
@propertyWrapper @dynamicMemberLookup
public struct Binding<Value>: DynamicProperty {
  /// The transaction for writes through this binding.
  public var transaction: Transaction = Transaction()

  var location: Location<Value>

  init(location: Location<Value>) {
    self.location = location
  }

  /// Creates a binding from a getter and a setter. It updates a view only through what the getter reads.
  public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
    self.init(get: get) { value, _ in set(value) }
  }

  /// Creates a binding from a getter, and a setter that is also given the transaction.
  public init(get: @escaping () -> Value, set: @escaping (Value, Transaction) -> Void) {
    self.init(location: ClosureLocation(get: get, set: set))
  }

  /// Creates a copy of a binding, for closures with a `$` parameter.
  public init(projectedValue: Binding<Value>) {
    self = projectedValue
  }

  /// Returns a binding that always has `value`, and ignores writes.
  public static func constant(_ value: Value) -> Binding<Value> {
    Binding(location: ConstantLocation(value))
  }

  /// The value.
  public var wrappedValue: Value {
    get { location.value }
    nonmutating set { location.set(newValue, transaction: Transaction.current.merging(transaction)) }
  }

  /// The binding itself.
  public var projectedValue: Binding<Value> { self }

  /// A binding to a part of the value.
  public subscript<Subject>(dynamicMember keyPath: WritableKeyPath<Value, Subject>) -> Binding<Subject> {
    Binding<Subject>(location: KeyPathLocation(base: location, keyPath: keyPath)).transaction(transaction)
  }

  /// Returns a binding whose writes use `transaction`.
  public func transaction(_ transaction: Transaction) -> Binding<Value> {
    var binding: Binding<Value> = self
    binding.transaction = transaction
    return binding
  }
}

extension Binding: @unchecked Sendable where Value: Sendable {}

extension Binding: SelfComparing {
  package func isSame(as other: Binding<Value>) -> Bool {
    location.isSame(as: other.location) && transaction.isSame(as: other.transaction)
  }
}

extension Binding: InstalledProperty {
  package static var wrapper: PropertyWrapperKind { .binding }
  package var contents: PropertyContents { .unreadable }

  package mutating func install(storage: inout AnyObject?, name: String, at site: PropertySite) {
    if site.instance.services.tracer != nil { location.trace(for: BindingHolder(property: name, view: site.instance)) }
    narrow(storage: &storage, isExact: false, at: site)
  }

  /// Has rules that read a part of some value ignore the other parts. Unless `isExact`, state trusts the part's `==`.
  @MainActor
  mutating func narrow(storage: inout AnyObject?, isExact: Bool, at site: PropertySite) {
    let backing: Backing = location.backing
    let last: NarrowedLocation<Value>? = storage as? NarrowedLocation<Value>
    if let last, last.base.isSame(as: location) {
      last.base = location
      location = last
    } else if location.isPart, backing == .graph || backing == .object {
      last?.retire()
      location =
        backing == .graph
        ? NarrowedStateLocation(location, isExact: isExact, at: site) : NarrowedObjectLocation(location, at: site)
      storage = location
    } else if let last {
      last.retire()
      storage = nil
    }
    if backing == .object { location.refresh() }
  }

  package func dependency(storage: AnyObject?, at site: PropertySite) -> AnyAttribute? {
    (location as? any PropertyStorage ?? storage as? any PropertyStorage)?.dependency
  }
}
