import Foundation
import TrellisCanvas

/// Calls back once on the next tick of a widget's frame clock. While no frame is wanted, the clock stands still.
@MainActor
final class FramePacer {
  /// The clock of a hidden window does not tick, and its effects must run all the same.
  private static let patience: DispatchTimeInterval = .milliseconds(250)

  /// Is given the time of the frame, in seconds from some start.
  private let tick: (Double) -> Void
  private let widget: Handle
  private let fallback: any DispatchSourceTimer = DispatchSource.makeTimerSource(queue: .main)
  private var isWanted: Bool = false
  private var isOnClock: Bool = false

  init(widget: Handle, tick: @escaping (Double) -> Void) {
    self.widget = widget
    self.tick = tick
    fallback.setEventHandler { [weak self] in
      MainActor.assumeIsolated { self?.fire(at: Double(DispatchTime.now().uptimeNanoseconds) / 1e9) }
    }
    fallback.activate()
  }

  isolated deinit {
    fallback.cancel()
  }

  func request() {
    guard !isWanted else { return }
    isWanted = true
    fallback.schedule(deadline: .now() + Self.patience)
    guard !isOnClock else { return }
    isOnClock = true
    let callback: UnsafeMutableRawPointer = Callback<Int64>.retain { [weak self] microseconds in
      self?.isOnClock = false
      self?.fire(at: Double(microseconds) / 1e6)
    }
    _ = GTK.widgetAddTickCallback(
      widget,
      { _, clock, callback in
        Callback<Int64>.call(callback, GTK.frameClockGetFrameTime(clock))
        return 0
      }, callback, { releaseCallback($0) })
  }

  private func fire(at time: Double) {
    guard isWanted else { return }
    isWanted = false
    fallback.schedule(deadline: .distantFuture)
    tick(time)
  }
}
