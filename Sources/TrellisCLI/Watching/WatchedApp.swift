import Foundation

/// The app that `trellis run --watch` has started.
struct WatchedApp {
  /// Longer than an app takes to quit, so it is reached only by one that ignores the signal.
  private static let patience: Duration = .seconds(10)
  /// An app that replaces a file renames it only once the disk has the new one, some time after writing it.
  private static let renameDelay: Duration = .seconds(1)

  private let process: pid_t
  private var writtenCount: Int = 0
  private var lastWrite: ContinuousClock.Instant = .now

  init(process: pid_t) {
    self.process = process
  }

  /// The kernel does not say who changed a file, but it does say how much a process has written to anything.
  mutating func hasWrittenLately() -> Bool {
    let report: Data = (try? FileHandle(forReadingAtPath: "/proc/\(process)/io")?.readToEnd()) ?? Data()
    let count: Int? = String(decoding: report, as: UTF8.self).firstMatch(of: /wchar: (\d+)/).flatMap { Int($0.1) }
    if count != writtenCount { lastWrite = .now }
    writtenCount = count ?? writtenCount
    return .now < lastWrite + Self.renameDelay
  }

  /// Returns the status from `waitpid` if the app has ended, after which this value is of no more use.
  func collectStatus() -> Int32? {
    var status: Int32 = 0
    return waitpid(process, &status, WNOHANG) == process ? status : nil
  }

  /// Asks the app to quit, and waits while it saves.
  func quit(signals: WatchSignals) {
    // Never SIGINT: the app may have had the same Ctrl-C, and would take this for a second.
    kill(process, SIGTERM)
    // A suspended app could not act on it.
    kill(process, SIGCONT)
    let deadline: ContinuousClock.Instant = .now + Self.patience
    while signals.interruptCount < 2, .now < deadline {
      if collectStatus() != nil { return }
      usleep(10_000)
    }
    if signals.interruptCount < 2 { note("The app did not quit when it was asked to, so it has been killed.") }
    kill(process, SIGKILL)
    _ = Tool.wait(for: process)
  }
}
