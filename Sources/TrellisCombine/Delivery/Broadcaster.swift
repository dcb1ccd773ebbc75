/// The subscribers of a subject, in the order in which they came. Each subscription keeps it alive.
///
/// An event joins every subscriber's queue in one step under the lock, so all of them see the same order.
final class Broadcaster<Output, Failure: Error>: Sendable {
  struct State {
    /// Closed outlets stay until they are half of the list, so that cancelling takes constant time on average.
    var outlets: [Outlet<Output, Failure>] = []
    var closedCount: Int = 0
    var current: Output?
    var completion: Subscribers.Completion<Failure>? = nil
  }

  let state: Guarded<State>
  private let surplus: Surplus

  /// Creates a broadcaster that forgets each value once it is sent.
  init(surplus: Surplus = .drop) {
    state = Guarded(State(current: nil))
    self.surplus = surplus
  }

  /// Creates a broadcaster that gives the latest value to new subscribers, and to those that have fallen behind.
  init(current: Output) {
    state = Guarded(State(current: .some(current)))
    surplus = .keepCurrent
  }

  var current: Output? { state.withValue { $0.current } }
  var hasEnded: Bool { state.withValue { $0.completion != nil } }

  /// Changes what new subscribers get, and tells no one. Returns the old value.
  @discardableResult
  func replaceCurrent(with value: Output) -> Output? {
    state.withValue { state -> Output? in
      defer { state.current = .some(value) }
      return state.current
    }
  }

  func add(
    _ subscriber: some Subscriber<Output, Failure>, keeping owner: AnyObject? = nil,
    ignoresDemand: Bool = false, onDemand: ((Subscribers.Demand) -> Void)? = nil
  ) {
    let outlet: Outlet<Output, Failure> = Outlet(subscriber, surplus: surplus)
    state.withValue { state in
      if let completion = state.completion {
        _ = outlet.enqueue(completion: completion)
      } else {
        if let current = state.current { _ = outlet.enqueue(current) }
        state.outlets.append(outlet)
      }
    }
    outlet.start(onDemand: onDemand, onClose: { withExtendedLifetime(owner, self.noteClosure) })
    if ignoresDemand { outlet.request(.unlimited) }
  }

  func send(_ value: Output) {
    var displaced: [Output] = []
    let outlets: [Outlet<Output, Failure>] = state.withValue { state in
      guard state.completion == nil else { return [] }
      if let current = state.current {
        displaced.append(current)
        state.current = .some(value)
      }
      for outlet in state.outlets {
        if let old = outlet.enqueue(value) { displaced.append(old) }
      }
      return state.outlets
    }
    for outlet in outlets { outlet.deliver() }
    withExtendedLifetime(displaced) {}
  }

  func send(completion: Subscribers.Completion<Failure>) {
    let outlets: [Outlet<Output, Failure>] = state.withValue { state in
      guard state.completion == nil else { return [] }
      state.completion = completion
      defer { state.outlets = [] }
      return state.outlets
    }
    for outlet in outlets { outlet.send(completion: completion) }
  }

  private func noteClosure() {
    state.withValue { state in
      state.closedCount += 1
      guard state.closedCount * 2 >= state.outlets.count else { return }
      state.outlets.removeAll(where: \.isClosed)
      state.closedCount = 0
    }
  }
}
