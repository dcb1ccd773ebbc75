import Foundation
import TrellisContainer

/// The keychain's rules, over any store. Each call happens whole before the next.
final class Keychain: @unchecked Sendable {
  static let current: Keychain = Keychain(store: store(for: .current), ids: ids(for: .current))

  private let lock: NSLock = NSLock()
  private let store: any KeychainStore
  private let defaultGroup: DefaultGroup

  init(store: any KeychainStore, ids: [String] = []) {
    self.store = store
    defaultGroup = DefaultGroup(ids: ids)
  }

  /// Tests, snapshots and partial runs must neither see nor leave the user's secrets.
  static func store(for data: AppData) -> any KeychainStore {
    let isScratch: Bool = data.identity.map { $0.isApart == true } ?? (data.container != nil)
    return isScratch ? MemoryStore() : KeyringStore(app: ids(for: data)[0])
  }

  /// What the app is known by. The first names its items, as it does its settings.
  static func ids(for data: AppData, bundleID: String? = Bundle.main.bundleIdentifier) -> [String] {
    let ids: [String] = [data.identity?.id, bundleID].compactMap { $0 }
    return ids.isEmpty ? [ProcessInfo.processInfo.processName] : ids
  }

  func add(_ attributes: CFDictionary, _ result: UnsafeMutablePointer<AnyObject?>?) -> OSStatus {
    status { () throws(KeychainFailure) in
      let query: KeychainQuery = try read(attributes)
      guard let kind: KeychainItem.Kind = query.kind else { throw KeychainFailure(errSecParam) }
      guard kind != .certificate, kind != .identity else { throw KeychainFailure(errSecUnimplemented) }
      let now: AttributeValue = .date(Date())
      var item: KeychainItem = KeychainItem(
        kind: kind, reference: Data(UUID().uuidString.utf8), attributes: ["cdat": now, "pdmn": .text("ak")],
        data: Data())
      try apply(query, to: &item)
      try requireUnique(item, mayPrompt: query.mayPrompt)
      let answer: AnyObject? = try query.result(for: [item])
      try store.save(item, mayPrompt: query.mayPrompt)
      result?.pointee = answer
    }
  }

  func copy(_ query: CFDictionary, _ result: UnsafeMutablePointer<AnyObject?>?) -> OSStatus {
    status { () throws(KeychainFailure) in
      result?.pointee = nil
      let query: KeychainQuery = try read(query)
      let answer: AnyObject? = try query.result(for: items(matching: query))
      result?.pointee = answer
    }
  }

  func update(_ query: CFDictionary, _ changes: CFDictionary) -> OSStatus {
    status { () throws(KeychainFailure) in
      let changes: KeychainQuery = try read(changes)
      let query: KeychainQuery = try read(query)
      let old: [KeychainItem] = try items(matching: query)
      var new: [KeychainItem] = old
      for index: Int in new.indices {
        try apply(changes, to: &new[index])
        if new[index].identity != old[index].identity { try requireUnique(new[index], mayPrompt: query.mayPrompt) }
      }
      guard Set(new.map(\.identity)).count == new.count else { throw KeychainFailure(errSecDuplicateItem) }
      for (old, new) in zip(old, new) {
        // In this order, a failure between the two loses no secret.
        try store.save(new, mayPrompt: query.mayPrompt)
        if new.identity != old.identity { try store.remove(old) }
      }
    }
  }

  func delete(_ query: CFDictionary) -> OSStatus {
    status { () throws(KeychainFailure) in
      for item in try items(matching: read(query)) { try store.remove(item) }
    }
  }

  private func read(_ dictionary: CFDictionary) throws(KeychainFailure) -> KeychainQuery {
    try KeychainQuery(dictionary, defaultGroup: defaultGroup)
  }

  private func status(of body: () throws(KeychainFailure) -> Void) -> OSStatus {
    lock.lock()
    defer { lock.unlock() }
    do {
      try body()
      return errSecSuccess
    } catch {
      return error.status
    }
  }

  /// The oldest first. It throws if there is none.
  private func items(matching query: KeychainQuery) throws(KeychainFailure) -> [KeychainItem] {
    guard query.kind != nil || query.reference != nil else { throw KeychainFailure(errSecParam) }
    let account: String? = query.attributes["acct"]?.comparable
    let found: [KeychainItem] = try store.items(account: account, mayPrompt: query.mayPrompt).filter(query.matches)
    guard !found.isEmpty else { throw KeychainFailure(errSecItemNotFound) }
    return found.sorted { ($0.created, $0.identity) < ($1.created, $1.identity) }
  }

  private func apply(_ changes: KeychainQuery, to item: inout KeychainItem) throws(KeychainFailure) {
    // To keep it unguarded would give the app less than it asked for.
    guard !changes.isGuarded else { throw KeychainFailure(errSecAuthFailed) }
    var attributes: [String: AttributeValue] = changes.attributes
    if case .text("syna") = attributes["sync"] { attributes["sync"] = nil }
    item.attributes.merge(attributes) { _, new in new }
    item.attributes["mdat"] = .date(Date())
    item.data = changes.data ?? item.data
  }

  private func requireUnique(_ item: KeychainItem, mayPrompt: Bool) throws(KeychainFailure) {
    let others: [KeychainItem] = try store.items(account: item.account, mayPrompt: mayPrompt)
    if others.contains(where: { $0.identity == item.identity }) { throw KeychainFailure(errSecDuplicateItem) }
  }
}
