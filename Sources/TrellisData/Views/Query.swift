import Foundation
import TrellisCore
import TrellisGraph

/// The models that match a filter, in an order. The view's body runs again when that list changes.
///
/// Editing a model runs the body only if it moves, comes or goes. The list stays as it is during an action, so a loop
/// can delete by offsets.
@propertyWrapper
public struct Query<Element: PersistentModel, Result: Collection>: DynamicProperty where Result.Element == Element {
  private let request: QueryRequest<Element>
  private let result: ([Element]) -> Result
  private var storage: QueryStorage<Element>? = nil

  /// Creates a query from a descriptor.
  public init(_ descriptor: FetchDescriptor<Element>, transaction: Transaction? = nil) where Result == [Element] {
    request = QueryRequest(descriptor, transaction: transaction)
    result = { $0 }
  }

  /// Creates a query for all the models.
  public init() where Result == [Element] {
    self.init(FetchDescriptor())
  }

  /// The models.
  public var wrappedValue: Result {
    guard let results: LiveResults<Element> = storage?.results else {
      report(
        "A Query of \(Element.self) was read outside a view hierarchy, where it has no context and so is empty.",
        hint: "Use it in a view's `body` or in an action, not in `init`. Elsewhere, fetch from a context.")
      return result([])
    }
    return result(results.models)
  }

  /// The context that the models are in.
  @MainActor public var modelContext: ModelContext { storage?.results?.context ?? EnvironmentValues().modelContext }

  /// Why the last fetch has failed, if it has.
  public var fetchError: (any Error)? { storage?.results?.error }
}

extension Query: @unchecked Sendable {}

extension Query: SelfComparing {
  package func isSame(as other: Query) -> Bool { request.isSame(as: other.request) }
}

extension Query: InstalledProperty {
  package static var wrapper: PropertyWrapperKind { .query }
  package var contents: PropertyContents { .value(storage?.results?.models) }

  package mutating func install(storage: inout AnyObject?, name: String, at site: PropertySite) {
    let kept: QueryStorage<Element> = storage as? QueryStorage<Element> ?? QueryStorage(name: name, at: site)
    storage = kept
    self.storage = kept
    kept.use(request, in: site.environment.attribute(\.modelContext).value)
  }

  package func dependency(storage: AnyObject?, at site: PropertySite) -> AnyAttribute? {
    (storage as? QueryStorage<Element>)?.version.map { AnyAttribute($0) }
  }
}

/// What a query asks for.
private struct QueryRequest<Model: PersistentModel> {
  let descriptor: FetchDescriptor<Model>
  let transaction: Transaction?

  init(_ descriptor: FetchDescriptor<Model>, transaction: Transaction?) {
    self.descriptor = descriptor
    self.transaction = transaction
  }

  func isSame(as other: QueryRequest) -> Bool {
    hasSameResults(as: other) && ComparisonPlan.areSame(transaction, other.transaction)
  }

  func hasSameResults(as other: QueryRequest) -> Bool {
    let theirs: FetchDescriptor<Model> = other.descriptor
    guard descriptor.sortBy == theirs.sortBy, descriptor.limit == theirs.limit, descriptor.offset == theirs.offset,
      descriptor.includePendingChanges == theirs.includePendingChanges
    else { return false }
    guard let first: Predicate<Model> = descriptor.predicate, let second: Predicate<Model> = theirs.predicate else {
      return descriptor.predicate == nil && theirs.predicate == nil
    }
    // One that was made once has one variable.
    return first.variable.key == second.variable.key || PredicateParts(first).isSame(as: PredicateParts(second))
  }
}

/// What a query keeps for the life of its view.
private final class QueryStorage<Model: PersistentModel> {
  private(set) var results: LiveResults<Model>? = nil
  /// Stands between the signal and the body, and changes only if the results do.
  private(set) var version: Attribute<Int>? = nil
  private let signal: PropertySignal
  private let view: ViewInstance
  private let transaction: Locked<Transaction?> = Locked(nil)
  private var request: QueryRequest<Model>? = nil
  private var changeCount: Int = 0

  @MainActor
  init(name: String, at site: PropertySite) {
    signal = PropertySignal(name: name, at: site)
    view = site.instance
    version = site.subgraph.rule(name: "results of \(name)") { [weak self] in
      self?.signal.read()
      if self?.refresh() == true { self?.changeCount += 1 }
      return self?.changeCount ?? 0
    }
  }

  /// Call from the body's rule.
  @MainActor
  func use(_ request: QueryRequest<Model>, in context: ModelContext) {
    transaction.withValue { $0 = request.transaction }
    if results?.context !== context || self.request?.hasSameResults(as: request) != true {
      Followers.add(context.session)
      results = LiveResults(request.descriptor, in: context) { [signal, transaction] cause in
        signal.send(cause, transaction: transaction.withValue { $0 } ?? .current)
      }
      _ = refresh()
    }
    self.request = request
    _ = version?.value
  }

  @MainActor
  private func refresh() -> Bool {
    guard let results, Graph.untracked(results.refresh) else { return false }
    if let error: any Error = results.error {
      view.report("A Query of \(Model.self) has failed. \(error)", hint: "Check the .modelContainer of an ancestor.")
    }
    return true
  }
}
