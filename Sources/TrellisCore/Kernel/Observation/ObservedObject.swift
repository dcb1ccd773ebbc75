import TrellisCombine
import TrellisGraph

/// An observable object that a view is given. The view's body runs whenever the object says that it will change.
@MainActor @preconcurrency @propertyWrapper
public struct ObservedObject<ObjectType: ObservableObject>: DynamicProperty {
  /// Gives bindings to the properties of an object.
  @MainActor @preconcurrency @dynamicMemberLookup
  public struct Wrapper {
    let object: ObjectType

    /// A binding to a property of the object.
    public subscript<Subject>(dynamicMember keyPath: ReferenceWritableKeyPath<ObjectType, Subject>) -> Binding<Subject>
    {
      Binding(location: ObjectLocation(object, keyPath: keyPath))
    }
  }

  /// The object.
  public var wrappedValue: ObjectType
  /// Makes the wrapper larger than one reference, so that a closure which captures its view is new each time.
  ///
  /// Swift uses a lone captured reference as the closure's context, so that closure would compare as the same, and a
  /// view that holds it would not run again when the object changes. A larger capture is allocated, and cannot have
  /// the address of the old one, which is still alive. `CapturedObjectTests` checks this in release builds too.
  private let ballast: Int = 0

  /// Observes an object.
  public init(wrappedValue: ObjectType) {
    self.wrappedValue = wrappedValue
  }

  /// Observes an object.
  public init(initialValue: ObjectType) {
    wrappedValue = initialValue
  }

  /// Bindings to the object's properties.
  public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }
}

extension ObservedObject: InstalledProperty {
  nonisolated package static var wrapper: PropertyWrapperKind { .observedObject }
  package var contents: PropertyContents { .value(wrappedValue) }

  package mutating func install(storage: inout AnyObject?, name: String, at site: PropertySite) {
    ObjectSubscription.kept(in: &storage, name: name, at: site).observe(wrappedValue)
  }
}

extension ObservedObject: @MainActor SelfComparing {
  // Another object needs another subscription, whatever its `==` says.
  package func isSame(as other: ObservedObject) -> Bool { wrappedValue === other.wrappedValue }
}
