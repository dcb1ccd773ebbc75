import Foundation
import TrellisCore

/// Fetches models, keeps track of what is done to them, and saves it.
public final class ModelContext: Equatable, CustomDebugStringConvertible {
  /// The keys of a `didSave` notification. Each has an array of identifiers.
  public enum NotificationKey: String, Sendable {
    case insertedIdentifiers, updatedIdentifiers, deletedIdentifiers
  }

  /// Posted by a context that is about to save changes.
  public static let willSave: Notification.Name = Notification.Name("SwiftData.ModelContext.willSave")
  /// Posted by a context that has saved changes.
  public static let didSave: Notification.Name = Notification.Name("SwiftData.ModelContext.didSave")

  let session: Session
  /// A container holds its main context, so that one must not hold the container.
  private weak var owner: ModelContainer?
  private let heldOwner: ModelContainer?

  /// Creates a context that saves only when it is told to.
  public convenience init(_ container: ModelContainer) {
    self.init(container, holdsContainer: true)
  }

  @MainActor
  convenience init(mainOf container: ModelContainer) {
    self.init(container, holdsContainer: false)
    autosaveEnabled = true
    Followers.add(session)
  }

  private init(_ container: ModelContainer, holdsContainer: Bool) {
    session = Session(container.catalog)
    owner = container
    heldOwner = holdsContainer ? container : nil
    session.context = self
  }

  deinit {
    session.close()
  }

  public var container: ModelContainer { owner ?? ModelContainer(session.catalog) }

  /// Whether changes are saved shortly after they are made, and before the app quits.
  public var autosaveEnabled: Bool {
    get { session.locked { session.autosave.isEnabled } }
    set { session.locked { session.setAutosave(newValue) } }
  }

  /// Recorded in the history with each save.
  public var author: String? {
    get { session.locked { session.author } }
    set { session.locked { session.author = newValue } }
  }

  /// Records how to take back each change that is made on the main actor.
  public var undoManager: UndoManager? {
    get { session.locked { session.undoManager } }
    set { session.locked { session.undoManager = newValue } }
  }

  // MARK: Changes

  /// Whether there is anything to save. A body that asks runs again when the answer changes.
  public var hasChanges: Bool { session.locked { session.hasChanges } }

  public var insertedModelsArray: [any PersistentModel] { pending { !$0.isStored && !$0.isDeleted } }
  public var changedModelsArray: [any PersistentModel] { pending { $0.isStored && !$0.isDeleted } }
  public var deletedModelsArray: [any PersistentModel] { pending { $0.isStored && $0.isDeleted } }

  /// Adds a model, and all the new ones that it leads to.
  public func insert<Model: PersistentModel>(_ model: Model) {
    session.attemptChange("\(Model.self) cannot be inserted.") {
      let instance: Instance = Instance(model)
      _ = try session.catalog.place(of: instance.modelClass)
      try session.insert(instance)
    }
  }

  /// Deletes a model, and applies the delete rules of its relationships.
  public func delete<Model: PersistentModel>(_ model: Model) {
    session.attemptChange("\(Model.self) cannot be deleted.") {
      let instance: Instance = Instance(model)
      guard let owner: Session = instance.state.session else { return }
      try session.delete(owner === session ? instance : session.counterpart(of: instance))
    }
  }

  /// Deletes all the models of a class that match a predicate, as `delete(_:)` would each.
  public func delete<Model: PersistentModel>(
    model: Model.Type, where predicate: Predicate<Model>? = nil, includeSubclasses: Bool = true
  ) throws {
    try session.locked {
      for instance in try Fetch(FetchDescriptor(predicate: predicate), in: session).instances()
      where includeSubclasses || instance.modelClass === Model._modelClass {
        try session.delete(instance)
      }
    }
  }

  /// Writes all the changes, or if it throws, none. They are then still in the context.
  public func save() throws {
    try session.save()
  }

  /// Takes back every unsaved change, and forgets what could be undone.
  public func rollback() {
    session.locked(session.rollback)
  }

  /// Runs `block` and saves. If `block` throws, what it has changed is taken back.
  public func transaction(block: () throws -> Void) throws {
    try session.transaction(block)
  }

  /// Takes in what other contexts have saved. Inverses and delete rules need no call: they apply at once.
  public func processPendingChanges() {
    session.attempt("Other contexts' saves cannot be read.", session.catchUp)
  }

  public var debugDescription: String { "ModelContext of " + session.catalog.schema.debugDescription }

  public static func == (first: ModelContext, second: ModelContext) -> Bool { first === second }

  private func pending(where test: (_ModelState) -> Bool) -> [any PersistentModel] {
    session.locked { session.pending.filter { test($0.state) }.map(\.model) }
  }
}
