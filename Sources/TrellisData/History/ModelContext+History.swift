import Foundation

extension ModelContext {
  /// Returns the saves that have been made to the container's stores, by any context or process.
  ///
  /// It throws `historyTokenExpired` if the predicate has a token, and some of what came after that has been deleted.
  public func fetchHistory(_ descriptor: HistoryDescriptor<DefaultHistoryTransaction>) throws
    -> [DefaultHistoryTransaction]
  {
    for store in session.catalog.stores { try store.checkTokens(in: descriptor.predicate) }
    return try transactions(matching: descriptor).map { try $0.store.addingChanges(to: $0.transaction) }
  }

  /// Deletes some of the history. The models are not touched.
  public func deleteHistory(_ descriptor: HistoryDescriptor<DefaultHistoryTransaction>) throws {
    for (store, doomed) in Dictionary(grouping: try transactions(matching: descriptor), by: \.store) {
      try store.writing { _ in
        for id in doomed.map({ SQLValue.integer($0.transaction.id) }) {
          try store.database.run("DELETE FROM _changes WHERE transaction_id = ?", [id])
          try store.database.run("DELETE FROM _transactions WHERE id = ?", [id])
          try store.database.run("UPDATE _store SET expired = max(expired, ?)", [id])
        }
      }
    }
  }

  private func transactions(matching descriptor: HistoryDescriptor<DefaultHistoryTransaction>) throws
    -> [(store: Store, transaction: DefaultHistoryTransaction)]
  {
    let keyPaths: [AnyKeyPath] = descriptor.predicate.map { PredicateParts($0).keyPaths } ?? []
    let needsChanges: Bool = keyPaths.contains(\DefaultHistoryTransaction.changes)
    var found: [(store: Store, transaction: DefaultHistoryTransaction)] = []
    for store in session.catalog.stores {
      for bare in try store.transactions() {
        let transaction: DefaultHistoryTransaction = needsChanges ? try store.addingChanges(to: bare) : bare
        if try descriptor.predicate?.evaluate(transaction) ?? true { found.append((store, bare)) }
      }
    }
    found.sort { descriptor.sortBy.compare($0.transaction, $1.transaction) == .orderedAscending }
    return descriptor.fetchLimit == 0 ? found : Array(found.prefix(Int(clamping: descriptor.fetchLimit)))
  }
}

extension Store {
  fileprivate func transactions() throws -> [DefaultHistoryTransaction] {
    try database.rows("SELECT id, time, author, app, process FROM _transactions ORDER BY id") {
      DefaultHistoryTransaction(
        transactionIdentifier: $0.integer(0), storeIdentifier: identifier,
        timestamp: Date(stored: $0[1]) ?? .distantPast, author: $0[2].text, bundleIdentifier: $0[3].text ?? "",
        processIdentifier: $0[4].text ?? "")
    }
  }

  fileprivate func checkTokens(in predicate: Predicate<DefaultHistoryTransaction>?) throws {
    guard let predicate, let expired: Int64 = try database.value("SELECT expired FROM _store").integer else { return }
    let tokens: [DefaultHistoryToken] = PredicateParts(predicate).values.compactMap { $0 as? DefaultHistoryToken }
    guard tokens.contains(where: { $0.tokenValue?[identifier].map { $0 < expired } == true }) else { return }
    throw SwiftDataError(.historyTokenExpired, "Some of the history that came after the token has been deleted.")
  }

  /// Changes to classes that the container does not have are left out.
  fileprivate func addingChanges(to transaction: DefaultHistoryTransaction) throws -> DefaultHistoryTransaction {
    var whole: DefaultHistoryTransaction = transaction
    for change in try changes(after: transaction.id - 1, upTo: transaction.id) ?? [] {
      guard let entity: Entity = tables.compactMap({ $0.entity(named: change.className) }).first else { continue }
      whole.changes += expand(change, of: entity.modelClass.type, transaction: transaction.id)
    }
    return whole
  }

  private func expand<Model: PersistentModel>(_ change: StoredChange, of type: Model.Type, transaction: Int64)
    -> [HistoryChange]
  {
    let properties: [Property] = Model._modelClass.properties
    // A value that a migration has made unreadable is left out.
    let kept: [(property: Property, value: Any)] = properties.compactMap { property in
      change.tombstone[property.name].flatMap { try? property.codec?.decode($0) }.map { (property, $0) }
    }
    return zip(change.rows, change.number...).map { row, number in
      let id = PersistentIdentifier(address(ofRow: row), entityName: change.className)
      return switch change.kind {
      case .insert:
        .insert(
          DefaultHistoryInsert<Model>(
            changeIdentifier: number, transactionIdentifier: transaction, changedPersistentIdentifier: id))
      case .update:
        .update(
          DefaultHistoryUpdate<Model>(
            changeIdentifier: number, transactionIdentifier: transaction, changedPersistentIdentifier: id,
            properties: properties.filter(change.touches)))
      case .delete:
        .delete(
          DefaultHistoryDelete<Model>(
            changeIdentifier: number, transactionIdentifier: transaction, changedPersistentIdentifier: id,
            tombstone: HistoryTombstone(values: kept)))
      }
    }
  }
}
