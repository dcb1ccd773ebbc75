import Foundation

/// Says which models to fetch, and in what order.
public struct FetchDescriptor<T: PersistentModel>: @unchecked Sendable {
  public var predicate: Predicate<T>?
  /// With none, models come in the order in which they were saved.
  public var sortBy: [SortDescriptor<T>]
  /// With `nil` or 0 there is no limit.
  public var fetchLimit: Int? = nil
  /// How many matches to skip.
  public var fetchOffset: Int? = nil
  /// Whether unsaved insertions, edits and deletions count.
  public var includePendingChanges: Bool = true
  /// A hint that changes no result. A model's row is always read whole, but for external storage.
  public var propertiesToFetch: [PartialKeyPath<T>] = []
  /// The relationships that are read with the models, and not when they are first used.
  public var relationshipKeyPathsForPrefetching: [PartialKeyPath<T>] = []

  public init(predicate: Predicate<T>? = nil, sortBy: [SortDescriptor<T>] = []) {
    self.predicate = predicate
    self.sortBy = sortBy
  }

  var limit: Int? { fetchLimit.flatMap { $0 > 0 ? $0 : nil } }
  var offset: Int { max(0, fetchOffset ?? 0) }
}
