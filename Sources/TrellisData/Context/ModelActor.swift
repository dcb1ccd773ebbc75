import Dispatch

/// An actor with a context of its own. `@ModelActor` adds the conformance.
public protocol ModelActor: Actor {
  nonisolated var modelContainer: ModelContainer { get }
  nonisolated var modelExecutor: any ModelExecutor { get }
}

/// Runs the jobs of a model actor.
public protocol ModelExecutor: Executor {
  var modelContext: ModelContext { get }
}

/// Runs the jobs of a model actor, one at a time.
public protocol SerialModelExecutor: ModelExecutor, SerialExecutor {}

extension ModelActor {
  public nonisolated var unownedExecutor: UnownedSerialExecutor {
    guard let executor = modelExecutor as? any SerialModelExecutor else {
      fatalError("The executor of \(Self.self) must be a SerialModelExecutor.")
    }
    return executor.asUnownedSerialExecutor()
  }

  /// The actor's context.
  public var modelContext: ModelContext { modelExecutor.modelContext }

  /// The model that has an identifier, if there is one and it is of that class.
  public subscript<Model: PersistentModel>(id: PersistentIdentifier, as type: Model.Type) -> Model? {
    modelContext.existingModel(for: id) as? Model
  }
}

/// Runs the jobs of a model actor on a queue of its own, and so never on the main thread.
public final class DefaultSerialModelExecutor: SerialModelExecutor, @unchecked Sendable {
  public let modelContext: ModelContext
  private let queue: DispatchQueue = DispatchQueue(label: "ModelActor")

  public init(modelContext: ModelContext) {
    self.modelContext = modelContext
    let session: Session = modelContext.session
    session.locked { session.autosave.queue = queue }
  }

  public func enqueue(_ job: consuming ExecutorJob) {
    let job: UnownedJob = UnownedJob(job)
    queue.async { job.runSynchronously(on: self.asUnownedSerialExecutor()) }
  }

  public func asUnownedSerialExecutor() -> UnownedSerialExecutor { UnownedSerialExecutor(ordinary: self) }

  public func checkIsolated() { dispatchPrecondition(condition: .onQueue(queue)) }
}
