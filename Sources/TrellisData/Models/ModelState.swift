import Glibc
import Synchronization
import TrellisGraph

/// The values of one model, and where it stands with its context. Its session's lock guards it.
public final class _ModelState: @unchecked Sendable {
  private static let lastSerial: Atomic<Int64> = Atomic(0)
  /// The slots that each thread has yet to free.
  private static let doomed: Locked<[pthread_t: [[Slot]]]> = Locked([:])

  /// `nil` until the model is first used.
  var modelClass: _ModelClass? = nil
  var slots: [Slot] = []
  /// What the edited properties of a stored model hold in the store.
  var originals: [(property: Property, slot: Slot)] = []
  var session: Session? = nil
  /// Made for the first reader, since most fetched models never have one.
  var observers: Observers? = nil
  /// The model that this one was merged into, because they shared a unique value.
  var successor: (any PersistentModel)? = nil
  /// Numbers the models that this process has created. 0 for one that was fetched.
  var serial: Int64 = 0
  /// Its `_id`, or 0 until it is saved. It keeps it when it is deleted.
  var row: Int64 = 0
  var storeIdentifier: String? = nil
  var storeFile: String? = nil
  var isStored: Bool = false
  var isDeleted: Bool = false
  /// Whether it was deleted only because some other model was.
  var isCascaded: Bool = false
  /// Whether it is among its session's unsaved changes.
  var isPending: Bool = false
  /// Whether it has links that the other sides have dropped, by a deletion or a rollback.
  var hasOneSidedLinks: Bool = false
  /// Whether anything has asked for its identifier.
  var isIdentified: Bool = false

  public init() {}

  deinit {
    if modelClass?.relationships.isEmpty == false { Self.release(&slots) }
  }

  /// Whether a save has a row to add, change or delete for it, if it is pending.
  var needsWriting: Bool { isStored || !isDeleted }

  /// Frees related models in a loop, since a long chain of them would otherwise overflow the stack.
  private static func release(_ slots: inout [Slot]) {
    let thread: pthread_t = pthread_self()
    let isNested: Bool = doomed.withValue { doomed in
      defer { doomed[thread, default: []].append(exchange(&slots, with: [])) }
      return doomed[thread] != nil
    }
    guard !isNested else { return }
    while let next: [Slot] = doomed.withValue({ $0[thread]?.popLast() }) { withExtendedLifetime(next) {} }
    doomed.withValue { $0[thread] = nil }
  }

  static func nextSerial() -> Int64 { lastSerial.add(1, ordering: .relaxed).newValue }

  func originalIndex(of property: Property) -> Int? { originals.firstIndex { $0.property === property } }
}

/// What a model holds for one property.
enum Slot {
  /// Nothing has been assigned, or for a relationship to many, nothing has been asked.
  case unset
  case value(Any)
  /// A large value that has not been read from the store.
  case deferred
  /// A related model that has not been read from the store.
  case row(Int64)
  case one(Instance)
  /// A required relationship that has been emptied. Its getter must give something, so it gives the last model.
  case severed(Instance)
  case many(LinkList)
}

/// A model of any class, with its state at hand.
struct Instance: Hashable {
  let model: any PersistentModel
  let state: _ModelState

  /// Follows a merged model to the one that stands for it.
  init(_ model: any PersistentModel) {
    self.init(unmerged: model)
    while let successor: any PersistentModel = state.successor { self = Instance(unmerged: successor) }
  }

  init(unmerged model: any PersistentModel) {
    self.init(model, state: model._modelState)
    if state.modelClass == nil { takeInitialValues() }
  }

  init(_ model: any PersistentModel, state: _ModelState) {
    self.model = model
    self.state = state
  }

  var modelClass: _ModelClass { state.modelClass ?? type(of: model)._modelClass }
  var address: ObjectIdentifier { ObjectIdentifier(model) }

  /// The order in which models come when nothing else decides: as they were saved, and then as they were created.
  var rank: (Int, Int64) { state.row == 0 ? (1, state.serial) : (0, state.row) }

  static func == (first: Instance, second: Instance) -> Bool { first.state === second.state }

  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(state)) }

  private func takeInitialValues() {
    let modelClass: _ModelClass = type(of: model)._modelClass
    state.modelClass = modelClass
    state.serial = _ModelState.nextSerial()
    state.slots = Array(repeating: .unset, count: modelClass.properties.count)
    var initial: _InitialValues = _InitialValues()
    model._takeInitialValues(into: &initial)
    // Linking may insert the model, and so comes last.
    for (property, value) in initial.values where property.relationship == nil {
      state.slots[property.slot] = .value(value)
    }
    for (property, value) in initial.values where property.relationship != nil {
      write(value, to: property)
    }
  }
}
