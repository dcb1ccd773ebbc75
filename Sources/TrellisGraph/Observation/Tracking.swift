// The one file that uses Observation's SPI, for did-set callbacks and for cancelling.
@_spi(SwiftUI) import Observation
import Synchronization

/// One subscription to the observable properties that some code read. It ends when it has fired or is released.
///
/// A subscription that never fires is never freed by Observation, and its handle is only given to its callbacks. So
/// the tracked code also reads a private property, and changing that is what cancels it.
package final class Tracking: Sendable {
  private final class Sentinel: Observable, Sendable {
    let registrar: ObservationRegistrar = ObservationRegistrar()
    let isArmed: Atomic<Bool> = Atomic(true)
    /// What `properties` was last told.
    let handle: Mutex<ObservationTracking?> = Mutex(nil)
    var property: Void { () }
    /// Changing this yields the handle, and ends nothing.
    var peephole: Void { () }

    /// Returns whether it was armed.
    func disarm() -> Bool { isArmed.exchange(false, ordering: .acquiringAndReleasing) }
  }

  private let sentinel: Sentinel = Sentinel()
  private let isCancellable: Bool

  private init(isCancellable: Bool) {
    self.isCancellable = isCancellable
  }

  deinit {
    cancel()
  }

  private func cancel() {
    if sentinel.disarm(), isCancellable { sentinel.registrar.didSet(sentinel, keyPath: \.property) }
  }

  /// Runs `body`, and makes the calls for the first change to a property that it read, on the changing thread.
  ///
  /// A tracking that is already in `tracking` is ended and used again, which spares a scatter of small allocations.
  package static func start<Result>(
    _ body: () -> Result, willSet: (@Sendable () -> Void)? = nil, didSet: @escaping @Sendable () -> Void,
    into tracking: inout Tracking?
  ) -> Result {
    tracking?.cancel()
    let current: Tracking = tracking.flatMap { $0.isCancellable ? $0 : nil } ?? Tracking(isCancellable: true)
    let sentinel: Sentinel = current.sentinel
    tracking = current
    func tracked() -> Result {
      defer { sentinel.isArmed.store(true, ordering: .releasing) }
      sentinel.registrar.access(sentinel, keyPath: \.property)
      return body()
    }
    let afterChange: @Sendable (ObservationTracking) -> Void = { fired in
      fired.cancel()
      if sentinel.disarm() { didSet() }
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
      let (sentinel, action): (Sentinel, @Sendable () -> Void) = (new.sentinel, onChange())
      tracking = new
      return { if sentinel.disarm() { action() } }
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
    tracking = nil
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
      sentinel.registrar.access(sentinel, keyPath: \.peephole)
      tracking = current
      return result
    }
    return withObservationTracking(tracked) { fired in
      if sentinel.isArmed.load(ordering: .acquiring), let property = fired.changed { willSet(property) }
    } didSet: { fired in
      guard fired.changed != \Sentinel.peephole else { return sentinel.handle.withLock { $0 = fired } }
      let property: AnyKeyPath? = fired.changed
      fired.cancel()
      if sentinel.disarm(), let property { didSet(property) }
    }
  }

  /// The properties that a tracking made by `trace` still waits on. Only `Mirror` reaches them.
  package var properties: [AnyKeyPath] {
    sentinel.registrar.didSet(sentinel, keyPath: \.peephole)
    guard let handle = sentinel.handle.withLock({ $0.take() }),
      let entries = Mirror(reflecting: handle).descendant("list", "entries")
    else { return [] }
    let sets: [Set<AnyKeyPath>] = Mirror(reflecting: entries).children.compactMap {
      Mirror(reflecting: $0.value).descendant("value", "properties") as? Set<AnyKeyPath>
    }
    return sets.joined().filter { type(of: $0).rootType != Sentinel.self }
  }
}
