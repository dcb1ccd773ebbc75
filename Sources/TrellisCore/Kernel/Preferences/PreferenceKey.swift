import TrellisGraph

/// A key for a value that views pass up to their ancestors.
public protocol PreferenceKey {
  associatedtype Value

  /// The value if no view sets one.
  static var defaultValue: Value { get }

  /// Combines the value so far with the next view's. Views that set nothing are left out.
  static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
  public static var defaultValue: Value { nil }
}

extension [Element] {
  /// The elements' values for `key`, combined in order, or `nil` if none sets one.
  @MainActor
  func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
    var result: Key.Value? = .none
    for element in self where element.passesUp(key) {
      guard case .some(let next) = element.preference(key) else { continue }
      if case .some(var value) = result.take() {
        Key.reduce(value: &value) { next }
        result = .some(value)
      } else {
        result = .some(next)
      }
    }
    return result
  }
}
