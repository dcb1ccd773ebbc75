import Foundation
import TrellisCore

/// A value that the views of a scene share by key, and that is restored when the app next starts.
@propertyWrapper
public struct SceneStorage<Value>: DynamicProperty {
  @Environment(\.sceneStorage) private var store: UserDefaults
  @Environment(\.sceneStoragePrefix) private var prefix: String
  private let key: SettingKey<Value>
  private let defaultValue: Value

  init(_ key: String, _ codec: Codec<Value>, _ defaultValue: Value) {
    self.key = SettingKey(key, codec: codec)
    self.defaultValue = defaultValue
  }

  private var setting: Setting<Value> {
    Setting(SettingKey(prefix + key.name, codec: key.codec), defaultValue: defaultValue, store: store)
  }

  /// The stored value, or the default.
  public var wrappedValue: Value {
    get { setting.wrappedValue }
    nonmutating set { setting.wrappedValue = newValue }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> { setting.projectedValue }
}

extension SceneStorage: @unchecked Sendable where Value: Sendable {}
