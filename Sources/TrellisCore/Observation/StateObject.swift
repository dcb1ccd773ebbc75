import TrellisCombine
import TrellisGraph

/// An observable object that a view owns. It is made once for each identity of the view.
@MainActor @preconcurrency @propertyWrapper
public struct StateObject<ObjectType: ObservableObject>: DynamicProperty {
  nonisolated(unsafe) private let make: () -> ObjectType
  private var installed: ObjectType? = nil
  private var isPlaced: Bool = false

  /// Creates the property. `thunk` runs when the view first needs its body.
  nonisolated public init(wrappedValue thunk: @autoclosure @escaping () -> ObjectType) {
    make = thunk
  }

  /// The object.
  public var wrappedValue: ObjectType {
    if let installed { return installed }
    StrayDiagnostics.report(
      Diagnostic(
        summary:
          "A StateObject of \(ObjectType.self) was read outside a view hierarchy, which makes a new object each time.",
        hint: "Use it in `body` or in an action, not in `init`."))
    return make()
  }

  /// Bindings to the object's properties.
  public var projectedValue: ObservedObject<ObjectType>.Wrapper { ObservedObject.Wrapper(object: wrappedValue) }
}

extension StateObject: InstalledProperty {
  nonisolated package static var wrapper: PropertyWrapperKind { .stateObject }
  package var contents: PropertyContents { .value(installed) }

  package mutating func install(storage: inout AnyObject?, name: String, at site: PropertySite) {
    let keepsake: ObjectType? = storage as? ObjectType
    let subscription: ObjectSubscription<ObjectType> = .kept(in: &storage, name: name, at: site)
    let object: ObjectType = subscription.object ?? keepsake ?? installed ?? Graph.untracked(make)
    subscription.observe(object)
    installed = object
  }

  package static func keepsake(from storage: AnyObject?) -> AnyObject? {
    (storage as? ObjectSubscription<ObjectType>)?.object
  }
}

extension StateObject: InitialOnlyProperty, @MainActor SelfComparing {
  mutating func markAsPlaced() {
    isPlaced = true
  }

  // Thunks cannot be compared, but once the view has an identity a later one never runs.
  package func isSame(as other: StateObject) -> Bool { isPlaced && other.isPlaced && installed === other.installed }
}
