import TrellisRuntimeShims

extension Unmanaged where Instance == AnyObject {
  /// Runs `body` with the object held, unless it is being destroyed or has been. Some `unowned` reference must be
  /// keeping its memory.
  ///
  /// Together they do what a weak reference does. But that gives its object a side table, which costs an allocation
  /// and makes every later retain and release several times as slow.
  package func ifAlive<Result>(_ body: () -> Result) -> Result? {
    SelfCheck.liveness
    return uncheckedIfAlive(body)
  }

  /// Sound because the runtime looks at the object's count, which lasts as long as its memory, and retains atomically.
  fileprivate func uncheckedIfAlive<Result>(_ body: () -> Result) -> Result? {
    guard trellis_try_retain(toOpaque()) != nil else { return nil }
    defer { release() }
    return body()
  }
}

extension SelfCheck {
  private final class Mortal {}

  private struct Keeper {
    unowned let object: Mortal
  }

  fileprivate static let liveness: Void = {
    let object: Unmanaged<AnyObject> = .passRetained(Mortal())
    let keeper: Keeper = Keeper(object: unsafeDowncast(object.takeUnretainedValue(), to: Mortal.self))
    require(object.uncheckedIfAlive { true } == true, otherwise: "a living object cannot be retained")
    object.release()
    require(object.uncheckedIfAlive { true } == nil, otherwise: "an object that has been destroyed can be retained")
    withExtendedLifetime(keeper) {}
  }()
}
