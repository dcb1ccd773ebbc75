/// One action that waits on a scheduler, and that the next replaces.
final class Alarm<Context: Scheduler> {
  private struct State {
    /// Counts settings and firings, so that a timer knows when it is out of date.
    var generation: Int = 0
    var timer: AnyCancellable? = nil
    var isClosed: Bool = false

    /// Returns the timer, which stops when it is released.
    mutating func advance() -> AnyCancellable? {
      generation += 1
      return timer.take()
    }
  }

  private let scheduler: Context
  private let options: Context.SchedulerOptions?
  private let state: Guarded<State> = Guarded(State())

  init(scheduler: Context, options: Context.SchedulerOptions?) {
    self.scheduler = scheduler
    self.options = options
  }

  func set(after delay: Context.SchedulerTimeType.Stride, _ action: @escaping () -> Void) {
    let (_, generation): (AnyCancellable?, Int) = state.withValue { ($0.advance(), $0.generation) }
    // Only a scheduler's repeating action can be cancelled. This one stops itself when it first fires. Its
    // interval is so long that a quitting app takes it for the single delay that it is, and waits for it.
    let timer: AnyCancellable = AnyCancellable(
      scheduler.schedule(
        after: scheduler.now.advanced(by: delay), interval: .seconds(1_000_000), tolerance: scheduler.minimumTolerance,
        options: options
      ) { [state] in
        let (isDue, _): (Bool, AnyCancellable?) = state.withValue { state in
          state.generation == generation && !state.isClosed ? (true, state.advance()) : (false, nil)
        }
        if isDue { action() }
      })
    state.withValue { if $0.generation == generation, !$0.isClosed { $0.timer = timer } }
    withExtendedLifetime(timer) {}
  }

  func close() {
    state.withValue { state -> AnyCancellable? in
      state.isClosed = true
      return state.advance()
    }
  }
}
