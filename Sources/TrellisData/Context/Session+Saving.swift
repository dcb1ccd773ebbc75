import Foundation
import TrellisGraph

extension Session {
  /// Call without the lock.
  func save() throws {
    if let refusal: any Error = locked({ refusal.take() }) { throw refusal }
    guard locked({ !pending.isEmpty }) else { return }
    post(ModelContext.willSave, nil)
    let writers: [StoreWriter] = try locked { try performing(.save, write) }
    for writer in writers { Followers.tell(of: writer.store, but: self) }
    let identifiers: [ModelContext.NotificationKey: [PersistentIdentifier]] = [
      .insertedIdentifiers: writers.flatMap { $0.inserted.map(\.identifier) },
      .updatedIdentifiers: writers.flatMap { $0.updated.map(\.identifier) },
      .deletedIdentifiers: writers.flatMap { $0.deleted.map(\.identifier) },
    ]
    post(ModelContext.didSave, Dictionary(uniqueKeysWithValues: identifiers.map { ($0.rawValue, $1) }))
  }

  private func post(_ name: Notification.Name, _ userInfo: [String: [PersistentIdentifier]]?) {
    guard let context else { return }
    NotificationCenter.default.post(name: name, object: context, userInfo: userInfo)
  }

  private func write() throws -> [StoreWriter] {
    let outer: [UndoStep]? = exchange(&journal, with: [])
    journalCount += 1
    var writers: [StoreWriter] = []
    do {
      try commit(to: storesWithChanges()[...], writers: &writers)
    } catch {
      for writer in writers { writer.abandon() }
      // What was settled for this save must not outlast it, or the app could not mend the cause.
      let steps: [UndoStep] = exchange(&journal, with: outer) ?? []
      if !writers.contains(where: \.isFinished) {
        try performing(.rollback) { for step in steps.reversed() { try step() } }
      }
      merges = []
      throw error
    }
    addToLastUndoGroup(exchange(&journal, with: outer.map { _ in [] }) ?? [])
    // What is left was deleted, and is in no store.
    for instance in removePending() { instance.state.session = nil }
    for newcomer in exchange(&merges, with: []) where newcomer.state.isIdentified {
      if let address: RowAddress = Instance(newcomer.model).rowAddress {
        SavedRows.redirect(newcomer.state.serial, to: address)
      }
    }
    tell(.wrote)
    return writers
  }

  private func storesWithChanges() throws -> [Store] {
    var used: Set<Store> = []
    var last: _ModelClass? = nil
    for instance in pending where instance.modelClass !== last && instance.state.needsWriting {
      last = instance.modelClass
      used.insert(try catalog.place(of: instance.modelClass).store)
    }
    return catalog.stores.filter(used.contains)
  }

  /// Each store's transaction holds the next one's, so that all are locked and written before any commits.
  private func commit(to stores: ArraySlice<Store>, writers: inout [StoreWriter]) throws {
    guard let store: Store = stores.first else {
      try settleChanges()
      for writer in writers { try writer.write() }
      return
    }
    let writer: StoreWriter = try store.writing { status in
      try merge(store, upTo: status.lastTransaction)
      let writer: StoreWriter = StoreWriter(session: self, store: store, status: status)
      writers.append(writer)
      try commit(to: stores.dropFirst(), writers: &writers)
      return writer
    }
    writer.finish()
  }
}
