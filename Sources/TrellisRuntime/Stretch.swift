import Dispatch
import Synchronization

/// One unbroken run of the app's code on the main actor, such as an action or a timer's block.
package enum Stretch {
  /// Only the main actor adds and calls these.
  private struct Action: @unchecked Sendable {
    let run: () -> Void
  }

  private static let actions: Mutex<[Action]> = Mutex([])

  /// Calls `action` when a host next updates, or when the main queue is next served.
  package static func onEnd(_ action: @escaping () -> Void) {
    let action: Action = Action(run: action)
    let isFirst: Bool = actions.withLock { actions in
      actions.append(action)
      return actions.count == 1
    }
    if isFirst { DispatchQueue.main.async { end() } }
  }

  package static func end() {
    for action: Action in actions.withLock({ exchange(&$0, with: []) }) { action.run() }
  }
}
