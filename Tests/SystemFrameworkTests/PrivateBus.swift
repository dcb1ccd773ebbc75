import Foundation
import Testing

/// A session bus that starts no services by itself, with a home of its own and the programs that a test runs on it.
final class PrivateBus {
  let folder: URL = URL(filePath: "/tmp/trellis-bus-\(UUID().uuidString)")
  private var processes: [Process] = []

  var address: String { "unix:path=\(folder.path)/bus" }

  init() throws {
    try FileManager.default.createDirectory(
      at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    let configuration: String = """
      <busconfig><type>session</type><listen>\(address)</listen>
      <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
      </busconfig>
      """
    try configuration.write(to: folder.appending(path: "bus.conf"), atomically: false, encoding: .utf8)
    let output: FileHandle = try start(
      ["dbus-daemon", "--nofork", "--print-address", "--config-file=\(folder.path)/bus.conf"])
    try #require(!output.availableData.isEmpty)
  }

  /// Starts a program, and returns its output.
  @discardableResult
  func start(_ arguments: [String], input: String = "") throws -> FileHandle {
    let (process, source, output): (Process, Pipe, Pipe) = (Process(), Pipe(), Pipe())
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.arguments = arguments
    process.environment = [
      "PATH": "/usr/bin:/bin", "HOME": folder.path, "XDG_RUNTIME_DIR": folder.path, "DBUS_SESSION_BUS_ADDRESS": address,
    ]
    process.standardInput = source
    process.standardOutput = output
    process.standardError = FileHandle.nullDevice
    try source.fileHandleForWriting.write(contentsOf: Data(input.utf8))
    try process.run()
    try source.fileHandleForWriting.close()
    processes.append(process)
    return output.fileHandleForReading
  }

  /// Runs `gdbus` on this bus, and returns what it prints.
  @discardableResult
  func gdbus(_ command: String, _ arguments: String...) throws -> String {
    String(decoding: try start(["gdbus", command, "--session"] + arguments).readDataToEndOfFile(), as: UTF8.self)
  }

  func stop() {
    for process in processes.reversed() where process.isRunning { kill(process.processIdentifier, SIGKILL) }
    try? FileManager.default.removeItem(at: folder)
  }
}
