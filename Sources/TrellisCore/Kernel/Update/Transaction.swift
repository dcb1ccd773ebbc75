import Glibc
import TrellisGraph

/// The circumstances of a change to state. Consecutive writes with the same transaction are shown as one change.
public struct Transaction {
  private var values: KeyedValues = KeyedValues()

  /// Creates an empty transaction.
  public init() {}

  /// The value for a custom key.
  public subscript<Key: TransactionKey>(key: Key.Type) -> Key.Value {
    get { values[key, default: Key.defaultValue] }
    set { values[key, default: Key.defaultValue] = newValue }
  }

  /// By thread, not by task: a task started inside `withTransaction` does not inherit it.
  fileprivate static let open: Locked<[pthread_t: Transaction]> = Locked([:])

  /// The transaction of the innermost `withTransaction` on this thread.
  package static var current: Transaction { open.withValue { $0[pthread_self()] } ?? Transaction() }

  func merging(_ other: Transaction) -> Transaction {
    var merged: Transaction = self
    merged.values.merge(other.values)
    return merged
  }

  func isSame(as other: Transaction) -> Bool { values.isSame(as: other.values) }
}

/// A key for a custom value in a transaction.
public protocol TransactionKey {
  associatedtype Value

  /// The value in a transaction that does not set one.
  static var defaultValue: Value { get }
}

/// Runs `body`, making its writes to state with `transaction`.
public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
  let merged: Transaction = Transaction.current.merging(transaction)
  let outer: Transaction? = Transaction.open.withValue { $0.updateValue(merged, forKey: pthread_self()) }
  defer { Transaction.open.withValue { $0[pthread_self()] = outer } }
  return try body()
}

/// Runs `body`, making its writes to state with a transaction that has one value set.
public func withTransaction<Result, Value>(
  _ keyPath: WritableKeyPath<Transaction, Value>, _ value: Value, _ body: () throws -> Result
) rethrows -> Result {
  var transaction: Transaction = Transaction()
  transaction[keyPath: keyPath] = value
  return try withTransaction(transaction, body)
}
