extension Publisher {
  /// Publishes a value once `dueTime` has passed without another. The completion drops a value that is still waiting.
  public func debounce<S: Scheduler>(
    for dueTime: S.SchedulerTimeType.Stride, scheduler: S, options: S.SchedulerOptions? = nil
  ) -> Publishers.Debounce<Self, S> {
    Publishers.Debounce(upstream: self, dueTime: dueTime, scheduler: scheduler, options: options)
  }
}

extension Publishers {
  /// The result of `debounce(for:scheduler:options:)`.
  public struct Debounce<Upstream: Publisher, Context: Scheduler>: Publisher {
    public typealias Output = Upstream.Output
    public typealias Failure = Upstream.Failure

    let upstream: Upstream
    let dueTime: Context.SchedulerTimeType.Stride
    let scheduler: Context
    let options: Context.SchedulerOptions?

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
      let outlet: Outlet<Output, Failure> = Outlet(subscriber, surplus: .keepLatest)
      let alarm: Alarm<Context> = Alarm(scheduler: scheduler, options: options)
      upstream.feed(outlet, demand: .unlimited, onClose: alarm.close) { value in
        alarm.set(after: dueTime) { outlet.send(value) }
      } completion: { completion in
        alarm.close()
        scheduler.schedule(options: options) { outlet.send(completion: completion) }
      }
    }
  }
}
