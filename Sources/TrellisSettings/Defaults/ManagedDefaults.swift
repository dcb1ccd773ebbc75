import Foundation
import TrellisGraph

/// What `UserDefaults` does in a program that links Trellis. `Takeover` puts these overrides into the class itself.
///
/// So `self` is usually a plain `UserDefaults`. This class must have no stored property, its subclasses must override
/// nothing, and `Takeover.overrideCount` must count its overrides.
class ManagedDefaults: UserDefaults {
  override func object(forKey key: String) -> Any? { managedObject(forKey: key) }
  override func set(_ object: Any?, forKey key: String) { managedSet(object, forKey: key) }
  override func removeObject(forKey key: String) { managedRemoveObject(forKey: key) }
  override func synchronize() -> Bool { managedSynchronize() }
  override func register(defaults: [String: Any]) { managedRegister(defaults: defaults) }
  override func dictionaryRepresentation() -> [String: Any] { managedDictionaryRepresentation() }
  override func set(_ url: URL?, forKey key: String) { managedSet(url: url, forKey: key) }
  override func url(forKey key: String) -> URL? { managedURL(forKey: key) }

  override func addSuite(named name: String) {
    UserDefaults.addedSuites.withValue { if !$0.contains(name) { $0.append(name) } }
    announceKeys(ofSuite: name)
  }

  override func removeSuite(named name: String) {
    UserDefaults.addedSuites.withValue { $0.removeAll { $0 == name } }
    announceKeys(ofSuite: name)
  }

  override func persistentDomain(forName name: String) -> [String: Any]? {
    let values: SettingsFile.Values = domain(named: name).values
    return values.isEmpty ? nil : values.mapValues(\.object)
  }

  override func setPersistentDomain(_ contents: [String: Any], forName name: String) {
    guard let defaults: UserDefaults = isDetached(self) ? self : UserDefaults(suiteName: name) else { return }
    for key in domain(named: name).values.keys where contents[key] == nil { defaults.removeObject(forKey: key) }
    for (key, object) in contents { defaults.set(object, forKey: key) }
  }

  override func removePersistentDomain(forName name: String) {
    setPersistentDomain([:], forName: name)
  }

  // Foundation reads as 0 any number that the type which is asked for cannot hold exactly.

  override func double(forKey key: String) -> Double {
    storedValue(forKey: key).flatMap(Double.init(stored:)) ?? super.double(forKey: key)
  }
  override func float(forKey key: String) -> Float { Float(double(forKey: key)) }
  override func integer(forKey key: String) -> Int {
    storedValue(forKey: key).flatMap(Int.init(stored:)) ?? Int(exactly: double(forKey: key).rounded(.towardZero)) ?? 0
  }

  private final func announceKeys(ofSuite name: String) {
    let suite: Domain = Domain.shared(name)
    suite.announceAsAddedSuite(Array(suite.values.keys))
  }

  private final func domain(named name: String) -> Domain {
    isDetached(self) ? Domain.of(self) : Domain.shared(name)
  }
}
