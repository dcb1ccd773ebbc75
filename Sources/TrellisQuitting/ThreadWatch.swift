import TrellisTerminalGuard

/// Tells whether the process's other threads have anything to do.
///
/// Tasks, queues and operations all end up on threads, so asking the kernel covers them all and costs nothing until the
/// app quits.
struct ThreadWatch {
  private struct Sample: Hashable {
    let id: Int32
    let waitCount: Int
    let isWorking: Bool
    let isListening: Bool
  }

  private let atStart: Set<Sample> = Set(Self.samples())

  /// Returns whether there was a moment at which no other thread was working. `look` is called in that moment.
  ///
  /// One pass over the threads could miss work that is handed from one to another. So there are two, and every thread
  /// must be in the same wait in both.
  ///
  /// - Parameter countingListeners: Whether a thread that has been waiting for input since before the start counts as
  ///   working. One that began to wait later always does.
  func areAtRest(countingListeners: Bool, look: () -> Void = {}) -> Bool {
    let before: [Sample] = Self.samples()
    let isAnyBusy: Bool = before.contains { sample in
      sample.isWorking || sample.isListening && (countingListeners || !atStart.contains(sample))
    }
    guard !isAnyBusy else { return false }
    look()
    return Self.samples() == before
  }

  private static func samples(capacity: Int = 32) -> [Sample] {
    var threads: [trellis_thread] = Array(repeating: trellis_thread(), count: capacity)
    let count: Int = trellis_threads_list(&threads, capacity)
    guard count <= capacity else { return samples(capacity: count * 2) }
    return threads.prefix(count).map { thread in
      Sample(
        id: thread.id, waitCount: thread.wait_count, isWorking: thread.activity == trellis_activity_working,
        isListening: thread.activity == trellis_activity_listening)
    }
  }
}
