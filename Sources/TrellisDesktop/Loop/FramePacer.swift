import Foundation
import TrellisCanvas
import TrellisFoundation

/// Calls back once on the next tick of a widget's frame clock. While no frame is wanted, the clock stands still.
@MainActor
final class FramePacer {
  /// The clock of a hidden window does not tick, and its effects must run all the same. In milliseconds.
  private static let patience: UInt32 = 250

  /// Is given the time of the frame, in seconds from some start.
  private let tick: (Double) -> Void
  private let widget: Handle
  /// GLib's number for the timeout. There is one for as long as a frame is wanted.
  private var fallback: UInt32? = nil
  private var isOnClock: Bool = false

  init(widget: Handle, tick: @escaping (Double) -> Void) {
    self.widget = widget
    self.tick = tick
  }

  isolated deinit {
    if let fallback { _ = GLib.sourceRemove(fallback) }
  }

  /// Asks for a frame once the waiting events have been answered, unless one is wanted already.
  ///
  /// It is for events that come more slowly than frames. Starting the clock would cost more than most of their frames.
  func requestAtOnce() {
    if fallback == nil { setTimeout(0) }
  }

  func request() {
    guard fallback == nil else { return }
    setTimeout(Self.patience)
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

  private func setTimeout(_ milliseconds: UInt32) {
    let timeout: UnsafeMutableRawPointer = Callback<Void>.retain { [weak self] in
      self?.fire(at: Double(DispatchTime.now().uptimeNanoseconds) / 1e9)
    }
    fallback = GLib.timeoutAdd(
      GLib.priorityAfterEvents, milliseconds,
      { callback in
        Callback<Void>.call(callback, ())
        return 0
      }, timeout, { releaseCallback($0) })
  }

  private func fire(at time: Double) {
    guard let timeout: UInt32 = fallback.take() else { return }
    _ = GLib.sourceRemove(timeout)
    tick(time)
  }
}
