import Foundation

/// One save to a store.
public struct DefaultHistoryTransaction: HistoryTransaction {
  public let transactionIdentifier: Int64
  public let storeIdentifier: String
  public let timestamp: Date
  public let author: String?
  public let bundleIdentifier: String
  /// The name of the program that saved.
  public let processIdentifier: String
  public internal(set) var changes: [HistoryChange] = []

  public var id: Int64 { transactionIdentifier }

  public var token: DefaultHistoryToken { DefaultHistoryToken(tokenValue: [storeIdentifier: transactionIdentifier]) }

  public static func == (first: Self, second: Self) -> Bool { first.token == second.token }

  public func hash(into hasher: inout Hasher) { hasher.combine(token) }
}

/// A place in a store's history. Later transactions have greater tokens.
public struct DefaultHistoryToken: HistoryToken {
  /// The identifier of the store, and that of the transaction.
  public let tokenValue: [String: Int64]?

  public var id: Int { Int(tokenValue?.values.max() ?? 0) }

  public static func < (first: Self, second: Self) -> Bool { first.id < second.id }
}

/// The insertion of a model.
public struct DefaultHistoryInsert<Model: PersistentModel>: HistoryInsert, Hashable {
  /// Its place in its transaction.
  public let changeIdentifier: Int64
  public let transactionIdentifier: Int64
  public let changedPersistentIdentifier: PersistentIdentifier
}

/// A change to some properties of a model.
public struct DefaultHistoryUpdate<Model: PersistentModel>: HistoryUpdate, Hashable {
  /// Its place in its transaction.
  public let changeIdentifier: Int64
  public let transactionIdentifier: Int64
  public let changedPersistentIdentifier: PersistentIdentifier
  let properties: [Property]

  /// Relationships are among them.
  public var updatedAttributes: [any PartialKeyPath<Model> & Sendable] {
    // Sound because a key path to a property holds no values, and the marker has no layout of its own.
    properties.compactMap(Model._modelClass.keyPath).map {
      unsafeBitCast($0, to: (any PartialKeyPath<Model> & Sendable).self)
    }
  }
}

/// The deletion of a model.
public struct DefaultHistoryDelete<Model: PersistentModel>: HistoryDelete, Hashable {
  /// Its place in its transaction.
  public let changeIdentifier: Int64
  public let transactionIdentifier: Int64
  public let changedPersistentIdentifier: PersistentIdentifier
  public let tombstone: HistoryTombstone<Model>

  public static func == (first: Self, second: Self) -> Bool {
    first.transactionIdentifier == second.transactionIdentifier
      && first.changedPersistentIdentifier == second.changedPersistentIdentifier
  }

  public func hash(into hasher: inout Hasher) { hasher.combine(changedPersistentIdentifier) }
}
