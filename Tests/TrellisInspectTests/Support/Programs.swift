import Foundation
import Testing

/// A folder that only one test uses, for its sockets, settings and files.
final class Sandbox: Sendable {
  struct Result {
    let status: Int32
    let output: String
    let errors: String
  }

  let url: URL = URL(filePath: "/tmp/trellis-test-\(UUID().uuidString.prefix(8))")

  init() throws {
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: false)
  }

  deinit {
    try? FileManager.default.removeItem(at: url)
  }

  static func product(_ name: String) -> String { Bundle.main.bundleURL.appending(path: name).path }

  func file(_ name: String) -> URL { url.appending(path: name) }

  func process(_ words: [String], environment: [String: String] = [:]) -> Process {
    let process: Process = Process()
    (process.executableURL, process.currentDirectoryURL) = (URL(filePath: "/usr/bin/env"), url)
    // A child inherits the signals that a test's thread blocks, which is all of them.
    process.arguments = ["--default-signal"] + words
    let own: [String: String] = [
      "PATH": ProcessInfo.processInfo.environment["PATH"] ?? "", "HOME": url.path, "XDG_RUNTIME_DIR": url.path,
      "XDG_CONFIG_HOME": url.path + "/config", "TERM": "xterm", "LANG": "C.UTF-8",
    ]
    process.environment = own.merging(environment) { $1 }
    return process
  }

  /// Starts a program whose output goes to files, which can be read while it runs.
  func start(_ words: [String], environment: [String: String] = [:]) throws -> (process: Process, result: () -> Result)
  {
    let process: Process = process(words, environment: environment)
    let files: [URL] = ["out", "err"].map { file("\(UUID()).\($0)") }
    for file in files { try Data().write(to: file) }
    process.standardInput = FileHandle.nullDevice
    (process.standardOutput, process.standardError) = (
      try FileHandle(forWritingTo: files[0]), try FileHandle(forWritingTo: files[1])
    )
    try process.run()
    return (
      process,
      {
        let texts: [String] = files.map { String(decoding: (try? Data(contentsOf: $0)) ?? Data(), as: UTF8.self) }
        return Result(status: process.isRunning ? -1 : process.terminationStatus, output: texts[0], errors: texts[1])
      }
    )
  }

  func run(_ words: [String], environment: [String: String] = [:]) async throws -> Result {
    let (process, result): (Process, () -> Result) = try start(words, environment: environment)
    defer { if process.isRunning { kill(process.processIdentifier, SIGKILL) } }
    try await eventually("\(words) to end") { !process.isRunning }
    return result()
  }

  func trellis(_ words: String...) async throws -> Result { try await run([Self.product("trellis")] + words) }
}

struct TimedOut: Error {
  let waitingFor: String
}

/// Counts its own pauses, so that time in which other tests hold the processor is not held against it.
nonisolated(nonsending) func eventually(_ what: @autoclosure () -> String, _ condition: () throws -> Bool) async throws
{
  for _ in 0..<12_000 {
    if try condition() { return }
    try await Task.sleep(for: .milliseconds(10))
  }
  throw TimedOut(waitingFor: what())
}

/// The fixture, running in a pseudo-terminal.
final class Fixture {
  let process: Process
  private let terminal: Int32
  private var screen: String = ""

  init(in sandbox: Sandbox, environment: [String: String] = ["TRELLIS_INSPECT": "1"]) async throws {
    var (terminal, device): (Int32, Int32) = (0, 0)
    var size: winsize = winsize(ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0)
    try #require(openpty(&terminal, &device, nil, nil, &size) == 0)
    _ = fcntl(terminal, F_SETFL, O_NONBLOCK)
    self.terminal = terminal
    process = sandbox.process(
      ["setsid", "--ctty", "--wait", Sandbox.product("InspectFixture")], environment: environment)
    let handle: FileHandle = FileHandle(fileDescriptor: device, closeOnDealloc: true)
    (process.standardInput, process.standardOutput, process.standardError) = (handle, handle, handle)
    try process.run()
    try await expect("Hello")
  }

  deinit {
    // The app ends when its terminal does.
    type("\u{03}")
    close(terminal)
  }

  func type(_ keys: String) {
    _ = write(terminal, keys, keys.utf8.count)
  }

  /// Waits until the app has written `text`, and forgets all that it has written.
  func expect(_ text: String) async throws {
    try await eventually("\(text) in \(screen.debugDescription)") {
      drain()
      return screen.contains(text)
    }
    screen = ""
  }

  func drain() {
    var bytes: [UInt8] = Array(repeating: 0, count: 65_536)
    let count: Int = read(terminal, &bytes, bytes.count)
    screen += String(decoding: bytes.prefix(max(0, count)), as: UTF8.self)
  }
}
