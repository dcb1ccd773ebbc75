import Foundation
import TrellisCore
import TrellisQuitting
import TrellisTerminalGuard

/// The process's terminal, once the guard has promised to restore it.
///
/// All of this target's system calls are here. They are sound because each pointer is to a local value or array,
/// is passed with that value's own size, and is not kept after the call.
struct TerminalDevice {
  struct Failure: Error {
    let diagnostic: Diagnostic
  }

  /// What signals have reported since the last look.
  struct Notices {
    var wasResized: Bool
    var wasResumed: Bool
  }

  let input: Int32
  /// Becomes readable when there are notices.
  let signals: Int32
  private let output: Int32

  /// Why there is no terminal to take, or `nil` if there is one.
  static var obstacle: String? {
    if isatty(STDOUT_FILENO) == 0 { return "standard output is not a terminal" }
    if ProcessInfo.processInfo.environment["TERM"] == "dumb" { return "TERM is \"dumb\"" }
    let input: Int32 = openInput()
    if input < 0 { return "there is no terminal to read keys from" }
    close(input)
    return nil
  }

  /// Starts capturing the app's output, and installs the guard. There can be only one in a process.
  init() throws(Failure) {
    func failure(_ reason: String) -> Failure {
      Failure(
        diagnostic: Diagnostic(
          summary: "The app cannot take over the terminal: \(reason).",
          hint: "Run it in a terminal, or set TRELLIS_HOST=text to print one frame."))
    }
    if let obstacle: String = Self.obstacle { throw failure(obstacle) }
    input = Self.openInput()
    output = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3)
    signals = input < 0 || output < 0 ? -1 : trellis_guard_install(output)
    if signals < 0 { throw failure(String(cString: strerror(errno))) }
  }

  /// Standard input may be the app's data, as in `ls | app`.
  private static func openInput() -> Int32 {
    isatty(STDIN_FILENO) != 0 ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3) : open("/dev/tty", O_RDONLY | O_CLOEXEC)
  }

  /// The size, if the terminal knows it. A serial line does not.
  var size: GridSize? {
    var size: winsize = winsize()
    guard ioctl(output, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0, size.ws_row > 0 else { return nil }
    return GridSize(columns: Int(size.ws_col), rows: Int(size.ws_row))
  }

  /// Switches to raw input and the alternate screen.
  func take() {
    trellis_guard_take()
  }

  /// Gives the terminal back to the shell. Output is still captured, until the process ends.
  func release() {
    trellis_guard_release()
  }

  /// Sets whether Ctrl-C and Ctrl-Z arrive as keys instead of as signals.
  func claimKeys(interrupt: Bool, suspend: Bool) {
    trellis_guard_claim_keys(interrupt, suspend)
  }

  /// Does what Ctrl-C would have done.
  func interrupt() {
    kill(0, SIGINT)
  }

  /// Quits if the terminal has gone.
  func write(_ bytes: [UInt8]) {
    if !bytes.isEmpty, !trellis_guard_write(bytes, bytes.count) { Quitting.request(signal: SIGHUP) }
  }

  /// Returns the input that has arrived, without waiting. Quits if the terminal has gone.
  func readInput() -> [UInt8] {
    let bytes: [UInt8]? = Self.readAvailable(from: input)
    if bytes == nil { Quitting.request(signal: SIGHUP) }
    return bytes ?? []
  }

  func readNotices() -> Notices {
    let codes: [UInt8] = Self.readAvailable(from: signals) ?? []
    return Notices(
      wasResized: codes.contains(UInt8(trellis_notice_resized.rawValue)),
      wasResumed: codes.contains(UInt8(trellis_notice_resumed.rawValue)))
  }

  /// Returns `nil` once there will never be more to read.
  private static func readAvailable(from descriptor: Int32) -> [UInt8]? {
    // The terminal is shared with the shell, so it must not be made non-blocking.
    var request: pollfd = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
    guard poll(&request, 1, 0) > 0 else { return [] }
    var buffer: [UInt8] = Array(repeating: 0, count: 4096)
    let count: Int = read(descriptor, &buffer, buffer.count)
    if count > 0 { return Array(buffer[..<count]) }
    return count < 0 && (errno == EINTR || errno == EAGAIN) ? [] : nil
  }
}
