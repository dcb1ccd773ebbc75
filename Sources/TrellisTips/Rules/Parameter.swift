import Foundation

/// Makes a static property one that rules can follow, and that is kept between runs.
@attached(accessor)
@attached(peer, names: prefixed(`$`))
public macro Parameter(_ options: Tips.ParameterOption...) =
  #externalMacro(module: "TrellisMacros", type: "TipParameterMacro")

extension Tips {
  /// How a parameter is kept.
  public enum ParameterOption: Sendable {
    /// It starts each run with its default.
    case transient
  }

  /// A value that rules can follow. `@Parameter` makes one.
  public struct Parameter<Value: Codable & Sendable>: Identifiable, Sendable {
    public let id: String
    private let defaultValue: Value
    private let isTransient: Bool

    public init(id: String, default defaultValue: Value, options: [ParameterOption]) {
      self.id = id
      self.defaultValue = defaultValue
      isTransient = options.contains(.transient)
    }

    public var wrappedValue: Value {
      get {
        guard let data: Data = TipStore.current.state[keyPath: place][id] else { return defaultValue }
        return (try? JSONDecoder().decode(Value.self, from: data)) ?? defaultValue
      }
      nonmutating set {
        let data: Data? = try? JSONEncoder().encode(newValue)
        TipStore.current.change { $0[keyPath: place][id] = data }
      }
    }

    private var place: WritableKeyPath<TipState, [String: Data]> {
      isTransient ? \.transientParameters : \.saved.parameters
    }
  }
}
