import Foundation
import TrellisGraph

/// The date, for rules that show it. With no such rule, it wakes nothing.
@MainActor
final class WallClock {
  private unowned let clock: AnimationClock
  private let ticks: Input<Int>
  private var alarm: (deadline: Double, timer: ClockTimer)? = nil

  init(_ clock: AnimationClock, in graph: Graph) {
    self.clock = clock
    ticks = graph.input(0, name: "wall clock")
  }

  /// A test's clock adds to the real date, since that is what the dates in a view are made from.
  var now: Date { Date() + (clock.manualTime ?? 0) }

  /// Has the calling rule run again after some time, or sooner if another asks for that.
  func wakeReader(after delay: Double) {
    _ = ticks.value
    let deadline: Double = clock.time + delay
    guard deadline < alarm?.deadline ?? .infinity else { return }
    let timer: ClockTimer = clock.timers.add(at: deadline, isExact: false) { [unowned self] in
      alarm = nil
      ticks.value += 1
    }
    alarm = (deadline, timer)
  }
}

extension ViewServices {
  var wallClock: WallClock { self[WallClock.self] }
}
