import Foundation
import TrellisContainer

/// The keychain's rules, over any store. Each call happens whole before the next.
final class Keychain: @unchecked Sendable {
  static let current: Keychain = Keychain(store: store(for: .current))

  private let lock: NSLock = NSLock()
  private let store: any KeychainStore

  init(store: any KeychainStore) {
    self.store = store
  }

  /// Tests, snapshots and partial runs must neither see nor leave the user's secrets.
  static func store(for data: AppData) -> any KeychainStore {
    let isScratch: Bool = data.identity.map { $0.isApart == true } ?? (data.container != nil)
    return isScratch ? MemoryStore() : KeyringStore(app: data.identity?.id ?? ProcessInfo.processInfo.processName)
  }

  func add(_ attributes: CFDictionary, _ result: UnsafeMutablePointer<AnyObject?>?) -> OSStatus {
    status { () throws(KeychainFailure) in
      let query: KeychainQuery = try KeychainQuery(attributes)
      guard let kind: KeychainItem.Kind = query.kind else { throw KeychainFailure(errSecParam) }
      guard kind != .certificate, kind != .identity else { throw KeychainFailure(errSecUnimplemented) }
      let now: AttributeValue = .date(Date())
      var item: KeychainItem = KeychainItem(
        kind: kind, reference: Data(UUID().uuidString.utf8), attributes: ["cdat": now, "pdmn": .text("ak")],
        data: Data())
      try apply(query, to: &item)
      try requireUnique(item)
      let answer: AnyObject? = try query.result(for: [item])
      try store.save(item)
      result?.pointee = answer
    }
  }

  func copy(_ query: CFDictionary, _ result: UnsafeMutablePointer<AnyObject?>?) -> OSStatus {
    status { () throws(KeychainFailure) in
      result?.pointee = nil
      let query: KeychainQuery = try KeychainQuery(query)
      let answer: AnyObject? = try query.result(for: items(matching: query))
      result?.pointee = answer
    }
  }

  func update(_ query: CFDictionary, _ changes: CFDictionary) -> OSStatus {
    status { () throws(KeychainFailure) in
      let changes: KeychainQuery = try KeychainQuery(changes)
      let old: [KeychainItem] = try items(matching: KeychainQuery(query))
      var new: [KeychainItem] = old
      for index: Int in new.indices {
        try apply(changes, to: &new[index])
        if new[index].identity != old[index].identity { try requireUnique(new[index]) }
      }
      guard Set(new.map(\.identity)).count == new.count else { throw KeychainFailure(errSecDuplicateItem) }
      for (old, new) in zip(old, new) {
        // In this order, a failure between the two loses no secret.
        try store.save(new)
        if new.identity != old.identity { try store.remove(old) }
      }
    }
  }

  func delete(_ query: CFDictionary) -> OSStatus {
    status { () throws(KeychainFailure) in
      for item in try items(matching: KeychainQuery(query)) { try store.remove(item) }
    }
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
    let found: [KeychainItem] = try store.items(account: query.attributes["acct"]?.comparable).filter(query.matches)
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

  private func requireUnique(_ item: KeychainItem) throws(KeychainFailure) {
    let isTaken: Bool = try store.items(account: item.account).contains { $0.identity == item.identity }
    if isTaken { throw KeychainFailure(errSecDuplicateItem) }
  }
}
