import Foundation
import TrellisGraph

/// The copies, one for each window, of a `State` that belongs to the app or to a scene. A write goes to them all.
///
/// A copy stays here for as long as anything refers to it, so a task can outlive the window that started it.
final class StateTwins<Value> {
  private struct Member {
    weak var location: StateLocation<Value>?
  }

  private let members: Locked<[Member]> = Locked([])
  /// Held for a whole write, so that two threads cannot leave the copies different.
  private let writing: NSRecursiveLock = NSRecursiveLock()

  init(_ first: StateLocation<Value>) {
    members.withValue { $0 = [Member(location: first)] }
  }

  /// Adds the copy that `make` returns, with no write going by in the meantime.
  func add(_ make: () -> StateLocation<Value>) -> StateLocation<Value> {
    writing.withLock {
      let location: StateLocation<Value> = make()
      members.withValue { $0 = $0.filter { $0.location != nil } + [Member(location: location)] }
      return location
    }
  }

  func write(_ change: (StateLocation<Value>) -> Void) {
    writing.withLock { members.withValue { $0 }.compactMap(\.location).forEach(change) }
  }
}
