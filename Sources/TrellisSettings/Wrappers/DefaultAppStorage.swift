import Foundation
import TrellisCore

extension EnvironmentValues {
  private enum AppStorageKey: EnvironmentKey {
    static var defaultValue: UserDefaults { .standard }
  }

  private enum SceneStorageKey: EnvironmentKey {
    static var defaultValue: UserDefaults { DetachedDefaults.scenes }
  }

  private enum ScenePrefixKey: EnvironmentKey {
    static var defaultValue: String { "" }
  }

  /// Goes before the keys of a window's scene storage, since all of an app's windows have one file.
  package var sceneStoragePrefix: String {
    get { self[ScenePrefixKey.self] }
    set { self[ScenePrefixKey.self] = newValue }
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
