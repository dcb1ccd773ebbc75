import Foundation

/// Calls an app's block at some times in what a player plays. Its members need `mediaLock`.
final class TimeObserver: @unchecked Sendable {
  enum Schedule {
    case every(TimeInterval)
    case at([TimeInterval])
  }

  var isRemoved: Bool = false
  private let schedule: Schedule
  private let queue: DispatchQueue
  private let block: @Sendable (CMTime) -> Void
  private weak var playback: Playback? = nil
  private var alarm: Alarm? = nil
  /// The place and the rate when it last looked.
  private var last: (position: TimeInterval, rate: Float) = (0, 0)

  init(_ schedule: Schedule, queue: DispatchQueue, block: @escaping @Sendable (CMTime) -> Void) {
    self.schedule = schedule
    self.queue = queue
    self.block = block
  }

  func begin(at playback: Playback?) {
    last.position = playback?.position ?? 0
    update(from: playback, hasJumped: false)
  }

  func update(from playback: Playback?, hasJumped: Bool) {
    self.playback = playback
    alarm = nil
    guard let playback, playback.isLoaded, !isRemoved else {
      last = (0, 0)
      return
    }
    let now: (position: TimeInterval, rate: Float) = (playback.position, playback.isMoving ? playback.rate : 0)
    let hasPassed: Bool = nextTime(after: last.position) <= now.position
    switch schedule {
    case .every: if hasJumped || hasPassed || now.rate != last.rate { call(with: now.position) }
    case .at: if hasPassed, !hasJumped { call(with: now.position) }
    }
    last = now
    if now.rate > 0 { wake(after: (nextTime(after: now.position) - now.position) / Double(now.rate)) }
  }

  private func nextTime(after position: TimeInterval) -> TimeInterval {
    switch schedule {
    case .every(let interval): ((position / interval).rounded(.down) + 1) * interval
    case .at(let times): times.filter { $0 > position }.min() ?? .infinity
    }
  }

  private func call(with position: TimeInterval) {
    queue.async {
      if !mediaLock.withLock({ self.isRemoved }) { self.block(CMTime(measured: position)) }
    }
  }

  /// The media's clock is not the computer's, so on waking it looks again.
  private func wake(after seconds: TimeInterval) {
    guard seconds.isFinite else { return }
    alarm = Alarm(after: max(seconds, 0.005)) { [weak self] in self?.update(from: self?.playback, hasJumped: false) }
  }
}
