import Foundation

// For the types of other targets that SwiftUI has initialisers for.

extension AppStorage where Value: Codable {
  package init(coded key: String, default defaultValue: Value, store: UserDefaults?) {
    self.init(key, .codable, defaultValue, store)
  }
}

extension SceneStorage where Value: Codable {
  package init(coded key: String, default defaultValue: Value) {
    self.init(key, .codable, defaultValue)
  }
}
