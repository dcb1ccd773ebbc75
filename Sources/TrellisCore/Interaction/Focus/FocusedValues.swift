import TrellisGraph

/// The values that a window's views offer to its commands.
public struct FocusedValues {
  private var values: KeyedValues = KeyedValues()

  package init() {}

  /// The value for a custom key, if some view offers one.
  public subscript<Key: FocusedValueKey>(key: Key.Type) -> Key.Value? {
    get { values[key, default: Key.Value?.none] }
    set { values[key, default: Key.Value?.none] = newValue }
  }

  /// Takes each value that `other` has.
  package mutating func merge(_ other: FocusedValues) { values.merge(other.values) }
}

/// A key for a custom focused value.
public protocol FocusedValueKey {
  associatedtype Value
}
