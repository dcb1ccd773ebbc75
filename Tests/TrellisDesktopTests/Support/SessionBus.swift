import Foundation

/// A session bus of the test's own. It starts no services, so a test starts those that it needs.
final class SessionBus {
  let environment: [String: String]
  private let display: Display
  private var programs: [Child]

  init(on display: Display) throws {
    let configuration: String = """
      <busconfig><listen>unix:dir=\(display.home.url.path)</listen>
      <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
      </busconfig>
      """
    let daemon: Child = try Child([
      "dbus-daemon", "--print-address", "--config-file", display.home.write(configuration, to: "bus.conf"),
    ])
    self.display = display
    environment = ["DBUS_SESSION_BUS_ADDRESS": try daemon.firstLine()]
    programs = [daemon]
  }

  /// Starts a program, which lasts as long as the bus, and waits until it has a name there.
  @discardableResult
  func start(_ arguments: [String], owning name: String, environment more: [String: String] = [:]) throws -> Child {
    let program: Child = try display.start(arguments, environment: environment.merging(more) { $1 })
    programs.append(program)
    let waiting: Child = try Child(["gdbus", "wait", "--session", "--timeout", "40", name], environment: environment)
    guard try waiting.waitForEnd() == 0 else { throw Failure(description: "\(name) did not start: \(program.errors)") }
    return program
  }
}
