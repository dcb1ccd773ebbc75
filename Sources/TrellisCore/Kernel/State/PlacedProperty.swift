import TrellisGraph

/// A property that keeps some of its changes from running its view's body.
///
/// The view is copied, each such property takes out of the copy what should not count, and the copy is what is compared
/// to decide whether the body runs. Other copies, such as one that a container has yet to show, are compared in full.
protocol PlacedProperty {
  static func needsPlacing(inBuiltInView isBuiltIn: Bool) -> Bool

  /// - Parameter storage: Kept for this property for the life of the view. It starts as `nil`.
  @MainActor mutating func place(storage: inout AnyObject?, at site: PlacementSite)
}

extension PlacedProperty {
  static func needsPlacing(inBuiltInView isBuiltIn: Bool) -> Bool { true }
}

/// Where a view is being placed.
struct PlacementSite {
  /// The attribute whose value is the copy, and whose rule is running.
  let attribute: AnyAttribute
  /// The attribute that the view is copied from.
  let source: AnyAttribute
  let view: ViewInstance
}
