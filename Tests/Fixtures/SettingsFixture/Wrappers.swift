import SwiftUI

/// Adds one to a setting through each wrapper. Prints their values, and how many changes an observer heard of.
@MainActor
func countWithWrappers(in defaults: UserDefaults) {
  @AppStorage("stored", store: defaults) var stored: Int = 0
  @Setting("list", defaultValue: [], store: defaults) var list: [Int]
  @SceneStorage("page") var page: Int = 0
  var changes: Int = 0
  let token: AnyCancellable = defaults.changes(forKey: "stored").sink { changes += 1 }
  stored += 1
  list.append(stored)
  page += 1
  token.cancel()
  print(stored, list, page, changes)
}
