import TrellisGraph

/// A stored property that is connected to the view hierarchy before each `body`.
///
/// Dynamic properties stored inside a conforming struct are connected too, to any depth.
public protocol DynamicProperty {
  /// Called before each `body`, after the properties inside this one are connected.
  mutating func update()
}

extension DynamicProperty {
  public mutating func update() {}
}

/// A dynamic property that Trellis connects itself.
package protocol InstalledProperty: DynamicProperty, InspectedProperty {
  /// Connects a fresh copy of the property. It runs in the body's rule, so the body depends on what it reads.
  ///
  /// - Parameters:
  ///   - storage: Kept for this property for the life of the view. It starts as `nil`.
  ///   - name: The property's name, for messages.
  @MainActor mutating func install(storage: inout AnyObject?, name: String, at site: PropertySite)
  /// The attribute through which the property makes the body run.
  @MainActor func dependency(storage: AnyObject?, at site: PropertySite) -> AnyAttribute?
  /// What to keep while the view's row is scrolled out of a lazy container. It is the storage when the row returns.
  @MainActor static func keepsake(from storage: AnyObject?) -> AnyObject?
}

extension InstalledProperty {
  @MainActor package static func keepsake(from storage: AnyObject?) -> AnyObject? { nil }

  @MainActor
  package func dependency(storage: AnyObject?, at site: PropertySite) -> AnyAttribute? {
    (storage as? any PropertyStorage)?.dependency
  }
}

/// What a dynamic property keeps for the life of its view.
protocol PropertyStorage: AnyObject {
  /// The attribute that a body comes to depend on.
  @MainActor var dependency: AnyAttribute? { get }
}

/// The view that a dynamic property belongs to.
package struct PropertySite {
  /// The attribute that holds the view's value.
  package let owner: AnyAttribute
  package let subgraph: Subgraph
  package let environment: EnvironmentScope
  package let instance: ViewInstance
}
