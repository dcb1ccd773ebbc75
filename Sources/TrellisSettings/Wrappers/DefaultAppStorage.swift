import Foundation
import TrellisCore

extension EnvironmentValues {
  private enum AppStorageKey: EnvironmentKey {
    static var defaultValue: UserDefaults { .standard }
  }

  private enum SceneStorageKey: EnvironmentKey {
    static var defaultValue: UserDefaults { DetachedDefaults.scenes }
  }

  /// The store of the settings that name none of their own.
  public internal(set) var defaultAppStorage: UserDefaults {
    get { self[AppStorageKey.self] }
    set { self[AppStorageKey.self] = newValue }
  }

  package var sceneStorage: UserDefaults {
    get { self[SceneStorageKey.self] }
    set { self[SceneStorageKey.self] = newValue }
  }
}

extension View {
  /// Sets the store of the settings inside this view that name none of their own.
  nonisolated public func defaultAppStorage(_ store: UserDefaults) -> some View {
    environment(\.defaultAppStorage, store)
  }

  /// Keeps the wrappers inside this view away from the user's real settings.
  package func isolatingSettings(in store: UserDefaults) -> some View {
    defaultAppStorage(store).environment(\.sceneStorage, .inMemory())
  }
}
