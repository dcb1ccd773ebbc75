extension Binding {
  /// Returns the same binding, known by an id of the document that it is to. It is Trellis's own.
  ///
  /// Nothing else can tell which document a pair of closures leads to, so a field would drop its undo history each time
  /// that they are made again. With an id, it keeps the history until the id or the value is changed from outside.
  public func identified(by id: some Hashable) -> Binding<Value> {
    var route: Route = Route()
    route.add(id)
    route.isCertain = true
    var binding: Binding<Value> = self
    binding.location = IdentifiedLocation(location, route: route)
    return binding
  }
}

private final class IdentifiedLocation<Value>: DerivedLocation<Value, Value> {
  private let identity: Route

  init(_ base: Location<Value>, route: Route) {
    identity = route
    super.init(base: base)
  }

  override var value: Value { base.value }
  override var route: Route { identity }

  override func set(_ value: Value, transaction: Transaction) { base.set(value, transaction: transaction) }

  override func leadsToSamePlace(as other: Location<Value>) -> Bool {
    guard let other = other as? IdentifiedLocation<Value> else { return false }
    return identity == other.identity && base.leadsToSamePlace(as: other.base)
  }
}
