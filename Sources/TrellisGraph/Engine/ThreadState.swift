import Glibc

typealias ThreadState = Ref<ThreadRecord>

/// What the engine knows about one thread.
///
/// Sound because the record lasts as long as its thread, the engine pointer is set only while that engine is at work
/// further up the thread's stack, and stack addresses are compared but never dereferenced.
struct ThreadRecord {
  /// The engine that is at work on this thread.
  var engine: Engine? = nil
  /// Zero until first wanted, since finding the main thread's means reading a file.
  fileprivate var stackEnd: UInt = 0
}

extension ThreadState {
  static let key: pthread_key_t = makeKey()

  /// Room for the deepest rule to run in, and for reporting that there is no more.
  private static var stackReserve: UInt { 96 * 1024 }

  static var current: ThreadState { current(key: key) }

  /// Takes a copy of `key`, since every use of a global costs a call to see that it is initialised.
  @inline(__always)
  static func current(key: pthread_key_t) -> ThreadState {
    pthread_getspecific(key).map { ThreadState($0.assumingMemoryBound(to: ThreadRecord.self)) } ?? makeCurrent()
  }

  /// Must be asked on the record's own thread.
  @inline(__always)
  var isStackNearlyFull: Bool { hasLessStack(thanReserves: 1) }

  @inline(__always)
  fileprivate func hasLessStack(thanReserves count: UInt) -> Bool {
    if _slowPath(record.stackEnd == 0) { record.stackEnd = Self.stackBounds().end }
    var marker: UInt8 = 0
    // Wraps to a huge distance if this code runs on a stack other than the thread's own.
    return withUnsafeMutablePointer(to: &marker) { UInt(bitPattern: $0) } &- record.stackEnd < count
      &* Self.stackReserve
  }

  static var stackSize: Int { stackBounds().size }

  private static func makeKey() -> pthread_key_t {
    var key: pthread_key_t = 0
    pthread_key_create(&key) { $0?.deallocate() }
    return key
  }

  @inline(never)
  private static func makeCurrent() -> ThreadState {
    let state: ThreadState = .allocate(ThreadRecord())
    pthread_setspecific(key, state.pointer)
    return state
  }

  @inline(never)
  private static func stackBounds() -> (end: UInt, size: Int) {
    ThreadStack.bounds() ?? (1, 0)
  }
}

extension Engine {
  @inline(__always)
  var callingThread: ThreadState { .current(key: record.threadKey) }
}

/// Whether the calling thread is about to run out of stack, for recursion outside the graph.
///
/// It says so well before the graph would, since the caller can give a better message.
package var isStackNearlyFull: Bool { ThreadState.current.hasLessStack(thanReserves: 2) }
