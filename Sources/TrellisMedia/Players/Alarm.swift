import Foundation

/// Does something once, later and with `mediaLock` held, unless it has been let go of by then.
final class Alarm: @unchecked Sendable {
  private let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(queue: .global())

  init(after seconds: TimeInterval, _ action: @escaping @Sendable () -> Void) {
    timer.schedule(deadline: .now() + seconds)
    timer.setEventHandler { [weak self] in mediaLock.withLock { if self != nil { action() } } }
    timer.resume()
  }

  deinit { timer.cancel() }
}
