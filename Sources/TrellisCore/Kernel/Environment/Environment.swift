import Observation
import TrellisGraph

/// A value from a view's environment. The view's body runs again when it changes.
@propertyWrapper
public struct Environment<Value>: DynamicProperty {
  private let source: EnvironmentSource<Value>
  private var installed: Value? = .none
  private var view: ViewInstance? = nil

  /// Creates a property that reads the value at `keyPath`.
  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {
    source = KeyPathSource(keyPath)
  }

  /// Creates a property that reads the observable object of a type. Reading it stops the program if there is none.
  public init(_ objectType: Value.Type) where Value: AnyObject & Observable {
    source = ObjectSource<Value, Value>()
  }

  /// Creates a property that reads the observable object of a type, if there is one.
  public init<Object: AnyObject & Observable>(_ objectType: Object.Type) where Value == Object? {
    source = ObjectSource<Object, Object?>()
  }

  /// The value, or its default in a view that is not in a hierarchy.
  public var wrappedValue: Value {
    if case .some(let value) = installed { return value }
    if case .some(let value) = source.defaultValue { return value }
    return stopForMissingObject(Value.self, in: view, modifier: "environment")
  }
}

extension Environment: @unchecked Sendable where Value: Sendable {}

extension Environment: SelfComparing {
  package func isSame(as other: Environment<Value>) -> Bool { source.keyPath == other.source.keyPath }
}

extension Environment: InstalledProperty {
  package static var wrapper: PropertyWrapperKind { .environment }
  package var contents: PropertyContents { .value(installed.map { $0 as Any }) }

  package mutating func install(storage: inout AnyObject?, name: String, at site: PropertySite) {
    installed = source.read(from: site.environment)
    view = site.instance
  }

  package func dependency(storage: AnyObject?, at site: PropertySite) -> AnyAttribute? {
    site.environment.existingAttribute(source.keyPath)
  }
}

/// Where an `Environment` gets its value. `nil` means that a required object is missing.
private class EnvironmentSource<Value> {
  var keyPath: AnyKeyPath { preconditionFailure("Abstract.") }
  var defaultValue: Value? { preconditionFailure("Abstract.") }

  @MainActor func read(from scope: EnvironmentScope) -> Value? { preconditionFailure("Abstract.") }
}

private final class KeyPathSource<Value>: EnvironmentSource<Value> {
  private let path: KeyPath<EnvironmentValues, Value>

  init(_ path: KeyPath<EnvironmentValues, Value>) {
    self.path = path
  }

  override var keyPath: AnyKeyPath { path }
  override var defaultValue: Value? { .some(EnvironmentValues()[keyPath: path]) }

  override func read(from scope: EnvironmentScope) -> Value? { .some(scope.attribute(path).value) }
}

/// `Value` is `Object` or an optional one.
private final class ObjectSource<Object: AnyObject, Value>: EnvironmentSource<Value> {
  override var keyPath: AnyKeyPath { EnvironmentValues.keyPath(for: Object.self) }
  override var defaultValue: Value? { Object?.none as? Value }

  override func read(from scope: EnvironmentScope) -> Value? {
    scope.attribute(EnvironmentValues.keyPath(for: Object.self)).value.object as? Value
  }
}
