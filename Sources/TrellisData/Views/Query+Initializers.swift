import Foundation
import TrellisCore

extension Query where Result == [Element] {
  /// Creates a query from a descriptor, whose changes are animated.
  public init(_ descriptor: FetchDescriptor<Element>, animation: Animation) {
    self.init(descriptor, transaction: Transaction(animation: animation))
  }

  /// Creates a query with a filter and an order.
  public init(
    filter: Predicate<Element>? = nil, sort descriptors: [SortDescriptor<Element>] = [], transaction: Transaction? = nil
  ) {
    self.init(FetchDescriptor(predicate: filter, sortBy: descriptors), transaction: transaction)
  }

  /// Creates a query with a filter and an order, whose changes are animated.
  public init(filter: Predicate<Element>? = nil, sort descriptors: [SortDescriptor<Element>] = [], animation: Animation)
  {
    self.init(filter: filter, sort: descriptors, transaction: Transaction(animation: animation))
  }

  /// Creates a query that is ordered by one property. Strings are in the order of the user's language.
  public init<Value: Comparable>(
    filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value>, order: SortOrder = .forward,
    transaction: Transaction? = nil
  ) {
    let text: SortDescriptor<Element>? = (keyPath as? KeyPath<Element, String>).map {
      .init(sendable($0), order: order)
    }
    self.init(filter: filter, sort: [text ?? SortDescriptor(sendable(keyPath), order: order)], transaction: transaction)
  }

  /// Creates a query that is ordered by one optional property, with `nil` first.
  public init<Value: Comparable>(
    filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value?>, order: SortOrder = .forward,
    transaction: Transaction? = nil
  ) {
    let text: SortDescriptor<Element>? = (keyPath as? KeyPath<Element, String?>).map {
      .init(sendable($0), order: order)
    }
    self.init(filter: filter, sort: [text ?? SortDescriptor(sendable(keyPath), order: order)], transaction: transaction)
  }

  /// Creates a query that is ordered by one property, and whose changes are animated.
  public init<Value: Comparable>(
    filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value>, order: SortOrder = .forward,
    animation: Animation
  ) {
    self.init(filter: filter, sort: keyPath, order: order, transaction: Transaction(animation: animation))
  }

  /// Creates a query that is ordered by one optional property, and whose changes are animated.
  public init<Value: Comparable>(
    filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value?>, order: SortOrder = .forward,
    animation: Animation
  ) {
    self.init(filter: filter, sort: keyPath, order: order, transaction: Transaction(animation: animation))
  }
}

// Apple's `@Query` is a macro, and lets a property have an initial value that nothing uses. These do the same.
extension Query where Result == [Element] {
  /// Creates a query from a descriptor, for a property that ends in `= []`.
  public init(wrappedValue: [Element], _ descriptor: FetchDescriptor<Element>, animation: Animation? = nil) {
    self.init(descriptor, transaction: animation.map(Transaction.init))
  }

  /// Creates a query with a filter and an order, for a property that ends in `= []`.
  public init(
    wrappedValue: [Element], filter: Predicate<Element>? = nil, sort descriptors: [SortDescriptor<Element>] = [],
    animation: Animation? = nil
  ) {
    self.init(filter: filter, sort: descriptors, transaction: animation.map(Transaction.init))
  }

  /// Creates a query that is ordered by one property, for a property that ends in `= []`.
  public init<Value: Comparable>(
    wrappedValue: [Element], filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value>,
    order: SortOrder = .forward, animation: Animation? = nil
  ) {
    self.init(filter: filter, sort: keyPath, order: order, transaction: animation.map(Transaction.init))
  }

  /// Creates a query that is ordered by one optional property, for a property that ends in `= []`.
  public init<Value: Comparable>(
    wrappedValue: [Element], filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value?>,
    order: SortOrder = .forward, animation: Animation? = nil
  ) {
    self.init(filter: filter, sort: keyPath, order: order, transaction: animation.map(Transaction.init))
  }
}

/// Sound because a query uses its key path only under its context's lock, and the marker has no layout of its own.
private func sendable<Root, Value>(_ keyPath: KeyPath<Root, Value>) -> any KeyPath<Root, Value> & Sendable {
  unsafeBitCast(keyPath, to: (any KeyPath<Root, Value> & Sendable).self)
}
