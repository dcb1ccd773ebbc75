import CoreFoundation
import Foundation
import TrellisCanvas
import TrellisQuitting

/// Runs GLib's main context inside the main run loop.
///
/// The run loop stays in charge, so the main actor, timers and `RunLoop.main.perform` work just as they do in a
/// terminal. Each time it is about to sleep, GLib is asked what it is waiting for, and dispatch sources wait for the
/// same. Nothing polls.
@MainActor
final class MainLoop {
  private let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(queue: .main)
  private var isTimerSet: Bool = false
  private var sources: [GLib.PollRequest: any DispatchSourceProtocol] = [:]
  private var requests: [GLib.PollRequest] = []
  private(set) var isStopped: Bool = false

  func run() -> Never {
    // Only the owner of a context is woken when another thread adds work to it.
    _ = GLib.contextAcquire(GLib.contextDefault())
    timer.setEventHandler { MainActor.assumeIsolated { self.iterate() } }
    timer.activate()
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
    timer.cancel()
    watch([])
  }

  /// Whether the other end has closed the connection to the display, which is the one socket that GLib waits for here.
  var isDisplayLost: Bool {
    sources.keys.contains { request in
      var state: pollfd = pollfd(fd: request.fd, events: 0, revents: 0)
      guard poll(&state, 1, 0) > 0, state.revents & Int16(POLLHUP) != 0 else { return false }
      var file: stat = stat()
      return fstat(request.fd, &file) == 0 && file.st_mode & S_IFMT == S_IFSOCK
    }
  }

  /// GTK would answer a lost display by ending the process on the spot, so this looks first.
  private func mayRunGLib() -> Bool {
    guard !isStopped else { return false }
    guard isDisplayLost else { return true }
    stop()
    Quitting.request(signal: SIGHUP)
    return false
  }

  private func iterate() {
    if mayRunGLib() { _ = GLib.contextIteration(GLib.contextDefault(), 0) }
  }

  private func prepareToSleep() {
    guard mayRunGLib() else { return }
    var (priority, timeout): (Int32, Int32) = (0, 0)
    _ = GLib.contextPrepare(GLib.contextDefault(), &priority)
    var count: Int32 = GLib.contextQuery(GLib.contextDefault(), priority, &timeout, &requests, Int32(requests.count))
    while count > requests.count {
      requests = Array(repeating: GLib.PollRequest(), count: Int(count))
      count = GLib.contextQuery(GLib.contextDefault(), priority, &timeout, &requests, count)
    }
    // Wayland's source takes a lock when it is prepared, and lets go of it here.
    let isReady: Bool = GLib.contextCheck(GLib.contextDefault(), priority, &requests, count) != 0
    guard !isReady, timeout != 0 else { return DispatchQueue.main.async { self.iterate() } }
    watch(requests.prefix(Int(count)))
    if timeout > 0 || isTimerSet {
      timer.schedule(deadline: timeout > 0 ? .now() + .milliseconds(Int(timeout)) : .distantFuture)
    }
    isTimerSet = timeout > 0
  }

  private func watch(_ requests: some Sequence<GLib.PollRequest>) {
    var wanted: Set<GLib.PollRequest> = []
    for request: GLib.PollRequest in requests {
      for event: UInt16 in [GLib.readable, GLib.writable] where request.events & event != 0 {
        wanted.insert(GLib.PollRequest(fd: request.fd, events: event))
      }
    }
    for old: GLib.PollRequest in sources.keys where !wanted.contains(old) { sources.removeValue(forKey: old)?.cancel() }
    for new: GLib.PollRequest in wanted where sources[new] == nil {
      let source: any DispatchSourceProtocol =
        new.events == GLib.readable
        ? DispatchSource.makeReadSource(fileDescriptor: new.fd, queue: .main)
        : DispatchSource.makeWriteSource(fileDescriptor: new.fd, queue: .main)
      source.setEventHandler { MainActor.assumeIsolated { self.iterate() } }
      source.activate()
      sources[new] = source
    }
  }
}
