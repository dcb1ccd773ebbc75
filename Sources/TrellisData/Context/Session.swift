import Foundation
import Observation
import TrellisCore

/// The working part of a context: the models that it knows, and the changes that it has not saved.
///
/// Models hold their session, so one that outlives its context can still be read. The lock guards the session and the
/// states of all its models, and every method but those that say otherwise expects it to be held.
final class Session: Observable, @unchecked Sendable {
  let catalog: Catalog
  weak var context: ModelContext? = nil
  var author: String? = nil
  var autosave: Autosave = Autosave()
  /// Is called under the lock, for each change that is yet to be saved.
  var didChange: (() -> Void)? = nil
  var undoManager: UndoManager? = nil
  /// Set while the session changes models of its own accord.
  private(set) var activity: Activity? = nil
  /// How to take back what the innermost `transaction`, or the save in progress, has done.
  var journal: [UndoStep]? = nil
  /// How many journals have been begun.
  var journalCount: Int = 0

  var registries: [Table: Registry] = [:]
  /// The last transaction of each store that has been taken in.
  var seen: [Store: Int64] = [:]

  /// The models that were inserted, edited or deleted, in the order in which they first were.
  private(set) var pending: [Instance] = []
  /// Whether any of them has a row.
  private(set) var hasStoredPending: Bool = false
  /// The properties that were edited in stored models.
  private(set) var editedProperties: Set<Property> = []
  /// The new models that the save in progress has merged into others.
  var merges: [Instance] = []
  /// Why a change could not be made, where there was no way to throw. The next save does, so it cannot seem to work.
  var refusal: (any Error)? = nil
  var pendingIndex: PendingIndex = PendingIndex()

  /// How many times the store has been asked for models. Tests count on it.
  var fetchCount: Int = 0
  var listeners: [WeakListener] = []
  /// Collects the properties that are read, while a query is evaluated in memory.
  var reads: Set<Property>? = nil

  private(set) var isClosed: Bool = false
  private let mutex: NSRecursiveLock = NSRecursiveLock()
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  init(_ catalog: Catalog) {
    self.catalog = catalog
  }

  func locked<Result>(_ body: () throws -> Result) rethrows -> Result {
    lock()
    defer { unlock() }
    return try body()
  }

  func lock() { mutex.lock() }

  func unlock() { mutex.unlock() }

  /// Takes the lock, and runs something for a caller that cannot be thrown to.
  func attempt(_ failure: @autoclosure () -> String, _ body: () throws -> Void) {
    do {
      try locked(body)
    } catch {
      report("\(failure()) \(error)", hint: "Check which container and which context the model belongs to.")
    }
  }

  /// The same, for a change that the app will expect the next save to write.
  func attemptChange(_ failure: @autoclosure () -> String, _ body: () throws -> Void) {
    attempt(failure()) {
      do {
        try body()
      } catch {
        refusal = SwiftDataError(.modelValidationFailure, "\(failure()) \(error)")
        throw error
      }
    }
  }

  func performing<Result>(_ activity: Activity, _ body: () throws -> Result) rethrows -> Result {
    let outer: Activity? = self.activity
    self.activity = activity
    defer { self.activity = outer }
    return try body()
  }

  // MARK: Unsaved changes

  var hasChanges: Bool {
    registrar.access(self, keyPath: \.hasChanges)
    return !pending.isEmpty
  }

  func noteEdit(of property: Property, in instance: Instance) {
    if !property.isEphemeral { noteAssignment(of: property, in: instance) }
    tell(.edited(instance, property))
  }

  func noteAssignment(of property: Property, in instance: Instance) {
    if instance.state.isStored { editedProperties.insert(property) }
    markPending(instance)
    pendingIndex.noteEdit(of: property, in: instance)
  }

  func markPending(_ instance: Instance) {
    guard !isClosed else {
      return report(
        "A model of \(instance.modelClass.name) was changed after its context had gone, so nothing can save it.",
        hint: "Keep the context, or its container, for as long as its models are edited.")
    }
    if !instance.state.isPending {
      instance.state.isPending = true
      if instance.state.isStored { hasStoredPending = true }
      if pending.isEmpty {
        registrar.withMutation(of: self, keyPath: \.hasChanges) { pending.append(instance) }
      } else {
        pending.append(instance)
      }
    }
    didChange?()
    scheduleAutosave()
  }

  /// Takes some models, or all, off the list of changes, and returns them.
  @discardableResult
  func removePending(where isSettled: (Instance) -> Bool = { _ in true }) -> [Instance] {
    let settled: [Instance] = pending.allSatisfy(isSettled) ? pending : pending.filter(isSettled)
    for instance in settled { instance.state.isPending = false }
    pendingIndex = PendingIndex()
    if settled.count < pending.count {
      pending.removeAll { !$0.state.isPending }
    } else if !settled.isEmpty {
      editedProperties = []
      hasStoredPending = false
      registrar.withMutation(of: self, keyPath: \.hasChanges) { pending = [] }
    }
    return settled
  }

  func rollback() {
    refusal = nil
    performing(.rollback) {
      for instance in removePending() {
        if instance.state.isStored { restore(instance) } else { release(instance) }
      }
    }
    forgetUndo()
  }

  /// Lets go of a model that is not in the store. It keeps its values, and can be inserted again.
  func release(_ instance: Instance) {
    instance.state.session = nil
    instance.state.isDeleted = instance.state.row != 0
    instance.state.isCascaded = false
    instance.state.hasOneSidedLinks = true
    tell(.deleted(instance))
  }

  private func restore(_ instance: Instance) {
    let state: _ModelState = instance.state
    let originals: [(property: Property, slot: Slot)] = state.originals
    state.originals = []
    state.hasOneSidedLinks = false
    for (property, slot) in originals {
      instance.announcing(property) { state.slots[property.slot] = slot }
      tell(.edited(instance, property))
    }
    guard state.isDeleted else { return }
    state.isDeleted = false
    state.isCascaded = false
    tell(.inserted(instance))
  }

  // MARK: The end

  /// Called, without the lock, when the context is freed. Related models hold each other, and must be made to let go.
  func close() {
    locked {
      isClosed = true
      for instance in removePending() where !instance.state.isStored { release(instance) }
      let known: [Instance] = registries.filter { $0.key.hasRelationships }.values.flatMap(\.all)
      for instance in known { instance.releaseRelatedModels() }
    }
    forgetUndo()
  }
}

/// Why a session is changing models, when it is not because the app has.
enum Activity {
  case rollback
  case save
  /// Taking in what another context has saved.
  case merge
}

extension Table {
  fileprivate var hasRelationships: Bool { !layout.relationships.isEmpty }
}

extension Instance {
  /// Lets go of the models that can be read from the store again.
  func releaseRelatedModels() {
    for property in modelClass.relationships where state.originalIndex(of: property) == nil {
      switch state.slots[property.slot] {
      case .one(let target) where target.state.isStored: state.slots[property.slot] = .row(target.state.row)
      case .many: state.slots[property.slot] = .unset
      default: break
      }
    }
  }
}
