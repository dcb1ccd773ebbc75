import Foundation
import TrellisGraph

/// An action that waits for a time on a host's clock. Letting it go cancels it.
@MainActor
package final class ClockTimer {
  fileprivate let deadline: Double
  /// Whether a test's clock stops at the deadline on its way past.
  fileprivate let isExact: Bool
  fileprivate var action: (() -> Void)?

  fileprivate init(deadline: Double, isExact: Bool, action: @escaping () -> Void) {
    self.deadline = deadline
    self.isExact = isExact
    self.action = action
  }
}

/// A host's timers. The host sleeps until the first is due.
@MainActor
package final class ClockTimers {
  private var timers: WeakList<ClockTimer> = WeakList()
  /// `nil` for a clock that only a test moves, or that has stopped.
  private var wake: (@Sendable () -> Void)?
  private var alarm: (deadline: Double, source: any DispatchSourceTimer)? = nil

  init(wake: (@Sendable () -> Void)?) {
    self.wake = wake
  }

  isolated deinit {
    alarm?.source.cancel()
  }

  package func add(at deadline: Double, isExact: Bool = true, _ action: @escaping () -> Void) -> ClockTimer {
    let timer: ClockTimer = ClockTimer(deadline: deadline, isExact: isExact, action: action)
    timers.append(timer)
    return timer
  }

  var nextExactDeadline: Double? { timers.members.filter { $0.isExact && $0.action != nil }.map(\.deadline).min() }

  func fire(dueBy time: Double) {
    let due: [ClockTimer] = timers.members.filter { $0.deadline <= time + 1e-9 }
    for timer in due.sorted(by: { $0.deadline < $1.deadline }) { timer.action.take()?() }
  }

  /// Wakes the host no more.
  func stop() {
    wake = nil
    alarm.take()?.source.cancel()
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

extension View {
  /// Calls `action` after some time on the host's clock, unless that is `nil`. A new `id` starts the wait again.
  nonisolated package func onClock(after delay: Double?, id: Int = 0, perform action: @escaping @MainActor () -> Void)
    -> some View
  {
    modifier(Alarm(delay: delay, id: id, action: action))
  }
}

private struct Alarm {
  let delay: Double?
  let id: Int
  let action: @MainActor () -> Void
}

extension Alarm: EffectModifier {
  static func addEffect(_ modifier: Attribute<Self>, in context: ViewContext) {
    var timer: ClockTimer? = nil
    context.onNewValue(for: "a timer") {
      (modifier.value.delay, modifier.value.id)
    } _: { [clock = context.services.clock] _, new in
      timer = new.0.map { clock.after($0) { modifier.weak.value?.action() } }
    }
    context.subgraph.onInvalidate { _ = timer.take() }
  }
}
