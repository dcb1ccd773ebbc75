import Observation

/// A class whose instances a context can store. `@Model` adds the conformance.
public protocol PersistentModel: AnyObject, Observable, Hashable, Identifiable, SendableMetatype {
  static var _modelClass: _ModelClass { get }
  var _modelState: _ModelState { get }
  init(_restoring: _Restoring)
  /// Hands over the values that were set before the object was whole, and so before it could be linked to others.
  func _takeInitialValues(into values: inout _InitialValues)
}

extension PersistentModel {
  /// The context that the model is in.
  public var modelContext: ModelContext? {
    let state: _ModelState = Instance(self).state
    return state.isStored || state.isPending ? state.session?.context : nil
  }

  /// Names the model in every context. It stays the same when the model is first saved.
  public var persistentModelID: PersistentIdentifier { Instance(self).identifier }

  public var id: PersistentIdentifier { persistentModelID }

  /// Whether the next save would write the model.
  public var hasChanges: Bool { Instance(self).state.isPending }

  /// Whether the model has been deleted from its context.
  public var isDeleted: Bool { Instance(self).state.isDeleted }

  // A model that is merged into another keeps its own identity here, or it would corrupt a set that it is in.

  /// Models are equal if they have one identifier, even in different contexts.
  public static func == (first: Self, second: Self) -> Bool {
    first === second || Instance(unmerged: first).identifier == Instance(unmerged: second).identifier
  }

  public func hash(into hasher: inout Hasher) { hasher.combine(Instance(unmerged: self).identifier) }
}

// What follows is for the code that `@Model` writes.

/// `@Model` knows a subclass by its having this conformance already.
public protocol _RootModel {}

/// Selects the initializer with which a stored model is made again.
public struct _Restoring {}

/// Stands where a property's storage was, so that an initializer has something to initialize.
public struct _Persisted: Sendable {
  public init() {}
}

/// Values that wait for their model to be whole.
public struct _InitialValues {
  private(set) var values: [(property: Property, value: Any)] = []

  public init() {}

  public mutating func set<Value>(_ number: Int, in modelClass: _ModelClass, to value: Value) {
    values.append((modelClass.declared(number), value))
  }

  public mutating func move(into other: inout _InitialValues) {
    guard !other.values.isEmpty else { return swap(&values, &other.values) }
    other.values += values
    values = []
  }
}
