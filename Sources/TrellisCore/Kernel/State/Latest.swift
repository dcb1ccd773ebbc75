import TrellisGraph

/// Closures that a built-in view keeps for later. New ones are only stored, and its body does not run for them.
///
/// A copy that the body passes on always leads to the latest. A rule that reads `current` runs again for new ones, so
/// pass on the copy, and read that only to call it.
package struct Latest<Value> {
  private final class Box {
    var value: Value
    let attribute: AnyAttribute
    let source: AnyAttribute

    init(_ value: Value, at site: PlacementSite) {
      self.value = value
      attribute = site.attribute
      source = site.source
    }
  }

  /// Exactly one of these is set.
  private var own: Value?
  private var box: Box? = nil

  /// Put a closure in a struct first, since a bare one is wrapped anew each time that it is passed to generic code.
  package init(_ value: Value) {
    own = .some(value)
  }

  package var current: Value {
    guard let box else { return own! }
    if box.attribute.isInUpdatingGraph {
      box.attribute.track()
      box.source.track()
    }
    return box.value
  }
}

extension Latest: PlacedProperty {
  mutating func place(storage: inout AnyObject?, at site: PlacementSite) {
    guard let value: Value = own.take() else { return }
    box = storage as? Box ?? Box(value, at: site)
    box?.value = value
    storage = box
  }
}
