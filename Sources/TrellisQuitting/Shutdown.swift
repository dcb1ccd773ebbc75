import Foundation
import TrellisCore
import TrellisGraph
import TrellisPlatform
import TrellisTerminalGuard

/// The steps from a request to quit to the end of the process. It runs off the main thread, and sends each step there.
final class Shutdown {
  /// How long the app has for all its work.
  static let limit: Duration = .seconds(5)
  /// How long after the app last wrote anything it is given for work that may never end: a loop of sleeps, or a thread
  /// that waits for input.
  private static let limitForLoops: Duration = .seconds(1)
  private static let limitWhileInactive: Duration = .milliseconds(500)
  /// The rest is kept for what `onDisappear` starts.
  private static let limitWithViews: Duration = .seconds(4)
  /// The extra time for exit handlers, in which settings that could not be saved are tried again.
  private static let limitForExit: Duration = .seconds(1)
  /// How often a wait is extended by state that changed meanwhile. Some apps never stop changing theirs.
  private static let roundLimit: Int = 20

  private let start: Instant = .now
  private let threads: ThreadWatch = ThreadWatch()
  private var writes: WriteWatch = WriteWatch()
  private let views: QuittingViews = QuittingViews()

  func run() -> Never {
    onMain { $0.takeFromHost() }
    Delays.beginQuitting(requestedAt: start)
    onMain { $0.advancePhase() }
    onMain { $0.advancePhase() }
    _ = settle(within: Self.limitWhileInactive)
    Delays.beginStage()
    onMain { $0.advancePhase() }
    // Closing the views cancels their tasks, and one of those may be the save.
    let cancelled: UnfinishedWork? = settle(within: Self.limitWithViews)
    Delays.beginStage()
    onMain { $0.close() }
    if let unfinished: UnfinishedWork = settle(within: Self.limit) {
      unfinished.report()
    } else {
      cancelled?.reportCancellation()
    }
    DispatchQueue.main.async {
      for task: BackgroundTasks.Entry in BackgroundTasks.open { task.expire?() }
      trellis_quit_exit()
    }
    Thread.sleep(forTimeInterval: (start + Self.limit + Self.limitForExit - .now) / .seconds(1))
    UnfinishedWork.exitHandler.report()
    trellis_quit_abandon()
  }

  /// Waits until the app has nothing left to do, or else returns what it is still doing some time after the start.
  private func settle(within time: Duration) -> UnfinishedWork? {
    var rounds: Int = 0
    var lastTimer: Instant? = nil
    while true {
      let work: UnfinishedWork? = waitForRest(until: min(start + time, .now + .milliseconds(50)), lastTimer: lastTimer)
      if let work, .now >= start + time { return work }
      // A write can start a save, through `onChange`.
      let wasWritten: Bool = onMain { $0.applyWrites() }
      guard work == nil else { continue }
      rounds += 1
      if wasWritten, rounds < Self.roundLimit { continue }
      // Only once, since a timer may set itself again for ever.
      guard lastTimer == nil else { return nil }
      lastTimer = onMain { [end = start + Self.limit] _ in RunLoop.singleFireTimes.filter { $0 < end }.max() }
      if lastTimer == nil { return nil }
    }
  }

  private func waitForRest(until deadline: Instant, lastTimer: Instant?) -> UnfinishedWork? {
    while true {
      let work: UnfinishedWork? = unfinishedWork(lastTimer: lastTimer)
      if work == nil || .now >= deadline { return work }
      usleep(2000)
    }
  }

  private func unfinishedWork(lastTimer: Instant?) -> UnfinishedWork? {
    let endOfLoops: Instant = writes.timeOfLastWrite() + Self.limitForLoops
    var waiting: UnfinishedWork? = nil
    // Asked while no thread runs, or work could pass unseen from a thread to a timer.
    let areAtRest: Bool = threads.areAtRest(countingListeners: .now < endOfLoops) {
      if Delays.isAnyPending(before: start + Self.limit, repeatsBefore: endOfLoops) {
        waiting = .delay
      } else if let lastTimer, .now < lastTimer + Delays.margin {
        waiting = .delay
      }
    }
    if let task: BackgroundTasks.Entry = BackgroundTasks.open.first { return .backgroundTask(name: task.name) }
    return areAtRest ? waiting : .thread
  }

  /// Runs a step in a turn of the main queue of its own. Ends the process if the main thread does not get to it.
  private func onMain<Value: Sendable>(_ step: @escaping @MainActor (QuittingViews) -> Value) -> Value {
    let result: Locked<Value?> = Locked(nil)
    let done: DispatchSemaphore = DispatchSemaphore(value: 0)
    DispatchQueue.main.async { [views] in
      let value: Value = step(views)
      result.withValue { $0 = .some(value) }
      done.signal()
    }
    _ = done.wait(timeout: .now() + max(0.1, (start + Self.limit - .now) / .seconds(1)))
    if let value: Value = result.withValue({ $0 }) { return value }
    UnfinishedWork.mainThread.report()
    trellis_quit_abandon()
  }
}
