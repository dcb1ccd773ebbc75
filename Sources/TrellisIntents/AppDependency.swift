import Synchronization

/// Holds what an app's intents need, by type or by a key.
public final class AppDependencyManager: Sendable {
  public static let shared: AppDependencyManager = AppDependencyManager()

  private let makers: Mutex<[String: @Sendable () -> any Sendable]> = Mutex([:])

  public init() {}

  public func add<Dependency: Sendable>(
    key: AnyHashable? = nil, dependency: @autoclosure @escaping @Sendable () -> Dependency
  ) {
    let name: String = Self.name(of: Dependency.self, key: key)
    makers.withLock { $0[name] = dependency }
  }

  fileprivate static func name<Value>(of type: Value.Type, key: AnyHashable?) -> String {
    "\(ObjectIdentifier(type)) \(key?.description ?? "")"
  }

  fileprivate func value(named name: String) -> (any Sendable)? {
    guard let value: any Sendable = makers.withLock({ $0[name] })?() else { return nil }
    makers.withLock { $0[name] = { value } }
    return value
  }
}

/// Something that the app has given to `AppDependencyManager`.
@propertyWrapper
public final class AppDependency<Value: Sendable>: Sendable {
  private let name: String
  private let manager: AppDependencyManager

  public var wrappedValue: Value {
    guard let value = manager.value(named: name) as? Value else {
      preconditionFailure("No dependency of type \(Value.self) has been added to AppDependencyManager.")
    }
    return value
  }

  public convenience init() { self.init(key: nil) }

  public init(key: AnyHashable? = nil, manager: AppDependencyManager = .shared) {
    name = AppDependencyManager.name(of: Value.self, key: key)
    self.manager = manager
  }
}
