import SwiftUI

// swift-format-ignore: AmbiguousTrailingClosureOverload
/// How far the loading of an entitlement has come.
public enum EntitlementTaskState<Value> {
  case loading
  case failure(any Error)
  case success(Value)

  public var value: Value? { if case .success(let value) = self { value } else { nil } }

  public func map<NewValue>(_ transform: (Value) throws -> NewValue) rethrows -> EntitlementTaskState<NewValue> {
    try flatMap { .success(try transform($0)) }
  }

  nonisolated(nonsending) public func map<NewValue>(
    _ transform: nonisolated(nonsending) (Value) async throws -> NewValue
  ) async rethrows
    -> EntitlementTaskState<NewValue>
  {
    switch self {
    case .loading: .loading
    case .failure(let error): .failure(error)
    case .success(let value): .success(try await transform(value))
    }
  }

  public func flatMap<NewValue>(_ transform: (Value) throws -> EntitlementTaskState<NewValue>) rethrows
    -> EntitlementTaskState<NewValue>
  {
    switch self {
    case .loading: .loading
    case .failure(let error): .failure(error)
    case .success(let value): try transform(value)
    }
  }
}

extension EntitlementTaskState: Sendable where Value: Sendable {}

extension EntitlementTaskState<VerificationResult<Transaction>?> {
  public var transaction: VerificationResult<Transaction>? { value ?? nil }
}

extension Product {
  /// How far the loading of a product has come.
  public enum TaskState: Sendable {
    case loading, unavailable
    case failure(any Error)
    case success(Product)

    public var product: Product? { if case .success(let product) = self { product } else { nil } }
  }

  /// How far the loading of several products has come.
  public enum CollectionTaskState: Sendable {
    case loading
    case failure(any Error)
    case success([Product], unavailable: [Product.ID])

    public var products: [Product]? { if case .success(let products, _) = self { products } else { nil } }
  }
}

extension View {
  /// Tells `action` that the user has no subscription in a group.
  public func subscriptionStatusTask(
    for groupID: String, priority: TaskPriority = .medium,
    action: @escaping @MainActor (EntitlementTaskState<[Product.SubscriptionInfo.Status]>) async -> Void
  ) -> some View {
    task(id: groupID, priority: priority) { await action(.success([])) }
  }

  /// Tells `action` that the user has not bought a product.
  public func currentEntitlementTask(
    for productID: String, priority: TaskPriority = .medium,
    action: @escaping @MainActor (EntitlementTaskState<VerificationResult<Transaction>?>) async -> Void
  ) -> some View {
    task(id: productID, priority: priority) { await action(.success(nil)) }
  }

  /// Tells `action` that a product is unavailable.
  public func storeProductTask(
    for id: Product.ID, priority: TaskPriority = .medium, action: @escaping @MainActor (Product.TaskState) async -> Void
  ) -> some View {
    task(id: id, priority: priority) { await action(.unavailable) }
  }

  /// Tells `action` that all the products are unavailable.
  public func storeProductsTask(
    for ids: some Collection<String>, priority: TaskPriority = .medium,
    action: @escaping @MainActor (Product.CollectionTaskState) async -> Void
  ) -> some View {
    let ids: [String] = Array(ids)
    return task(id: ids, priority: priority) { await action(.success([], unavailable: ids)) }
  }
}
