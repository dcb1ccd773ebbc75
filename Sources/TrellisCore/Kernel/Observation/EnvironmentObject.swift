import Observation
import TrellisCombine
import TrellisGraph

/// An observable object that an ancestor supplies with `environmentObject(_:)`.
@MainActor @preconcurrency @propertyWrapper
public struct EnvironmentObject<ObjectType: ObservableObject>: DynamicProperty {
  /// Gives bindings to the properties of an object.
  public typealias Wrapper = ObservedObject<ObjectType>.Wrapper

  private var object: ObjectType? = nil
  private var view: ViewInstance? = nil

  /// Creates the property.
  nonisolated public init() {}

  /// The object. Reading it stops the program if no ancestor supplies one.
  public var wrappedValue: ObjectType {
    object ?? stopForMissingObject(ObjectType.self, in: view, modifier: "environmentObject")
  }

  /// Bindings to the object's properties.
  public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }
}

extension EnvironmentObject: InstalledProperty {
  nonisolated package static var wrapper: PropertyWrapperKind { .environmentObject }
  package var contents: PropertyContents { .value(object) }

  package mutating func install(storage: inout AnyObject?, name: String, at site: PropertySite) {
    view = site.instance
    object = site.environment.attribute(EnvironmentValues.keyPath(for: ObjectType.self)).value.object
    if let object { ObjectSubscription.kept(in: &storage, name: name, at: site).observe(object) } else { storage = nil }
  }
}

extension View {
  /// Supplies `object` to the `EnvironmentObject` properties of the views inside this one.
  nonisolated public func environmentObject<Object: ObservableObject>(_ object: Object) -> some View {
    environment(EnvironmentValues.keyPath(for: Object.self), ObjectSlot(object: object))
  }

  /// Supplies `object` to the `Environment` properties that ask for its type.
  nonisolated public func environment<Object: AnyObject & Observable>(_ object: Object?) -> some View {
    environment(EnvironmentValues.keyPath(for: Object.self), ObjectSlot(object: object))
  }
}

/// An object in the environment, compared by identity whatever its `==` says.
struct ObjectSlot<Object: AnyObject>: SelfComparing {
  var object: Object?

  func isSame(as other: ObjectSlot) -> Bool { object === other.object }
}

extension EnvironmentValues {
  /// Lets a key path name a type.
  private struct ObjectKey<Object>: Hashable {}

  private subscript<Object: AnyObject>(key: ObjectKey<Object>) -> ObjectSlot<Object> {
    get { values[ObjectKey<Object>.self, default: ObjectSlot(object: nil)] }
    set { values[ObjectKey<Object>.self, default: ObjectSlot(object: nil)] = newValue }
  }

  static func keyPath<Object: AnyObject>(for type: Object.Type) -> WritableKeyPath<
    EnvironmentValues, ObjectSlot<Object>
  > {
    \.[ObjectKey<Object>()]
  }

  package mutating func supply<Object: AnyObject>(_ object: Object) { self[ObjectKey<Object>()].object = object }

  /// The observable object of a type, if there is one.
  public subscript<Object: AnyObject & Observable>(objectType: Object.Type) -> Object? {
    get { self[ObjectKey<Object>()].object }
    set { self[ObjectKey<Object>()].object = newValue }
  }
}

func stopForMissingObject<Object>(_ type: Any.Type, in view: ViewInstance?, modifier: String) -> Object {
  let diagnostic: Diagnostic = Diagnostic(
    summary: "There is no \(type) in the environment" + (view == nil ? ", since the view is not in a hierarchy." : "."),
    views: view?.path ?? [],
    hint: "Pass one to .\(modifier)(_:) on an ancestor, and read it in `body` or in an action, not in `init`.")
  fatalError(diagnostic.description)
}
