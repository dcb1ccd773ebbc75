import Foundation

struct Failure: Error, CustomStringConvertible {
  let description: String
}

/// Waits for a condition. The limit is reached only when a test is about to fail.
func wait(for what: @autoclosure () -> String, until condition: () throws -> Bool) throws {
  let deadline: ContinuousClock.Instant = .now + .seconds(40)
  while try !condition() {
    guard .now < deadline else { throw Failure(description: "Gave up waiting for \(what())") }
    usleep(10_000)
  }
}

/// A program that a test has started, with none of the test's own environment. It is ended when this goes.
final class Child {
  let process: Process = Process()
  let input: Pipe = Pipe()
  private let files: [URL] = ["out", "err"].map { .temporaryDirectory.appending(path: "trellis-\(UUID()).\($0)") }

  init(_ arguments: [String], environment: [String: String] = [:]) throws {
    let path: [String: String] = ["PATH": ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin:/bin"]
    (process.executableURL, process.arguments) = (URL(filePath: "/usr/bin/env"), arguments)
    process.environment = path.merging(environment) { $1 }
    for file: URL in files { try Data().write(to: file) }
    process.standardInput = input
    let outputs: [FileHandle] = try files.map(FileHandle.init(forWritingTo:))
    // A `Process` keeps its handles long after it has ended, and `run` can crash once some 1,300 are open.
    defer { for output: FileHandle in outputs { try? output.close() } }
    (process.standardOutput, process.standardError) = (outputs[0], outputs[1])
    // The test runner's threads block signals, and children would inherit that.
    process.arguments?.insert("--default-signal", at: 0)
    try process.run()
  }

  deinit {
    if process.isRunning { kill(process.processIdentifier, SIGTERM) }
    try? input.fileHandleForWriting.close()
    for file: URL in files { try? FileManager.default.removeItem(at: file) }
  }

  /// The lines of standard output so far.
  var lines: [String] { text(of: files[0]).components(separatedBy: "\n").filter { !$0.isEmpty } }
  var errors: String { text(of: files[1]) }

  /// Waits until a line has been printed `count` times.
  func expect(_ line: String, count: Int = 1) throws {
    try wait(for: "\(line.debugDescription) among \(lines)\n\(errors)") {
      let hasEnded: Bool = !process.isRunning
      if lines.count(where: { $0 == line }) >= count { return true }
      if hasEnded { throw Failure(description: "It ended with no \(line.debugDescription) among \(lines)\n\(errors)") }
      return false
    }
  }

  func firstLine() throws -> String {
    try wait(for: "output from \(process.arguments ?? [])\n\(errors)") { !lines.isEmpty }
    return lines[0]
  }

  @discardableResult
  func waitForEnd() throws -> Int32 {
    try wait(for: "the end of \(process.arguments ?? [])\n\(errors)") { !process.isRunning }
    return process.terminationStatus
  }

  private func text(of file: URL) -> String { String(decoding: (try? Data(contentsOf: file)) ?? Data(), as: UTF8.self) }
}

/// A private home for a test's programs, so that they meet nothing of the user's desktop.
final class Home {
  /// The fixture is built into the same folder as the tests.
  static let fixture: String = Bundle.main.bundleURL.appending(path: "DesktopFixture").path

  let url: URL = .temporaryDirectory.appending(path: "trellis-\(UUID())")

  init() throws {
    try FileManager.default.createDirectory(
      at: url, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
  }

  deinit {
    try? FileManager.default.removeItem(at: url)
  }

  var environment: [String: String] {
    [
      "HOME": url.path, "XDG_RUNTIME_DIR": url.path, "LANG": "C.UTF-8", "GTK_A11Y": "none",
      "GSETTINGS_BACKEND": "memory", "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    ]
  }

  static func program(_ file: String) -> String {
    URL(filePath: #filePath).appending(path: "../../Programs/\(file)").standardized.path
  }

  /// Builds one of the small C programs that play a part of the desktop, and returns its path.
  func compile(_ name: String, with library: String, flags: String = "") throws -> String {
    let source: String = Self.program(name + ".c")
    let program: String = url.appending(path: name).path
    let command: String = #"clang $3 -o "$0" "$1" $(pkg-config --cflags --libs "$2")"#
    let compiler: Child = try Child(["sh", "-c", command, program, source, library, flags])
    guard try compiler.waitForEnd() == 0 else { throw Failure(description: compiler.errors) }
    return program
  }

  @discardableResult
  func write(_ text: String, to path: String) throws -> String {
    let file: URL = url.appending(path: path)
    try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(text.utf8).write(to: file)
    chmod(file.path, 0o700)
    return file.path
  }
}
