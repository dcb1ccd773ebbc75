import TrellisGraph
import TrellisTerminalGuard

/// The work that waits for a time, and so is on no thread: sleeping tasks, `asyncAfter` and Dispatch's timers.
///
/// A debounced save looks like that, but so does a loop that polls for ever. They differ in what comes next: the loop
/// waits again, for as long as before. A delay that does so, in a series that began before quitting, is a *repeat*.
/// A series that began later was started by the quitting itself, and is never taken for a loop.
struct Delays {
  private enum Owner: Hashable {
    case task(UInt64)
    case timer(UInt)
    case block(Int)
  }

  private struct Delay {
    let length: Duration
    let deadline: Instant
    var beganBeforeQuitting: Bool
    var isRepeat: Bool = false
    /// For a task: how many times in a row it has slept, and how many times it has been resumed since.
    var sleepCount: Int = 1
    var resumeCount: Int = 0

    /// Lengths are worked out from deadlines, so equal ones differ a little.
    func isAsLong(as other: Delay) -> Bool {
      max(length, other.length) - min(length, other.length) < .milliseconds(10) + length / 20
    }
  }

  /// How long after its deadline a timer's work has surely reached a thread.
  static let margin: Duration = .milliseconds(20)
  /// A task that sleeps again within this time of waking was waiting for nothing else in between.
  private static let loopGap: Duration = .milliseconds(250)
  /// A task that sleeps so often in a row is a loop, whatever the lengths.
  private static let loopSleepCount: Int = 4
  /// `try? await Task.sleep` returns at once in a cancelled task, so `while true` around it spins for ever.
  private static let spinCount: Int = 2000
  /// A timer that fires again sooner than this, in seconds, is a repeating one, and is not waited for.
  private static let singleFireInterval: Double = 86_400

  private static let shared: Locked<Delays> = Locked(Delays())

  private var delays: [Owner: Delay] = [:]
  private var blockCount: Int = 0
  private var countAtWhichToPrune: Int = 64
  private var isQuitting: Bool = false
  private var lastTaskBeforeQuitting: UInt64 = 0

  static func startObserving() {
    trellis_delays_observe(
      trellis_delay_observer(
        block_delayed: { seconds in Delays.shared.withValue { $0.addBlock(after: seconds) } },
        timer_set: { timer, seconds, interval in
          Delays.shared.withValue { $0.setTimer(timer, after: seconds, interval: interval) }
        },
        timer_cancelled: { timer in Delays.shared.withValue { $0.cancelTimer(timer) } },
        task_slept: { task, seconds in Delays.shared.withValue { $0.addSleep(of: task, for: seconds) } },
        task_may_resume: { task, isCancelled in Delays.shared.withValue { $0.resume(task, isCancelled: isCancelled) } }
      ))
  }

  static func beginQuitting(requestedAt request: Instant) {
    // Tasks are numbered in order. Starting one shows how far that has got, even if the others have yet to sleep.
    Task.detached {}
    shared.withValue { state in
      state.isQuitting = true
      // The sleep that a task is in may be a debounce, however many like it came before.
      for case .task(let task) in state.delays.keys { state.delays[.task(task)]?.isRepeat = false }
    }
    beginStage(at: request)
  }

  /// Forgets the single delays that are over, so that a debounce which the next step starts again is no repeat.
  static func beginStage(at time: Instant = .now) {
    let cutoff: Instant = time - margin
    shared.withValue { state in
      state.delays = state.delays.filter { owner, delay in
        if case .task = owner { true } else { delay.isRepeat || delay.deadline > cutoff }
      }
    }
  }

  /// Returns whether a delay is still to end, by `limit` or, if it is a repeat, by `repeatsBefore`.
  static func isAnyPending(before limit: Instant, repeatsBefore: Instant) -> Bool {
    let now: Instant = .now
    return shared.withValue { state in
      state.delays.contains { owner, delay in
        isPending(delay, of: owner, at: now) && delay.deadline < (delay.isRepeat ? repeatsBefore : limit)
      }
    }
  }

  private static func isPending(_ delay: Delay, of owner: Owner, at now: Instant) -> Bool {
    if case .task = owner { delay.resumeCount == 0 } else { now < delay.deadline + margin }
  }

  private func makeDelay(seconds: Double) -> Delay {
    let length: Duration = .seconds(min(seconds, 1e9))
    return Delay(length: length, deadline: .now + length, beganBeforeQuitting: !isQuitting)
  }

  private mutating func addBlock(after seconds: Double) {
    blockCount += 1
    addToSeries(makeDelay(seconds: seconds), of: .block(blockCount))
  }

  private mutating func setTimer(_ timer: UInt, after seconds: Double, interval: Double) {
    guard interval >= Self.singleFireInterval else { return cancelTimer(timer) }
    addToSeries(makeDelay(seconds: seconds), of: .timer(timer))
  }

  /// A timer that is cancelled once it has fired may be about to start the next of its series.
  private mutating func cancelTimer(_ timer: UInt) {
    guard let delay: Delay = delays[.timer(timer)], !isQuitting || delay.deadline > .now else { return }
    delays[.timer(timer)] = nil
  }

  /// Nothing says which block or timer started another, so a series is told by its length. That is done only while
  /// quitting: before, a key that is typed just as an old debounce ends would look the same.
  private mutating func addToSeries(_ new: Delay, of owner: Owner) {
    var delay: Delay = new
    let began: Instant = delay.deadline - delay.length
    func isPrevious(_ entry: (key: Owner, value: Delay)) -> Bool {
      if case .task = entry.key { return false }
      return entry.value.beganBeforeQuitting && entry.value.deadline <= began && entry.value.isAsLong(as: new)
    }
    if isQuitting, let previous: Owner = delays.first(where: isPrevious)?.key {
      delays[previous] = nil
      delay.beganBeforeQuitting = true
      delay.isRepeat = true
    }
    store(delay, of: owner)
  }

  private mutating func addSleep(of task: UInt64, for seconds: Double) {
    var delay: Delay = makeDelay(seconds: seconds)
    delay.beganBeforeQuitting = !isQuitting || task <= lastTaskBeforeQuitting
    if delay.beganBeforeQuitting, let previous: Delay = delays[.task(task)], .now < previous.deadline + Self.loopGap {
      delay.sleepCount = previous.sleepCount + 1
      delay.isRepeat = delay.isAsLong(as: previous) || delay.sleepCount >= Self.loopSleepCount
    }
    store(delay, of: .task(task))
  }

  /// Returns false for a task that is only spinning, which would keep the app from ever coming to rest.
  private mutating func resume(_ task: UInt64, isCancelled: Bool) -> Bool {
    if !isQuitting { lastTaskBeforeQuitting = max(lastTaskBeforeQuitting, task) }
    guard let count: Int = delays[.task(task)]?.resumeCount else { return true }
    let maySpin: Bool = isQuitting && isCancelled
    delays[.task(task)]?.resumeCount = maySpin ? count + 1 : 1
    return !maySpin || count < Self.spinCount
  }

  private mutating func store(_ delay: Delay, of owner: Owner) {
    delays[owner] = delay
    guard !isQuitting, delays.count >= countAtWhichToPrune else { return }
    let now: Instant = .now
    delays = delays.filter { Self.isPending($1, of: $0, at: now) }
    countAtWhichToPrune = max(64, delays.count * 2)
  }
}
