import Synchronization

/// The write to a published property that an `objectWillChange` is announcing, for a tracer to name.
package final class PublishedChange: @unchecked Sendable {
  /// Set only while the announcement is being made, and only if some tracer has asked.
  @TaskLocal package static var current: PublishedChange? = nil
  private static let wanted: Atomic<Bool> = Atomic(false)

  /// As in `Store.count`.
  package let property: String
  package let old: Any
  package let new: Any
  /// What the last tracer to see the change made of it. Only the writing thread touches it.
  package var note: (tracer: ObjectIdentifier, value: AnyObject)? = nil

  package static var isWanted: Bool {
    get { wanted.load(ordering: .relaxed) }
    set { wanted.store(newValue, ordering: .relaxed) }
  }

  init(property: String, old: Any, new: Any) {
    self.property = property
    self.old = old
    self.new = new
  }
}

/// `Published`, as an inspector sees it.
package protocol InspectablePublished {
  var inspectedValue: Any { get }
}
