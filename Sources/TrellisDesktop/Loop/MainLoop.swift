import CoreFoundation
import Foundation
import TrellisCanvas
import TrellisQuitting

/// Runs GLib's main context inside the main run loop.
///
/// The run loop stays in charge, so the main actor, timers and `RunLoop.main.perform` work just as they do in a
/// terminal. Each time it is about to sleep, GLib is asked what it is waiting for, and an alarm is set for the same.
@MainActor
final class MainLoop {
  /// How long GLib may go on with more work before the main queue has its turn.
  private static let turn: Duration = .milliseconds(2)

  private let alarm: RunLoopAlarm = RunLoopAlarm()
  private var requests: [GLib.PollRequest] = []
  private var isQueued: Bool = false
  private(set) var isStopped: Bool = false

  func run() -> Never {
    // Only the owner of a context is woken when another thread adds work to it.
    _ = GLib.contextAcquire(GLib.contextDefault())
    let observer: CFRunLoopObserver = CFRunLoopObserverCreateWithHandler(
      nil, CFRunLoopActivity.beforeWaiting.rawValue, true, 0
    ) { _, _ in MainActor.assumeIsolated { self.prepareToSleep() } }
    CFRunLoopAddObserver(CFRunLoopGetMain(), observer, kCFRunLoopDefaultMode)
    RunLoop.main.run()
    fatalError("The main run loop stopped. Start the app from a synchronous main function.")
  }

  /// Runs no more of GLib. The main run loop goes on.
  func stop() {
    isStopped = true
    alarm.set(files: [:], timeout: nil)
  }

  /// Whether the other end has closed the connection to the display, which is the one socket that GLib waits for here.
  var isDisplayLost: Bool {
    var states: [pollfd] = alarm.files.keys.map { pollfd(fd: $0, events: 0, revents: 0) }
    guard poll(&states, nfds_t(states.count), 0) > 0 else { return false }
    return states.contains { state in
      var file: stat = stat()
      return state.revents & Int16(POLLHUP) != 0 && fstat(state.fd, &file) == 0 && file.st_mode & S_IFMT == S_IFSOCK
    }
  }

  /// GTK would answer a lost display by ending the process on the spot, so this looks first.
  func mayRunGLib() -> Bool {
    guard !isStopped else { return false }
    guard isDisplayLost else { return true }
    stop()
    Quitting.request(signal: SIGHUP)
    return false
  }

  private func iterate() {
    defer { isQueued = false }
    let end: ContinuousClock.Instant = .now + Self.turn
    while mayRunGLib(), GLib.contextIteration(GLib.contextDefault(), 0) != 0, .now < end {}
  }

  private func prepareToSleep() {
    guard !isQueued, mayRunGLib() else { return }
    var (priority, timeout): (Int32, Int32) = (0, 0)
    _ = GLib.contextPrepare(GLib.contextDefault(), &priority)
    var count: Int32 = GLib.contextQuery(GLib.contextDefault(), priority, &timeout, &requests, Int32(requests.count))
    while count > requests.count {
      requests = Array(repeating: GLib.PollRequest(), count: Int(count))
      count = GLib.contextQuery(GLib.contextDefault(), priority, &timeout, &requests, count)
    }
    _ = GLib.poll(&requests, UInt32(count), 0)
    // Wayland's source takes a lock when it is prepared, and lets go of it here.
    let isReady: Bool = GLib.contextCheck(GLib.contextDefault(), priority, &requests, count) != 0
    guard !isReady, timeout != 0 else {
      isQueued = true
      return DispatchQueue.main.async { self.iterate() }
    }
    let files: [Int32: UInt16] = Dictionary(requests.prefix(Int(count)).map { ($0.fd, $0.events) }, uniquingKeysWith: |)
    alarm.set(files: files, timeout: timeout > 0 ? Double(timeout) / 1000 : nil)
  }
}
