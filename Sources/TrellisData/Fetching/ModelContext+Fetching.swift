import Foundation

extension ModelContext {
  /// Returns the models that a descriptor asks for.
  public func fetch<Model: PersistentModel>(_ descriptor: FetchDescriptor<Model>) throws -> [Model] {
    try session.locked { try Fetch(descriptor, in: session).instances().map { $0.model(as: Model.self) } }
  }

  /// Counts them, without reading those that SQL can judge.
  public func fetchCount<Model: PersistentModel>(_ descriptor: FetchDescriptor<Model>) throws -> Int {
    try session.locked { try Fetch(descriptor, in: session).count() }
  }

  /// Returns their identifiers, without reading those that SQL can judge.
  public func fetchIdentifiers<Model: PersistentModel>(_ descriptor: FetchDescriptor<Model>) throws
    -> [PersistentIdentifier]
  {
    try session.locked { try Fetch(descriptor, in: session).identifiers() }
  }

  /// Finds the models now, and reads them a batch at a time as they are used.
  public func fetch<Model: PersistentModel>(_ descriptor: FetchDescriptor<Model>, batchSize: Int) throws
    -> FetchResultsCollection<Model>
  {
    let identifiers: [PersistentIdentifier] = try fetchIdentifiers(descriptor)
    return FetchResultsCollection(count: identifiers.count, batchSize: batchSize) { range in
      self.models(for: identifiers[range]).map { $0.model(as: Model.self) }
    }
  }

  /// Returns their identifiers. These are small, so all are read at once.
  public func fetchIdentifiers<Model: PersistentModel>(_ descriptor: FetchDescriptor<Model>, batchSize: Int) throws
    -> FetchResultsCollection<PersistentIdentifier>
  {
    let identifiers: [PersistentIdentifier] = try fetchIdentifiers(descriptor)
    return FetchResultsCollection(count: identifiers.count, batchSize: batchSize) { Array(identifiers[$0]) }
  }

  /// Calls `block` for each model, with only one batch in memory. Whatever it changes is kept, and it may save.
  public func enumerate<Model: PersistentModel>(
    _ fetch: FetchDescriptor<Model>, batchSize: Int = 5000, allowEscapingMutations: Bool = false,
    block: (_ model: Model) throws -> Void
  ) throws {
    var rest: ArraySlice<PersistentIdentifier> = try fetchIdentifiers(fetch)[...]
    while !rest.isEmpty {
      let batch: ArraySlice<PersistentIdentifier> = rest.prefix(max(1, batchSize))
      rest = rest.dropFirst(batch.count)
      let known: Set<Instance> = session.locked { Set(batch.compactMap(session.knownInstance)) }
      let instances: [Instance] = try session.locked { try session.instances(for: batch).compactMap { $0 } }
      for instance in instances where !instance.state.isDeleted { try block(instance.model(as: Model.self)) }
      // An owner and its members would keep each other.
      session.locked { for instance in instances where !known.contains(instance) { instance.releaseRelatedModels() } }
    }
  }

  /// Returns the model that has an identifier. If there is none it gives an empty one, whose `isDeleted` is true.
  public func model(for persistentModelID: PersistentIdentifier) -> any PersistentModel {
    models(for: [persistentModelID])[0].model
  }

  /// Returns the model that has an identifier, if the context has it in memory.
  public func registeredModel<Model: PersistentModel>(for persistentModelID: PersistentIdentifier) -> Model? {
    session.locked { session.knownInstance(for: persistentModelID)?.model as? Model }
  }

  func existingModel(for identifier: PersistentIdentifier) -> (any PersistentModel)? {
    guard session.catalog.place(named: identifier.entityName) != nil else { return nil }
    let instance: Instance = models(for: [identifier])[0]
    return instance.state.isDeleted ? nil : instance.model
  }

  private func models(for identifiers: ArraySlice<PersistentIdentifier>) -> [Instance] {
    var found: [Instance?] = identifiers.map { _ in nil }
    session.attempt("A model cannot be read.") { found = try session.instances(for: identifiers) }
    return zip(identifiers, found).map { identifier, instance in
      if let instance { return instance }
      guard let place: Catalog.Place = session.catalog.place(named: identifier.entityName) else {
        fatalError("A model of \(identifier.entityName) was asked for, but the container's schema has no such class.")
      }
      return Instance(missing: place.entity.modelClass, identifier: identifier)
    }
  }
}

extension Session {
  fileprivate func knownInstance(for identifier: PersistentIdentifier) -> Instance? {
    if identifier.id.store == nil, let new: Instance = pendingIndex.instance(serial: identifier.id.number, in: pending)
    {
      return new
    }
    return location(of: identifier).flatMap { registries[$0.place.table]?[$0.row] }
  }

  /// The identifiers must all be of one store.
  fileprivate func instances(for identifiers: ArraySlice<PersistentIdentifier>) throws -> [Instance?] {
    guard let store: Store = identifiers.first.flatMap({ catalog.place(named: $0.entityName) })?.store else {
      return identifiers.map { _ in nil }
    }
    return try reading(store) { _ in
      try identifiers.map { identifier in
        try knownInstance(for: identifier)
          ?? location(of: identifier).flatMap {
            try instances(in: $0.place, "WHERE t0._id = ?", [.integer($0.row)]).first
          }
      }
    }
  }

  private func location(of identifier: PersistentIdentifier) -> (place: Catalog.Place, row: Int64)? {
    guard let address: RowAddress = identifier.address, let place = catalog.place(named: identifier.entityName),
      place.store.identifier == address.store
    else { return nil }
    return (place, address.row)
  }
}

extension Instance {
  /// Sound because a fetch or a relationship has only models of the class that it is for, or of its subclasses.
  func model<Model: PersistentModel>(as type: Model.Type) -> Model { unsafeDowncast(model as AnyObject, to: type) }
}

/// The results of a fetch, of which only the batch that was used last is in memory.
public struct FetchResultsCollection<Element>: RandomAccessCollection {
  private final class Batch {
    var start: Int = 0
    var elements: [Element] = []
  }

  public let endIndex: Int
  private let batchSize: Int
  private let read: (Range<Int>) -> [Element]
  private let batch: Batch = Batch()

  fileprivate init(count: Int, batchSize: Int, read: @escaping (Range<Int>) -> [Element]) {
    endIndex = count
    self.batchSize = Swift.min(Swift.max(1, batchSize), Swift.max(1, count))
    self.read = read
  }

  public var startIndex: Int { 0 }

  public subscript(position: Int) -> Element {
    precondition(indices.contains(position), "Index out of range")
    if !batch.elements.indices.contains(position - batch.start) {
      batch.start = position - position % batchSize
      batch.elements = read(batch.start..<Swift.min(endIndex, batch.start + batchSize))
    }
    return batch.elements[position - batch.start]
  }
}
