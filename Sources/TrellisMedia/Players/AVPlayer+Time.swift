import Foundation

extension AVPlayer {
  /// Every seek is exact, which is within any tolerance.
  @preconcurrency
  public func seek(
    to time: CMTime, toleranceBefore: CMTime = .zero, toleranceAfter: CMTime = .zero,
    completionHandler: @escaping @Sendable (Bool) -> Void
  ) {
    guard let currentItem else { return DispatchQueue.main.async { completionHandler(false) } }
    currentItem.seek(to: time, completionHandler: completionHandler)
  }

  public func seek(to time: CMTime, toleranceBefore: CMTime = .zero, toleranceAfter: CMTime = .zero) {
    currentItem?.seek(to: time, completionHandler: nil)
  }

  @discardableResult
  public func seek(to time: CMTime, toleranceBefore: CMTime = .zero, toleranceAfter: CMTime = .zero) async -> Bool {
    await currentItem?.seek(to: time) ?? false
  }

  /// Calls a block as time passes, and whenever it starts, stops or jumps.
  @preconcurrency @discardableResult
  public func addPeriodicTimeObserver(
    forInterval interval: CMTime, queue: DispatchQueue?, using block: @escaping @Sendable (CMTime) -> Void
  ) -> Any {
    add(TimeObserver(.every(interval.seconds > 0.01 ? interval.seconds : 0.01), queue: queue ?? .main, block: block))
  }

  /// Calls a block when playing passes any of some times.
  @preconcurrency @discardableResult
  public func addBoundaryTimeObserver(
    forTimes times: [NSValue], queue: DispatchQueue?, using block: @escaping @Sendable () -> Void
  ) -> Any {
    add(TimeObserver(.at(times.map(\.timeValue.seconds)), queue: queue ?? .main) { _ in block() })
  }

  public func removeTimeObserver(_ observer: Any) {
    guard let observer = observer as? TimeObserver else { return }
    mediaLock.withLock {
      observer.isRemoved = true
      timeObservers.removeAll { $0 === observer }
    }
  }

  private func add(_ observer: TimeObserver) -> TimeObserver {
    mediaLock.withLock {
      timeObservers.append(observer)
      observer.begin(at: queue.first?.playback)
    }
    return observer
  }
}
