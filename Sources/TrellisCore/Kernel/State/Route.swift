/// The way from some storage to a binding's value. Two bindings with different routes are to different things.
package struct Route: Equatable {
  private struct Step: Equatable {
    let key: any Equatable

    static func == (first: Step, second: Step) -> Bool { first.key.equals(second.key) }
  }

  /// Unlike an `ObjectIdentifier`, it is never equal to a later object at the same address.
  private struct Reference: Equatable {
    weak var object: AnyObject?

    static func == (first: Reference, second: Reference) -> Bool {
      first.object != nil && first.object === second.object
    }
  }

  private var steps: [Step] = []
  /// Whether an equal route always leads to the same thing. An index, for one, may come to stand for another element.
  package var isCertain: Bool = false

  mutating func add(_ key: some Equatable) {
    steps.append(Step(key: key))
  }

  mutating func add(object: AnyObject) {
    add(Reference(object: object))
  }

  /// Adds which object a value is, or its id, if it has either.
  mutating func identify<Value>(_ value: Value) {
    if Value.self is AnyClass {
      add(object: value as AnyObject)
      isCertain = true
    } else if let id: AnyHashable = (value as? any Identifiable)?.lastingID {
      add(id)
      isCertain = true
    }
  }
}

extension Equatable {
  fileprivate func equals(_ other: any Equatable) -> Bool { self == other as? Self }
}

extension Identifiable {
  /// `nil` for an id that is made afresh each time, as by `var id: UUID { UUID() }`.
  fileprivate var lastingID: AnyHashable? {
    let first: ID = id
    return first == id ? AnyHashable(first) : nil
  }
}

extension Binding {
  package var route: Route { location.route }

  /// Whether two bindings are known to lead to the same storage.
  package func hasSameLocation(as other: Binding) -> Bool { location.isSame(as: other.location) }
}
