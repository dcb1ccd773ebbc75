import Foundation
import TrellisGraph

/// Runs one fetch. SQL judges the stored rows as far as it can, and unsaved models are judged in memory.
struct Fetch<Model: PersistentModel> {
  private let descriptor: FetchDescriptor<Model>
  private let session: Session
  private let place: Catalog.Place

  init(_ descriptor: FetchDescriptor<Model>, in session: Session) throws {
    self.descriptor = descriptor
    self.session = session
    place = try session.catalog.place(of: Model._modelClass)
  }

  func instances() throws -> [Instance] {
    try withPlan(instances)
  }

  func count() throws -> Int {
    try withPlan { plan in
      guard plan.isFilterExact else { return try instances(plan.unsorted).count }
      let database: Database = place.store.database
      var total: Int = try unsavedMatches(plan).count
      if !hasRowsToSkip {
        let limit: String = " LIMIT \(descriptor.limit.map { descriptor.offset.saturatingSum($0) } ?? -1)"
        let rows: String = descriptor.limit == nil ? plan.rows : "(SELECT 1 FROM \(plan.rows)\(limit))"
        total += Int(try database.value("SELECT count(*) FROM \(rows)", plan.parameters).integer ?? 0)
      } else {
        let registry: Registry = session.registry(of: place.table)
        total += try database.rows("SELECT t0._id FROM \(plan.rows)", plan.parameters) {
          registry[$0.integer(0)]?.state.isPending == true ? nil : true
        }.count
      }
      return min(max(0, total - descriptor.offset), descriptor.limit ?? .max)
    }
  }

  func identifiers() throws -> [PersistentIdentifier] {
    try withPlan { plan in
      guard plan.isExact, !hasUnsavedModels else { return try instances(plan).map(\.identifier) }
      let columns: String = place.table.entities.count > 1 ? "t0._id, t0._class" : "t0._id"
      let sql: String =
        "SELECT \(columns) FROM \(plan.rows) \(plan.orderClause) LIMIT ?\(plan.parameters.count + 1) OFFSET ?"
      let window: [SQLValue] = [.integer(Int64(descriptor.limit ?? -1)), .integer(Int64(descriptor.offset))]
      return try place.store.database.rows(sql, plan.parameters + window) { row in
        let address: RowAddress = place.store.address(ofRow: row.integer(0))
        return place.table.entity(of: row).map { PersistentIdentifier(address, entityName: $0.modelClass.name) }
      }
    }
  }

  /// Runs `body` on one state of the store.
  func withPlan<Result>(_ body: (FetchPlan) throws -> Result) throws -> Result {
    session.fetchCount += 1
    return try session.reading(place.store) { status in
      let edited: Set<Property> = descriptor.includePendingChanges ? session.editedProperties : []
      return try body(FetchPlan(descriptor, catalog: session.catalog, collation: status.collation, edited: edited))
    }
  }

  func instances(_ plan: FetchPlan) throws -> [Instance] {
    let found: [Instance] = try window(of: plan)
    for keyPath in descriptor.relationshipKeyPathsForPrefetching {
      guard let property: Property = Model._modelClass.property(at: keyPath), property.relationship != nil else {
        continue
      }
      for instance in found { _ = try instance.related(by: property) }
    }
    return found
  }

  // MARK: Judging in memory

  func matches(_ instance: Instance) throws -> Bool {
    guard !instance.state.isDeleted, instance.state.session === session,
      instance.modelClass.isKind(of: Model._modelClass)
    else { return false }
    return try descriptor.predicate?.evaluate(instance.model(as: Model.self)) ?? true
  }

  /// Puts models where they belong among others, which are in order already.
  func merge(_ additions: [Instance], into sorted: [Instance], plan: FetchPlan) -> [Instance] {
    guard !additions.isEmpty else { return sorted }
    var merged: [Instance] = []
    merged.reserveCapacity(sorted.count + additions.count)
    var rest: ArraySlice<Instance> = sorted[...]
    for addition in additions.sorted(by: { precedes($0, $1, plan: plan) }) {
      let point: Int = rest.partitionPoint { precedes(addition, $0, plan: plan) }
      merged += rest[..<point]
      merged.append(addition)
      rest = rest[point...]
    }
    return merged + rest
  }

  private func precedes(_ first: Instance, _ second: Instance, plan: FetchPlan) -> Bool {
    switch descriptor.sortBy.compare(first.model(as: Model.self), second.model(as: Model.self)) {
    case .orderedAscending: true
    case .orderedDescending: false
    case .orderedSame: plan.areTiesReversed ? first.rank > second.rank : first.rank < second.rank
    }
  }

  // MARK: Joining the two

  private var hasUnsavedModels: Bool {
    descriptor.includePendingChanges && session.pending.contains { $0.modelClass.root === place.table.root }
  }

  /// Whether SQL may give rows whose models have unsaved changes, and so must be judged in memory.
  private var hasRowsToSkip: Bool { descriptor.includePendingChanges && session.hasStoredPending }

  private func unsavedMatches(_ plan: FetchPlan) throws -> [Instance] {
    guard descriptor.includePendingChanges, !session.pending.isEmpty else { return [] }
    let candidates: [[Instance]] = plan.equalities.map {
      session.pendingIndex.candidates(whose: $0.property, is: $0.value, in: session.pending)
    }
    let fewest: [Instance]? = candidates.min { $0.count < $1.count }
    return try (fewest.map { Array(Set($0)) } ?? session.pending).filter(matches)
  }

  private func window(of plan: FetchPlan) throws -> [Instance] {
    let unsaved: [Instance] = try unsavedMatches(plan)
    let rest: String = "\(plan.whereClause) \(plan.orderClause) LIMIT ?\(plan.parameters.count + 1) OFFSET ?"
    func stored(limit: Int?, offset: Int) throws -> [Instance] {
      try session.instances(in: place, rest, plan.parameters + [.integer(Int64(limit ?? -1)), .integer(Int64(offset))])
    }
    if plan.isExact, unsaved.isEmpty, !hasRowsToSkip {
      return try stored(limit: descriptor.limit, offset: descriptor.offset)
    }
    let needed: Int? = plan.order == nil ? nil : descriptor.limit.map(descriptor.offset.saturatingSum)
    var found: [Instance] = []
    var read: Int = 0
    // With a limit, rows are read in growing batches until enough of them have passed.
    var batchSize: Int? = needed
    while true {
      let batch: [Instance] = try stored(limit: batchSize, offset: read)
      found += try batch.filter {
        try !(descriptor.includePendingChanges && $0.state.isPending) && (plan.isFilterExact || matches($0))
      }
      read += batch.count
      guard let size: Int = batchSize, batch.count == size, let needed, found.count < needed else { break }
      batchSize = read.saturatingSum(read).saturatingSum(64)
    }
    let all: [Instance] =
      plan.order == nil ? merge(found + unsaved, into: [], plan: plan) : merge(unsaved, into: found, plan: plan)
    return Array(all.dropFirst(descriptor.offset).prefix(descriptor.limit ?? .max))
  }
}

extension Int {
  fileprivate func saturatingSum(_ other: Int) -> Int { self > .max - other ? .max : self + other }
}
