import Foundation

/// The results of a fetch, kept current. It hears of every change in its session, and minds only those that matter.
///
/// Its session's lock guards it.
final class LiveResults<Model: PersistentModel>: ModelListener {
  /// Beyond this many changed models, fetching again is quicker than placing each.
  private static var patchLimit: Int { 256 }

  let context: ModelContext
  private(set) var models: [Model] = []
  private(set) var error: (any Error)? = nil
  private let descriptor: FetchDescriptor<Model>
  /// Called, on any thread, with what has happened, when the results first may be out of date.
  private let onStale: (String) -> Void
  private var instances: [Instance] = []
  private var plan: FetchPlan? = nil
  /// The properties that the filter and the order have read, in SQL or in memory.
  private var dependencies: Set<Property> = []
  /// The models to judge again, or `nil` if everything must be fetched.
  private var stale: Set<Instance>? = nil

  init(_ descriptor: FetchDescriptor<Model>, in context: ModelContext, onStale: @escaping (String) -> Void) {
    self.descriptor = descriptor
    self.context = context
    self.onStale = onStale
    session.locked { session.addListener(self) }
  }

  private var session: Session { context.session }

  /// Brings the results up to date, and returns whether they have changed.
  func refresh() -> Bool {
    session.locked {
      guard stale?.isEmpty != true else { return false }
      let old: [Instance] = instances
      let hadError: Bool = error != nil
      let outerReads: Set<Property>? = session.reads
      session.reads = []
      do {
        try update()
        error = nil
      } catch {
        // What was there stays on screen.
        self.error = error
        plan = nil
      }
      dependencies.formUnion(session.reads ?? [])
      session.reads = outerReads
      stale = []
      guard instances != old else { return hadError != (error != nil) }
      models = instances.map { $0.model(as: Model.self) }
      return true
    }
  }

  func hear(_ event: ModelEvent) {
    guard stale != nil, let effect: Effect = effect(of: event) else { return }
    let wasCurrent: Bool = stale?.isEmpty == true
    if case .on(let instance) = effect, canPatch { stale?.insert(instance) } else { stale = nil }
    if wasCurrent { onStale(summary(of: event)) }
  }

  private func update() throws {
    let fetch: Fetch<Model> = try Fetch(descriptor, in: session)
    if let stale, let plan {
      let kept: [Instance] = instances.filter { !stale.contains($0) }
      instances = fetch.merge(try stale.filter(fetch.matches), into: kept, plan: plan)
      return
    }
    try fetch.withPlan { plan in
      dependencies = plan.dependencies
      instances = try fetch.instances(plan)
      self.plan = plan
    }
  }

  // MARK: What matters

  private enum Effect {
    /// Only this model may have come, gone or moved.
    case on(Instance)
    case unknown
  }

  private var canPatch: Bool {
    plan != nil && descriptor.limit == nil && descriptor.offset == 0 && stale?.count ?? 0 < Self.patchLimit
  }

  private func effect(of event: ModelEvent) -> Effect? {
    switch event {
    case .inserted(let instance), .deleted(let instance):
      return descriptor.includePendingChanges && instance.modelClass.isKind(of: Model._modelClass) ? .on(instance) : nil
    case .edited(let instance, let property):
      guard descriptor.includePendingChanges, dependencies.contains(property) else { return nil }
      // Through a relationship, one model's change can matter to others.
      return dependencies.contains { $0.relationship != nil } ? .unknown : .on(instance)
    case .wrote:
      return descriptor.includePendingChanges ? nil : .unknown
    case .saved(let change):
      guard let change, let saved = session.catalog.place(named: change.className)?.entity.modelClass else {
        return change == nil ? .unknown : nil
      }
      let isRelevant: Bool =
        change.kind == .update
        ? dependencies.contains { saved.isKind(of: $0.owner) && change.touches($0) }
        : saved.isKind(of: Model._modelClass)
      return isRelevant ? .unknown : nil
    }
  }

  private func summary(of event: ModelEvent) -> String {
    let suffix: String =
      session.activity == .rollback ? ", by a rollback" : session.activity == .save ? ", in a save" : ""
    switch event {
    case .inserted(let instance): return "an insert of \(instance.modelClass.name)" + suffix
    case .deleted(let instance): return "a delete of \(instance.modelClass.name)" + suffix
    case .edited(_, let property): return "a change to \(property)" + suffix
    case .wrote: return "a save"
    case .saved(nil): return "another context's save"
    case .saved(let change?):
      let names: [String] = change.properties.map { "\(change.className).\($0)" }
      let subject: String = names.isEmpty ? change.className : names.joined(separator: ", ")
      return "another context's save, with \(change.kind == .delete ? "a" : "an") \(change.kind) of \(subject)"
    }
  }
}
