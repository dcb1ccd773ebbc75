extension Binding {
  /// Creates a binding to an optional from one to a value. Writing `nil` through it does nothing.
  public init<Wrapped>(_ base: Binding<Wrapped>) where Value == Wrapped? {
    self.init(location: OptionalLocation(base: base.location))
    transaction = base.transaction
  }

  /// Creates a binding to the value inside an optional, or fails if that is `nil` now.
  ///
  /// If it becomes `nil` later, the binding gives the value that it was made with.
  public init?(_ base: Binding<Value?>) {
    guard case .some(let value) = base.wrappedValue else { return nil }
    self.init(location: UnwrappedLocation(base: base.location, original: value))
    transaction = base.transaction
  }
}

private final class UnwrappedLocation<Value>: DerivedLocation<Value?, Value> {
  private let original: Value

  init(base: Location<Value?>, original: Value) {
    self.original = original
    super.init(base: base)
  }

  override var value: Value { base.value ?? original }

  override func set(_ value: Value, transaction: Transaction) {
    base.set(.some(value), transaction: transaction)
  }

  override func leadsToSamePlace(as other: Location<Value>) -> Bool {
    (other as? UnwrappedLocation<Value>).map { base.leadsToSamePlace(as: $0.base) } ?? false
  }
}

private final class OptionalLocation<Wrapped>: DerivedLocation<Wrapped, Wrapped?> {
  override var value: Wrapped? { .some(base.value) }

  override func set(_ value: Wrapped?, transaction: Transaction) {
    if case .some(let value) = value { base.set(value, transaction: transaction) }
  }

  override func leadsToSamePlace(as other: Location<Wrapped?>) -> Bool {
    (other as? OptionalLocation<Wrapped>).map { base.leadsToSamePlace(as: $0.base) } ?? false
  }
}
