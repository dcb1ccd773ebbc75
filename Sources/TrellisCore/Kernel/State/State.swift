import TrellisGraph

/// A value that a view owns. It lasts as long as the view's identity, and a body that reads it runs when it changes.
@propertyWrapper
public struct State<Value>: DynamicProperty {
  private let initialValue: Value
  /// `nil` until the view's body is about to run.
  private var location: StateLocation<Value>? = nil
  let declaration: Declaration
  private var isPlaced: Bool = false

  /// Creates state with the value that it has when its view first appears. The other arguments are for diagnostics.
  public init(
    wrappedValue value: Value, file: StaticString = #fileID, line: UInt32 = #line, in scope: StaticString = #function
  ) {
    initialValue = value
    declaration = Declaration(file: file, line: line, scope: scope)
  }

  /// Creates state with the value that it has when its view first appears. The other arguments are for diagnostics.
  public init(
    initialValue value: Value, file: StaticString = #fileID, line: UInt32 = #line, in scope: StaticString = #function
  ) {
    self.init(wrappedValue: value, file: file, line: line, in: scope)
  }

  /// The current value. It can be read and written from any thread.
  public var wrappedValue: Value {
    get { if let location { location.value } else { initialValue } }
    nonmutating set {
      guard let location else { return declaration.reportLostWrite(of: newValue) }
      location.set(newValue, transaction: .current)
    }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> {
    location.map(Binding.init(location:)) ?? Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
  }
}

extension State where Value: ExpressibleByNilLiteral {
  /// Creates state that starts as `nil`. The arguments are for diagnostics.
  public init(file: StaticString = #fileID, line: UInt32 = #line, in scope: StaticString = #function) {
    self.init(wrappedValue: nil, file: file, line: line, in: scope)
  }
}

extension State: @unchecked Sendable where Value: Sendable {}

extension State: SelfComparing {
  package func isSame(as other: State<Value>) -> Bool {
    location === other.location
      && (isPlaced && other.isPlaced || ComparisonPlan.areSame(initialValue, other.initialValue))
  }
}

// An object that is made as the initial value is another each time. A user's view runs again for that, as in SwiftUI.
extension State: PlacedProperty {
  static func needsPlacing(inBuiltInView isBuiltIn: Bool) -> Bool { isBuiltIn && Value.self is AnyClass }

  mutating func place(storage: inout AnyObject?, at site: PlacementSite) {
    isPlaced = true
  }
}

extension State: InstalledProperty, DeclaredProperty {
  package mutating func install(storage: inout AnyObject?, name: String, at site: PropertySite) {
    // A copy of another view's state goes on referring to that.
    guard location == nil else { return }
    location =
      (storage as? StateLocation<Value>)?.shared(with: site) ?? StateLocation(initialValue, name: name, at: site)
    location?.attach(to: site.subgraph)
    storage = location
  }

  package static var wrapper: PropertyWrapperKind { .state }
  package var contents: PropertyContents {
    .state(initial: initialValue, current: location.map { $0.latestValue as Any }, declaration)
  }

  package static func keepsake(from storage: AnyObject?) -> AnyObject? { storage }
}
