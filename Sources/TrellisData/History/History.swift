import Foundation

/// One save, as the history has it.
public protocol HistoryTransaction: Hashable, Identifiable, Sendable {
  associatedtype TokenType: Comparable, Hashable, Identifiable, Sendable
  associatedtype TransactionIdentifier: Comparable, Hashable, Sendable

  var timestamp: Date { get }
  var changes: [HistoryChange] { get }
  var token: TokenType { get }
  var transactionIdentifier: TransactionIdentifier { get }
  var storeIdentifier: String { get }
  var author: String? { get }
}

/// A place in the history, which can be encoded and kept.
public protocol HistoryToken: Comparable, Codable, Hashable, Identifiable, Sendable {
  associatedtype TokenType: Codable, Hashable, Sendable

  var tokenValue: TokenType? { get }
}

/// What a save did to one model.
public enum HistoryChange: Sendable {
  case insert(any HistoryInsert)
  case update(any HistoryUpdate)
  case delete(any HistoryDelete)

  public var changedPersistentIdentifier: PersistentIdentifier {
    switch self {
    case .insert(let change): change.changedPersistentIdentifier
    case .update(let change): change.changedPersistentIdentifier
    case .delete(let change): change.changedPersistentIdentifier
    }
  }
}

/// The insertion of a model.
public protocol HistoryInsert<Model>: Sendable {
  associatedtype Model: PersistentModel

  var changeIdentifier: Int64 { get }
  var transactionIdentifier: Int64 { get }
  var changedPersistentIdentifier: PersistentIdentifier { get }
}

/// A change to some properties of a model.
public protocol HistoryUpdate<Model>: Sendable {
  associatedtype Model: PersistentModel

  var changeIdentifier: Int64 { get }
  var transactionIdentifier: Int64 { get }
  var changedPersistentIdentifier: PersistentIdentifier { get }
  var updatedAttributes: [any PartialKeyPath<Model> & Sendable] { get }
}

/// The deletion of a model.
public protocol HistoryDelete<Model>: Sendable {
  associatedtype Model: PersistentModel

  var changeIdentifier: Int64 { get }
  var transactionIdentifier: Int64 { get }
  var changedPersistentIdentifier: PersistentIdentifier { get }
  var tombstone: HistoryTombstone<Model> { get }
}

/// The values that a deleted model had for its attributes with the option `preserveValueOnDeletion`.
public struct HistoryTombstone<Model: PersistentModel>: Sequence, @unchecked Sendable {
  let values: [(property: Property, value: Any)]

  public subscript(keyPath: PartialKeyPath<Model>) -> Any? {
    let value: Any? = values.first { $0.property === Model._modelClass.property(at: keyPath) }?.value
    guard let optional = value.flatMap({ $0 as? any OptionalValue }) else { return value }
    return optional.wrapped
  }

  public func makeIterator() -> IndexingIterator<[Any]> { values.map(\.value).makeIterator() }
}

/// Says which transactions to fetch or to delete.
public struct HistoryDescriptor<TransactionType: HistoryTransaction>: Sendable {
  public var predicate: Predicate<TransactionType>?
  /// With none, the oldest comes first.
  public var sortBy: [SortDescriptor<TransactionType>]
  /// With 0 there is no limit.
  public var fetchLimit: UInt64 = 0

  public init(predicate: Predicate<TransactionType>? = nil, sortBy: [SortDescriptor<TransactionType>] = []) {
    self.predicate = predicate
    self.sortBy = sortBy
  }
}
