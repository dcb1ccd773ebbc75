import Foundation
import TrellisCore

// This is the worked example of docs/custom-wrappers.md, so it uses public API alone.

/// A value in the app's settings, of any codable type. It works in a view and outside one.
@propertyWrapper
public struct Setting<Value>: DynamicProperty {
  @Environment(\.defaultAppStorage) private var inheritedStore: UserDefaults
  private let namedStore: UserDefaults?
  private let key: SettingKey<Value>
  private let defaultValue: Value

  /// Creates a setting that has `defaultValue` while none is stored.
  public init(_ key: SettingKey<Value>, defaultValue: Value, store: UserDefaults? = nil) {
    self.key = key
    self.defaultValue = defaultValue
    namedStore = store
  }

  private var store: UserDefaults { namedStore ?? inheritedStore }

  /// The stored value, or the default.
  public var wrappedValue: Value {
    get { store[key] ?? defaultValue }
    nonmutating set { store[key] = newValue }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> {
    Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
      .identified(by: [ObjectIdentifier(store), key] as [AnyHashable])
  }

  /// Whether a value is stored.
  public var isSet: Bool { store.isSet(key) }

  /// Removes the stored value, so that the default applies.
  public func reset() {
    store[key] = nil
  }
}

extension Setting {
  /// Creates a setting for any codable value.
  public init(_ key: String, defaultValue: Value, store: UserDefaults? = nil) where Value: Codable {
    self.init(SettingKey(key), defaultValue: defaultValue, store: store)
  }

  /// Creates a setting that is stored as its raw value.
  @_disfavoredOverload
  public init(_ key: String, defaultValue: Value, store: UserDefaults? = nil)
  where Value: RawRepresentable, Value.RawValue: Codable {
    self.init(SettingKey(key), defaultValue: defaultValue, store: store)
  }

  /// Creates an optional setting that is stored as its raw value.
  @_disfavoredOverload
  public init<Wrapped: RawRepresentable>(_ key: String, defaultValue: Value, store: UserDefaults? = nil)
  where Value == Wrapped?, Wrapped.RawValue: Codable {
    self.init(SettingKey(key), defaultValue: defaultValue, store: store)
  }
}

extension Setting: @unchecked Sendable where Value: Sendable {}
