import Foundation
import TrellisCore

/// Whether a scene opens when the app starts.
public struct SceneLaunchBehavior: Hashable, Sendable {
  fileprivate let opens: Bool?

  /// It opens if it is the first that is not suppressed.
  public static let automatic: SceneLaunchBehavior = SceneLaunchBehavior(opens: nil)
  /// It opens, whichever others do.
  public static let presented: SceneLaunchBehavior = SceneLaunchBehavior(opens: true)
  /// It opens only if all the scenes are suppressed and it is the first.
  public static let suppressed: SceneLaunchBehavior = SceneLaunchBehavior(opens: false)
}

/// Whether a scene's state comes back when the app next starts.
public struct SceneRestorationBehavior: Hashable, Sendable {
  fileprivate let isEnabled: Bool

  public static let automatic: SceneRestorationBehavior = SceneRestorationBehavior(isEnabled: true)
  public static let disabled: SceneRestorationBehavior = SceneRestorationBehavior(isEnabled: false)
}

extension Scene {
  /// Says whether the scene opens when the app starts.
  nonisolated public func defaultLaunchBehavior(_ behavior: SceneLaunchBehavior) -> some Scene {
    traits { $0.opensAtLaunch = behavior.opens ?? $0.opensAtLaunch }
  }

  /// With `disabled`, the scene's `SceneStorage` lasts only as long as its window.
  nonisolated public func restorationBehavior(_ behavior: SceneRestorationBehavior) -> some Scene {
    modifyingViews(with: Restoration(isEnabled: behavior.isEnabled)).traits {
      $0.isRestored.fill(from: behavior.isEnabled)
    }
  }

  /// Has the scene open, in place of the first, when the app is started with a URL that contains any of some strings.
  nonisolated public func handlesExternalEvents(matching conditions: Set<String>) -> some Scene {
    traits { $0.urlParts.fill(from: conditions) }
  }

  /// Sets the store of the scene's settings that name none of their own.
  nonisolated public func defaultAppStorage(_ store: UserDefaults) -> some Scene {
    modifyingViews(with: DefaultStore(store: store))
  }

  /// Adds an item with a shortcut to the Window menu, which opens the scene.
  public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some Scene {
    traits { $0.shortcut.fill(from: shortcut) }
      .commands { if let shortcut { CommandGroup(after: .singleWindowList) { SceneOpener(shortcut: shortcut) } } }
  }

  /// Adds an item with a shortcut to the Window menu, which opens the scene.
  public func keyboardShortcut(
    _ key: KeyEquivalent, modifiers: EventModifiers = .command, localization: KeyboardShortcut.Localization = .automatic
  ) -> some Scene {
    keyboardShortcut(KeyboardShortcut(key, modifiers: modifiers, localization: localization))
  }
}

private struct Restoration {
  let isEnabled: Bool
  @State var scratch: UserDefaults = .inMemory()
}

extension Restoration: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.transformEnvironment(\.sceneStorage) { [isEnabled, scratch] in if !isEnabled { $0 = scratch } }
  }
}

private struct DefaultStore {
  let store: UserDefaults
}

extension DefaultStore: ViewModifier, BuiltInView {
  func body(content: Content) -> some View { content.defaultAppStorage(store) }
}

private struct SceneOpener: View, BuiltInView {
  let shortcut: KeyboardShortcut
  @Environment(\.hostLink) var link: HostLink?
  @Environment(\.supportsMultipleWindows) var hasWindows: Bool

  var body: some View {
    if let link, let index: Int = link.allScenes.firstIndex(where: { $0.shortcut == shortcut }) {
      Button(
        action: { link.openScene(index) },
        label: { link.allScenes[index].title.map { Text($0) } ?? Text(.own("New Window")) }
      )
      .keyboardShortcut(shortcut).disabled(!hasWindows)
    }
  }
}
