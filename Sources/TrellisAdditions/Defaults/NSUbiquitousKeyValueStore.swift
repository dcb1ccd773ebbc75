// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

public let NSUbiquitousKeyValueStoreChangeReasonKey: String = "NSUbiquitousKeyValueStoreChangeReasonKey"
public let NSUbiquitousKeyValueStoreChangedKeysKey: String = "NSUbiquitousKeyValueStoreChangedKeysKey"
public let NSUbiquitousKeyValueStoreServerChange: Int = 0
public let NSUbiquitousKeyValueStoreInitialSyncChange: Int = 1
public let NSUbiquitousKeyValueStoreQuotaViolationChange: Int = 2
public let NSUbiquitousKeyValueStoreAccountChange: Int = 3

/// iCloud's settings. As on a device that is not signed in, they are kept here and go nowhere.
open class NSUbiquitousKeyValueStore: NSObject, @unchecked Sendable {
  public static let `default`: NSUbiquitousKeyValueStore = NSUbiquitousKeyValueStore()
  /// It is never posted.
  public static let didChangeExternallyNotification: Notification.Name = Notification.Name(
    "NSUbiquitousKeyValueStoreDidChangeExternallyNotification")

  /// They are among the app's own defaults, so that no other app has them.
  private static let prefix: String = "Trellis.iCloud."

  private var store: UserDefaults { .standard }

  open var dictionaryRepresentation: [String: Any] {
    let pairs: [(String, Any)] = store.dictionaryRepresentation().filter { $0.key.hasPrefix(Self.prefix) }
      .map { (String($0.key.dropFirst(Self.prefix.count)), $0.value) }
    return Dictionary(uniqueKeysWithValues: pairs)
  }

  open func object(forKey key: String) -> Any? { store.object(forKey: Self.prefix + key) }
  open func string(forKey key: String) -> String? { store.string(forKey: Self.prefix + key) }
  open func array(forKey key: String) -> [Any]? { store.array(forKey: Self.prefix + key) }
  open func dictionary(forKey key: String) -> [String: Any]? { store.dictionary(forKey: Self.prefix + key) }
  open func data(forKey key: String) -> Data? { store.data(forKey: Self.prefix + key) }
  open func longLong(forKey key: String) -> Int64 { Int64(store.integer(forKey: Self.prefix + key)) }
  open func double(forKey key: String) -> Double { store.double(forKey: Self.prefix + key) }
  open func bool(forKey key: String) -> Bool { store.bool(forKey: Self.prefix + key) }

  open func set(_ value: Any?, forKey key: String) { store.set(value, forKey: Self.prefix + key) }
  open func removeObject(forKey key: String) { store.removeObject(forKey: Self.prefix + key) }

  /// Writes the settings to disk, and returns whether that worked.
  @discardableResult
  open func synchronize() -> Bool { store.synchronize() }
}
