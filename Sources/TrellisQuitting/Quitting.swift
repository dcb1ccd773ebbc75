import Foundation
import TrellisCore
import TrellisTerminalGuard

/// A host, as quitting sees it.
@MainActor
package protocol QuittingHost: AnyObject {
  /// Stops input and frames, leaves the screen, and gives up the views of each window, oldest first.
  func withdraw() -> [any HostedContent]
}

/// The one way in which an app ends, whoever asks for it and whatever the host.
///
/// A thread of its own sleeps until there is a request, and then runs a `Shutdown`. So the limit holds even if the main
/// thread is stuck.
package enum Quitting {
  @MainActor package static var host: (any QuittingHost)? = nil

  /// Starts listening for signals, and keeping track of delayed work. Call it once, before the app is made.
  package static func prepare() {
    trellis_quit_install()
    Delays.startObserving()
    Thread.detachNewThread {
      trellis_quit_wait()
      Shutdown().run()
    }
  }

  /// Starts quitting, unless that has begun. The process will die of `signal`, or with none exit with status 0.
  package static func request(signal: Int32 = 0) {
    trellis_quit_request(signal)
  }

  package static var isRequested: Bool { trellis_quit_is_requested() }

  /// Lets other threads finish what they are doing, for a host that has no main loop and so no phases.
  package static func waitForThreads() {
    let deadline: Instant = .now + Shutdown.limit
    let threads: ThreadWatch = ThreadWatch()
    while !threads.areAtRest(countingListeners: false) {
      guard .now < deadline else { return UnfinishedWork.thread.report() }
      usleep(2000)
    }
  }
}

/// The clock stands still while the machine is suspended, so that time does not count against a save.
typealias Instant = SuspendingClock.Instant
