import TrellisGraph

/// Hears what the graph's own trace events cannot say: which property a write is to, what caused it, and what a body held.
///
/// A host that has none pays one test for `nil` at each of these places.
package protocol ViewTracer: AnyObject, Sendable {
  // MARK: From any thread

  /// The result travels with the write, and comes back in `apply`.
  func note(_ write: TracedWrite) -> TraceNote
  /// A write that reaches no storage.
  func noteLost(_ write: LostWrite)
  func observableWillChange(_ property: AnyKeyPath, readBy view: ViewInstance)
  func observableDidChange(_ property: AnyKeyPath, readBy view: ViewInstance) -> TraceNote

  // MARK: From the update loop

  @MainActor func attach(to views: ViewGraph)
  @MainActor func makeRecord(for type: Any.Type, in parent: ViewInstance, id: AnyHashable?) -> TraceNote
  @MainActor func traceUpdate(_ update: () -> Void)
  @MainActor func apply(_ notes: [TraceNote], _ write: () -> Void)
  /// Runs an action of the user's, whose writes then have that cause.
  @MainActor func perform(_ cause: TracedCause, _ action: () -> Void)
  /// A secure field has new text, which must not be kept. Unless it was typed there, the app has had it for some time.
  @MainActor func noteSecret(_ text: String, isTyped: Bool)

  // MARK: From rules

  /// Runs a body. `view` has its dynamic properties installed.
  @MainActor func run(_ body: any InspectedBody, of view: Any, _ run: () -> Void)
  /// Runs the freeing of the views that a change of identity ends.
  @MainActor func changeIdentity(_ change: IdentityChange, at attribute: AnyAttribute, _ free: () -> Void)
  @MainActor func notePreference(_ key: Any.Type, at attribute: AnyAttribute, old: Any, new: Any)
  /// A body has read a binding that is made of closures. `reread` gives the value again later.
  @MainActor func noteRead(of binding: BindingHolder, value: Any, reread: @escaping () -> Any)
}

/// Something of a tracer's own, which views keep for it.
package typealias TraceNote = AnyObject & Sendable

package struct TracedWrite {
  package enum Change {
    case state(old: Any, new: Any, isEqual: Bool)
    /// An `ObservableObject` sent `objectWillChange`.
    case announcement(of: Any.Type)
    /// A property's own account of what has happened.
    case signal(String)
  }

  /// The view's property that the write goes to, or through.
  package let property: String
  package let view: ViewInstance
  package let change: Change
}

package struct LostWrite: StrayDiagnostics.Loss {
  package enum Reason {
    case unattachedState(Declaration)
    case constantBinding(BindingHolder)
  }

  package let reason: Reason
  package let value: Any
  package let stack: CallStack
}

/// The property of a view that holds a binding.
package struct BindingHolder: Sendable {
  package let property: String
  package let view: ViewInstance
}

package enum TracedCause {
  case event(InputEvent)
  /// A modifier's action. `attribute` is the one that saw the change.
  case effect(modifier: StaticString, view: ViewInstance, attribute: AnyAttribute?)

  /// The view whose `task` modifier started the running task.
  @TaskLocal package static var taskOwner: TraceNote? = nil
}

package enum IdentityChange {
  case id(old: Any, new: Any)
  case branch(toFirst: Bool)
  case optional(isShown: Bool)
  case erasedType(new: Any.Type)
  case removedRows(ids: [Any])
}

extension ViewServices {
  /// Runs an action of the user's, and lets a tracer know why.
  func perform(_ cause: @autoclosure () -> TracedCause, _ action: () -> Void) {
    if let tracer { tracer.perform(cause(), action) } else { action() }
  }

  func changeIdentity(_ change: @autoclosure () -> IdentityChange, at attribute: AnyAttribute, _ free: () -> Void) {
    if let tracer { tracer.changeIdentity(change(), at: attribute, free) } else { free() }
  }
}
