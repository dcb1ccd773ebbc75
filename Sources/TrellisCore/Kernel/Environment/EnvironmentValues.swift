/// The values that a view inherits from its ancestors.
public struct EnvironmentValues {
  var values: KeyedValues = KeyedValues()

  /// Creates an environment in which every key has its default.
  public init() {}

  /// The value for a custom key.
  public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
    get { values[key, default: Key.defaultValue] }
    set { values[key, default: Key.defaultValue] = newValue }
  }

  /// The look of the host that shows the view.
  package var theme: Theme {
    get { values[Theme.self, default: .desktop] }
    set {
      values[Theme.self, default: .desktop] = newValue
      palette.isPhone = newValue.isPhone
    }
  }
}

/// A key for a custom value in the environment.
public protocol EnvironmentKey {
  associatedtype Value

  /// The value where no ancestor sets one.
  static var defaultValue: Value { get }
}
