import TrellisCore

/// What a control does when it is used. A view that holds one does not run again for a new closure, and every copy that
/// its body has passed on calls the latest.
struct Action {
  private struct Closure {
    let run: @MainActor () -> Void
  }

  private let closure: Latest<Closure>

  init(_ run: @escaping @MainActor () -> Void) {
    closure = Latest(Closure(run: run))
  }

  /// A closure that calls the latest, and so may be kept.
  @MainActor var perform: @MainActor () -> Void { { closure.current.run() } }
}

/// The same, for hearing that a control's editing begins or ends.
struct EditingAction {
  private struct Closure {
    let run: (Bool) -> Void
  }

  private let closure: Latest<Closure>

  init(_ run: @escaping (Bool) -> Void) {
    closure = Latest(Closure(run: run))
  }

  func callAsFunction(_ isEditing: Bool) { closure.current.run(isEditing) }
}
