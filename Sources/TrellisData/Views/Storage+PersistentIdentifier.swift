import Foundation
import TrellisSettings

// Only the identifier of a model that has been saved names it in a later run.

extension AppStorage {
  /// Creates a property for the identifier of a model.
  public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) where Value == PersistentIdentifier {
    self.init(coded: key, default: wrappedValue, store: store)
  }

  /// Creates a property for the identifier of a model, which may be missing.
  public init(wrappedValue: Value = nil, _ key: String, store: UserDefaults? = nil)
  where Value == PersistentIdentifier? {
    self.init(coded: key, default: wrappedValue, store: store)
  }
}

extension SceneStorage {
  /// Creates a property for the identifier of a model.
  public init(wrappedValue: Value, _ key: String) where Value == PersistentIdentifier {
    self.init(coded: key, default: wrappedValue)
  }

  /// Creates a property for the identifier of a model, which may be missing.
  public init(wrappedValue: Value = nil, _ key: String) where Value == PersistentIdentifier? {
    self.init(coded: key, default: wrappedValue)
  }
}
