import Glibc

/// Lets a loop change a wrapped property in place, where each turn would otherwise copy the whole value.
///
/// `items.append(x)` on a `State` or a `Published` gets the value, changes the copy and sets it, so a loop of those is
/// quadratic. Changing the stored value itself is not safe in general: code may read the property in the middle of its
/// own change, as in `items.removeAll { $0 == items.first }`, and must then see the value from before.
///
/// So every change starts out as a copy. Only when the same line of code has come round some hundreds of times in one
/// `Stretch`, with no use of the property during any of its changes, is it lent the stored value. Its owner keeps this
/// under the lock of that value, and tells it only of changes on the main actor.
package struct MutationLoop<Value> {
  /// Most changes are in no loop, and need not pay for a look at the stack.
  private static var unwatched: Int { 16 }
  private static var trials: Int { 240 }

  private var length: Int = 0
  /// How many changes from each place in the code have left the property alone. Negative once one has not.
  private var cleanTrials: [Int: Int] = [:]
  /// The place whose change is under way, if it is being tried.
  private var site: Int? = nil
  private var depth: Int = 0
  private var isLent: Bool = false
  /// Set it while telling others that a change is coming. They may use the property, since it is still whole.
  package var isAnnouncing: Bool = false
  /// The value from before the first loan. It stands in for the stored one during each.
  package private(set) var checkpoint: Value? = .none

  package init() {}

  /// Starts a change, and returns whether it may be made in place. Call `end` after it either way.
  ///
  /// - Parameter forget: Must call `forget()`. It is called when the stretch ends.
  package mutating func begin(forget: @autoclosure () -> () -> Void) -> Bool {
    noteUse()
    depth += 1
    guard depth == 1, !_isPOD(Value.self) else { return false }
    length += 1
    if length == Self.unwatched { Stretch.onEnd(forget()) }
    guard length > Self.unwatched else { return false }
    let site: Int = ThreadStack.returnAddresses(limit: 12).hashValue
    self.site = site
    return cleanTrials[site, default: 0] >= Self.trials
  }

  /// Takes the value out of its storage, so that nothing else shares it.
  package mutating func borrow(from stored: inout Value) -> Value {
    let standIn: Value = checkpoint ?? stored
    checkpoint = .some(standIn)
    isLent = true
    defer { stored = standIn }
    return stored
  }

  /// Call at each read or write of the property.
  package mutating func noteUse() {
    guard !isAnnouncing, let site: Int = site.take() else { return }
    cleanTrials[site] = -1
    guard isLent else { return }
    let warning: [UInt8] = Array(
      """
      Trellis: a property of type \(Value.self) was used in the middle of its own change, in a loop, and gave an \
      earlier value. Change a local copy in the loop, and assign it afterwards.

      """.utf8)
    _ = write(STDERR_FILENO, warning, warning.count)
  }

  /// Ends a change, before its result is stored.
  package mutating func end() {
    depth -= 1
    guard depth == 0 else { return }
    if let site: Int = site.take(), cleanTrials[site] != -1 { cleanTrials[site, default: 0] += 1 }
    isLent = false
  }

  /// Has the next change start a new loop.
  package mutating func forget() {
    length = 0
    cleanTrials = [:]
  }

  /// Call at each write that is not made in place. Release the result once the lock is no longer held.
  package mutating func takeCheckpoint() -> Value? { checkpoint.take() }
}
