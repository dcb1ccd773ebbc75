import Foundation

/// An action that waits for a time on a host's clock. Letting it go cancels it.
@MainActor
final class ClockTimer {
  fileprivate let deadline: Double
  fileprivate var action: (() -> Void)?

  fileprivate init(deadline: Double, action: @escaping () -> Void) {
    self.deadline = deadline
    self.action = action
  }
}

/// A host's timers. The host sleeps until the first is due.
@MainActor
final class ClockTimers {
  private var timers: WeakList<ClockTimer> = WeakList()
  /// `nil` for a clock that only a test moves.
  private let wake: (@Sendable () -> Void)?
  private var alarm: (deadline: Double, source: any DispatchSourceTimer)? = nil

  init(wake: (@Sendable () -> Void)?) {
    self.wake = wake
  }

  isolated deinit {
    alarm?.source.cancel()
  }

  func add(at deadline: Double, _ action: @escaping () -> Void) -> ClockTimer {
    let timer: ClockTimer = ClockTimer(deadline: deadline, action: action)
    timers.append(timer)
    return timer
  }

  func fire(dueBy time: Double) {
    let due: [ClockTimer] = timers.members.filter { $0.deadline <= time + 1e-9 }
    for timer in due.sorted(by: { $0.deadline < $1.deadline }) { timer.action.take()?() }
  }

  /// Call at the end of an update.
  func setAlarm(at time: @autoclosure () -> Double) {
    guard let wake else { return }
    let next: Double? = timers.members.filter { $0.action != nil }.map(\.deadline).min()
    guard next != alarm?.deadline else { return }
    alarm.take()?.source.cancel()
    guard let next else { return }
    let source: any DispatchSourceTimer = DispatchSource.makeTimerSource(queue: .main)
    source.setEventHandler(handler: wake)
    source.schedule(deadline: .now() + min(max(0, next - time()), 1e8) + 0.001)
    source.activate()
    alarm = (next, source)
  }
}

extension AnimationClock {
  /// Calls `action` at the start of the first update after some time has passed, if the result is still held.
  func after(_ delay: Double, _ action: @escaping () -> Void) -> ClockTimer { timers.add(at: time + delay, action) }
}
