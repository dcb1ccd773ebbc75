import Glibc
// The SPI gives did-set callbacks and cancelling. Only this folder uses it.
@_spi(SwiftUI) import Observation
import Synchronization

/// One subscription to the observable properties that some code read. It ends when it has fired or is released.
///
/// A subscription that never fires is never freed by Observation, and its handle is only given to its callbacks. So
/// the tracked code also reads a private property, and changing that is what cancels it.
///
/// Observation subscribes only when the code has finished, and misses what another thread changes meanwhile. So the last
/// tracking goes on listening to other threads until the next has begun, even if one of them has made it fire.
package final class Tracking: Sendable {
  private final class Sentinel: Observable, Sendable {
    let registrar: ObservationRegistrar = ObservationRegistrar()
    let isArmed: Atomic<Bool> = Atomic(true)
    /// Whether Observation still has the subscription.
    let isListening: Atomic<Bool> = Atomic(false)
    let isCancelled: Atomic<Bool> = Atomic(false)
    /// The thread that is running the code again, whose own changes no longer count. Otherwise 0.
    let retiringThread: Atomic<pthread_t> = Atomic(0)
    let thread: pthread_t = pthread_self()
    /// What `properties` was last told.
    let handle: Mutex<ObservationTracking?> = Mutex(nil)
    var property: Void { () }
    /// Changing this yields the handle, and ends nothing.
    var handleRequest: Void { () }

    var ignoresThisThread: Bool { retiringThread.load(ordering: .acquiring) == pthread_self() }

    /// Returns whether it was armed.
    func disarm() -> Bool { isArmed.exchange(false, ordering: .acquiringAndReleasing) }

    /// Hears of a change that has been made, and returns whether to tell of it.
    func fire(_ fired: ObservationTracking) -> Bool {
      let isEnding: Bool = isCancelled.load(ordering: .acquiring)
      if ignoresThisThread, !isEnding { return false }
      if isEnding || pthread_self() == thread {
        isListening.store(false, ordering: .releasing)
        fired.cancel()
      }
      return disarm()
    }
  }

  private let sentinel: Sentinel = Sentinel()
  private let isCancellable: Bool

  private init(isCancellable: Bool) {
    // The others need only Observation's public interface.
    if isCancellable { SelfCheck.observation }
    self.isCancellable = isCancellable
  }

  deinit {
    cancel()
  }

  private func cancel() {
    _ = sentinel.disarm()
    sentinel.isCancelled.store(true, ordering: .releasing)
    if isListening { sentinel.registrar.didSet(sentinel, keyPath: \.property) }
  }

  private var isListening: Bool { sentinel.isListening.load(ordering: .acquiring) }

  /// Has the tracking tell of other threads' changes while its code runs again. Release it after that.
  private func retire() {
    sentinel.retiringThread.store(pthread_self(), ordering: .releasing)
    if isListening { sentinel.isArmed.store(true, ordering: .releasing) }
  }

  /// Runs `body`, and makes the calls for the first change to a property that it read, on the changing thread.
  ///
  /// A tracking that is already in `tracking` is ended. If it had ended already it is used again, which spares a
  /// scatter of small allocations.
  package static func start<Result>(
    _ body: () -> Result, willSet: (@Sendable () -> Void)? = nil, didSet: @escaping @Sendable () -> Void,
    into tracking: inout Tracking?
  ) -> Result {
    let last: Tracking? = tracking
    let isReusable: Bool =
      last?.isCancellable == true && last?.isListening == false && last?.sentinel.thread == pthread_self()
    if !isReusable { last?.retire() }
    defer { withExtendedLifetime(last) {} }
    let current: Tracking = (isReusable ? last : nil) ?? Tracking(isCancellable: true)
    let sentinel: Sentinel = current.sentinel
    tracking = current
    func tracked() -> Result {
      defer {
        sentinel.isArmed.store(true, ordering: .releasing)
        sentinel.isListening.store(true, ordering: .releasing)
      }
      sentinel.registrar.access(sentinel, keyPath: \.property)
      return body()
    }
    let afterChange: @Sendable (ObservationTracking) -> Void = { fired in
      if sentinel.fire(fired) { didSet() }
    }
    guard let willSet else { return withObservationTracking(tracked, didSet: afterChange) }
    return withObservationTracking(
      tracked, willSet: { _ in if sentinel.isArmed.load(ordering: .acquiring) { willSet() } }, didSet: afterChange)
  }

  /// Like `start`, for code that probably reads nothing observable, when it costs next to nothing and makes no tracking.
  ///
  /// Otherwise the call comes just before the change, and a few bytes stay with the object until then. So once code
  /// is known to observe, use `start`.
  package static func probe<Result>(
    _ body: () -> Result, onChange: () -> @Sendable () -> Void, into tracking: inout Tracking?
  ) -> Result {
    func arm() -> @Sendable () -> Void {
      let new: Tracking = Tracking(isCancellable: false)
      let sentinel: Sentinel = new.sentinel
      let action: @Sendable () -> Void = onChange()
      tracking = new
      return { if !sentinel.ignoresThisThread, sentinel.disarm() { action() } }
    }
    return withObservationTracking(body, onChange: arm())
  }
}

extension Tracking {
  /// Like `start`, but tells which property changes, and lets `properties` be asked.
  ///
  /// - Parameter isProbe: Whether the code probably reads nothing observable, when no tracking is made unless it does.
  package static func trace<Result>(
    _ body: () -> Result, isProbe: Bool, willSet: @escaping @Sendable (AnyKeyPath) -> Void,
    didSet: @escaping @Sendable (AnyKeyPath) -> Void, into tracking: inout Tracking?
  ) -> Result {
    let last: Tracking? = tracking.take()
    last?.retire()
    defer { withExtendedLifetime(last) {} }
    let current: Tracking = Tracking(isCancellable: true)
    let sentinel: Sentinel = current.sentinel
    func tracked() -> Result {
      var observes: Bool = !isProbe
      func noteObserving() -> @Sendable () -> Void {
        observes = true
        return {}
      }
      let result: Result = isProbe ? withObservationTracking(body, onChange: noteObserving()) : body()
      guard observes else {
        _ = sentinel.disarm()
        return result
      }
      sentinel.registrar.access(sentinel, keyPath: \.property)
      sentinel.registrar.access(sentinel, keyPath: \.handleRequest)
      sentinel.isListening.store(true, ordering: .releasing)
      tracking = current
      return result
    }
    return withObservationTracking(tracked) { fired in
      if sentinel.isArmed.load(ordering: .acquiring), let property = fired.changed { willSet(property) }
    } didSet: { fired in
      guard fired.changed != \Sentinel.handleRequest else { return sentinel.handle.withLock { $0 = fired } }
      let property: AnyKeyPath? = fired.changed
      if sentinel.fire(fired), let property { didSet(property) }
    }
  }

  /// The properties that a tracking made by `trace` still waits on.
  package var properties: [AnyKeyPath] {
    SelfCheck.observedProperties
    sentinel.registrar.didSet(sentinel, keyPath: \.handleRequest)
    guard let handle: ObservationTracking = sentinel.handle.withLock({ $0.take() }) else { return [] }
    return handle.properties.filter { type(of: $0).rootType != Sentinel.self }
  }
}
