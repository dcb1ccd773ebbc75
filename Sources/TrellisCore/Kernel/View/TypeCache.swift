/// Keeps one instance of each generic class, which Swift's static properties cannot.
@MainActor
enum TypeCache {
  private static var values: [ObjectIdentifier: AnyObject] = [:]

  static func value<Value: AnyObject>(make: () -> Value) -> Value {
    if let value = values[ObjectIdentifier(Value.self)] { return unsafeDowncast(value, to: Value.self) }
    let value: Value = make()
    values[ObjectIdentifier(Value.self)] = value
    return value
  }
}
