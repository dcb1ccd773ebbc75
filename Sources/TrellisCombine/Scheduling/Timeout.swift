extension Publisher {
  /// Ends once `interval` has passed without a value: with `customError` if there is one, and otherwise by finishing.
  public func timeout<S: Scheduler>(
    _ interval: S.SchedulerTimeType.Stride, scheduler: S, options: S.SchedulerOptions? = nil,
    customError: (() -> Failure)? = nil
  ) -> Publishers.Timeout<Self, S> {
    Publishers.Timeout(
      upstream: self, interval: interval, scheduler: scheduler, options: options, customError: customError)
  }
}

extension Publishers {
  /// The result of `timeout(_:scheduler:options:customError:)`.
  public struct Timeout<Upstream: Publisher, Context: Scheduler>: Publisher {
    public typealias Output = Upstream.Output
    public typealias Failure = Upstream.Failure

    let upstream: Upstream
    let interval: Context.SchedulerTimeType.Stride
    let scheduler: Context
    let options: Context.SchedulerOptions?
    let customError: (() -> Failure)?

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
      let outlet: Outlet<Output, Failure> = Outlet(subscriber, surplus: .keepAll)
      let alarm: Alarm<Context> = Alarm(scheduler: scheduler, options: options)
      func wait() {
        alarm.set(after: interval) { outlet.send(completion: customError.map { .failure($0()) } ?? .finished) }
      }
      upstream.receive(on: scheduler, options: options).feed(outlet, onClose: alarm.close) { value in
        wait()
        outlet.send(value)
      } completion: {
        outlet.send(completion: $0)
      }
      wait()
    }
  }
}
