import TrellisGraph

/// A property that keeps some of its changes from running its view's body.
///
/// The view is copied, each such property takes out of the copy what should not count, and the copy is what is compared
/// to decide whether the body runs. Other copies, such as one that a container has yet to show, are compared in full.
protocol PlacedProperty {
  /// - Parameters:
  ///   - storage: Kept for this property for the life of the view. It starts as `nil`.
  ///   - attribute: The one whose value is the copy, and whose rule is running.
  @MainActor mutating func place(storage: inout AnyObject?, in attribute: AnyAttribute, of view: ViewInstance)
}

/// Closures that a built-in view only calls in answer to the user. New ones are stored, and its body does not run.
///
/// A copy that the body passes on always leads to the latest. So pass on the copy, and read `current` only to call it.
package struct Latest<Value> {
  private final class Box {
    var value: Value

    init(_ value: Value) {
      self.value = value
    }
  }

  /// Exactly one of these is set.
  private var own: Value?
  private var box: Box? = nil

  /// Put a closure in a struct first, since a bare one is wrapped anew each time that it is passed to generic code.
  package init(_ value: Value) {
    own = .some(value)
  }

  package var current: Value { box?.value ?? own! }
}

extension Latest: PlacedProperty {
  mutating func place(storage: inout AnyObject?, in attribute: AnyAttribute, of view: ViewInstance) {
    guard let value: Value = own.take() else { return }
    box = storage as? Box ?? Box(value)
    box?.value = value
    storage = box
  }
}
