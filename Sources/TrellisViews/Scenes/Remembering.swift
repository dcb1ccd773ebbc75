import Foundation
import TrellisCore

/// Brings some state of a built-in view back with its window, at the next launch.
struct Remembering<Value: Codable & Equatable> {
  let key: String
  @Binding var value: Value
  @Environment(\.nativeWindow) var window: NativeWindow?
  @Environment(\.sceneStorage) var store: UserDefaults
  @Environment(\.sceneStoragePrefix) var prefix: String
}

extension Remembering: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.onChange(of: value, initial: true) { old, new in
      guard window != nil else { return }
      let setting: SettingKey<Value> = SettingKey(prefix + "Trellis." + key)
      if old != new {
        store[setting] = new
      } else if let stored: Value = store[setting] {
        value = stored
      }
    }
  }
}
