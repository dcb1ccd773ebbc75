import Foundation

/// Tells a test how far the program has got, and has it killed at the moment that the test has chosen.
enum Progress {
  /// `KILL_AFTER=saving:250` kills it 250 microseconds after it notes "saving".
  private static let order: [Substring] = ProcessInfo.processInfo.environment["KILL_AFTER"]?.split(separator: ":") ?? []

  /// Writes a line at once, with no buffer to lose.
  static func note(_ line: String) {
    FileHandle.standardOutput.write(Data((line + "\n").utf8))
    guard order.count == 2, line.hasPrefix(order[0]), let microseconds = Int(order[1]) else { return }
    // The kernel's timer is on time however busy the machine is, which a parent process would not be.
    var event: sigevent = sigevent()
    event.sigev_notify = Int32(SIGEV_SIGNAL)
    event.sigev_signo = SIGKILL
    var timer: timer_t? = nil
    var time: itimerspec = itimerspec(
      it_interval: timespec(), it_value: timespec(tv_sec: 0, tv_nsec: microseconds * 1000))
    precondition(timer_create(CLOCK_MONOTONIC, &event, &timer) == 0)
    precondition(timer_settime(timer, 0, &time, nil) == 0)
  }

  /// Notes how something has ended.
  static func attempt(_ name: String, _ body: () throws -> Void) {
    do {
      try body()
      note("\(name) worked")
    } catch {
      note("\(name) failed: \(error)")
    }
  }

  /// Notes a line, and waits until the test has made a file of that name beside the store.
  static func pause(_ line: String, beside store: URL) {
    note(line)
    while access(store.deletingLastPathComponent().appending(path: line).path, F_OK) != 0 { usleep(500) }
  }
}
