/// Where one app's items are kept. Where the user may not be prompted, a locked store throws.
protocol KeychainStore: AnyObject {
  /// Those with an account, or all of them.
  func items(account: String?, mayPrompt: Bool) throws(KeychainFailure) -> [KeychainItem]
  /// Replaces any item of the same identity.
  func save(_ item: KeychainItem, mayPrompt: Bool) throws(KeychainFailure)
  func remove(_ item: KeychainItem) throws(KeychainFailure)
}

/// Keeps items until the program ends.
final class MemoryStore: KeychainStore {
  private var items: [String: KeychainItem] = [:]

  func items(account: String?, mayPrompt: Bool) -> [KeychainItem] {
    items.values.filter { account ?? $0.account == $0.account }
  }

  func save(_ item: KeychainItem, mayPrompt: Bool) { items[item.identity] = item }
  func remove(_ item: KeychainItem) { items[item.identity] = nil }
}
