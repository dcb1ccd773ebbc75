import Foundation
import TrellisCombine

extension UserDefaults {
  /// Returns new, empty settings that are never saved, for tests and previews.
  public static func inMemory() -> UserDefaults {
    DetachedDefaults(Domain())
  }

  /// Returns the value for a key, as `object(forKey:)` does.
  public func value(forKey key: String) -> Any? {
    object(forKey: key)
  }

  /// Sets the value for a key, as `set(_:forKey:)` does.
  public func setValue(_ value: Any?, forKey key: String) {
    set(value, forKey: key)
  }

  /// Returns a publisher that sends after each change to a key: on the writing thread, or on the main queue if another
  /// process made the change.
  public func changes(forKey key: String) -> AnyPublisher<Void, Never> {
    Domain.of(self).notifier.publisher(for: key)
  }

  /// The value for a key, or `nil` if there is none of its type. Reading it is observed, like an observable property.
  public subscript<Value>(key: SettingKey<Value>) -> Value? {
    get {
      Domain.of(self).notifier.noteRead(of: key.name)
      do {
        return try setting(forKey: key.name).map(key.codec.decode)
      } catch {
        Problems.report(
          "The setting \(key.name.debugDescription) cannot be read as \(Value.self): \(error)",
          hint: "The default is in use. The stored value stays until the setting is next written.")
        return nil
      }
    }
    set {
      let domain: Domain = Domain.of(self)
      let old: StoredValue? = domain.value(for: key.name)
      do {
        setSetting(try newValue.flatMap(key.codec.encode), forKey: key.name)
      } catch {
        return Problems.report(
          "The setting \(key.name.debugDescription) was not changed: \(error)",
          hint: "Check how \(Value.self) encodes itself.")
      }
      // A subclass of the user's may keep its values elsewhere, and then its writes pass unseen.
      if isCustom, domain.value(for: key.name) == old { domain.notifier.announce([key.name]) }
    }
  }

  /// Returns whether a value is stored for a key; a registered default is not. It is observed, as the subscript is.
  public func isSet<Value>(_ key: SettingKey<Value>) -> Bool {
    let domain: Domain = Domain.of(self)
    domain.notifier.noteRead(of: key.name)
    return isCustom ? object(forKey: key.name) != nil : domain.value(for: key.name) != nil
  }

  // These two go to the domain directly, so that the wrappers work even where `Takeover` has failed. Only a subclass of
  // the user's is asked through Foundation's methods, which it may override.

  private func setting(forKey key: String) -> StoredValue? {
    isCustom ? storedValue(forKey: key) : managedObject(forKey: key).flatMap { StoredValue($0) }
  }

  private func setSetting(_ value: StoredValue?, forKey key: String) {
    if isCustom { set(value?.object, forKey: key) } else { managedSet(value?.object, forKey: key) }
  }

  private var isCustom: Bool { type(of: self) != UserDefaults.self && !(self is ManagedDefaults) }
}
