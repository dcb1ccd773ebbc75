import Foundation

/// A program that a test runs. Waiting for it blocks no thread.
///
/// The pointers here are to local values and to strings that outlive the call that reads them.
final class Child {
  struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  enum Ending: Equatable {
    case exited(Int32)
    case signalled(Int32)
  }

  /// The fixture is built into the same folder as the tests.
  static let fixture: String = Bundle.main.bundleURL.appending(path: "StoreFixture").path
  /// Reached only when a test is about to fail.
  private static let patience: Duration = .seconds(120)

  /// Holds its output, and is its home.
  private let scratch: TemporaryStore
  private var process: pid_t = 0
  private var ending: Ending? = nil

  init(_ arguments: [String], environment: [String: String] = [:]) throws {
    scratch = try TemporaryStore()
    var actions: posix_spawn_file_actions_t = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0)
    for stream: Int32 in 1...2 {
      posix_spawn_file_actions_addopen(&actions, stream, "\(scratch.folder.path)/\(stream)", O_WRONLY | O_CREAT, 0o600)
    }
    // The test runner's threads block signals.
    var attributes: posix_spawnattr_t = posix_spawnattr_t()
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    var signals: sigset_t = sigset_t()
    posix_spawnattr_setsigmask(&attributes, &signals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))

    let path: String = ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin:/bin"
    let defaults: [String: String] = ["PATH": path, "HOME": scratch.folder.path, "SWIFT_BACKTRACE": "enable=no"]
    let variables: [String] = defaults.merging(environment) { $1 }.map { "\($0)=\($1)" }
    let lists: [[UnsafeMutablePointer<CChar>?]] = [arguments, variables].map { $0.map { strdup($0) } + [nil] }
    defer { for string: UnsafeMutablePointer<CChar>? in lists.joined() { free(string) } }
    let error: Int32 = posix_spawnp(&process, arguments[0], &actions, &attributes, lists[0], lists[1])
    guard error == 0 else { throw Failure(description: "Cannot start \(arguments): errno \(error)") }
  }

  /// Starts the fixture on a store.
  convenience init(_ command: String, _ store: TemporaryStore, _ argument: String = "") throws {
    try self.init([Self.fixture, command, store.url.path, argument])
  }

  deinit {
    guard process > 0, ending == nil else { return }
    kill(process, SIGKILL)
    waitpid(process, nil, 0)
  }

  var lines: [String] { text(of: 1).split(separator: "\n").map(String.init) }
  var errors: String { text(of: 2) }

  nonisolated(nonsending) func wait(until condition: () -> Bool) async throws {
    let deadline: ContinuousClock.Instant = .now + Self.patience
    while true {
      let isOver: Bool = hasEnded() || .now > deadline
      if condition() { return }
      if isOver { throw Failure(description: "Waited in vain. \(String(describing: ending)) \(lines) \(errors)") }
      try await Task.sleep(for: .milliseconds(3))
    }
  }

  nonisolated(nonsending) func end() async throws -> Ending? {
    try await wait { ending != nil }
    return ending
  }

  /// Waits for it to succeed, and returns its output.
  @discardableResult
  nonisolated(nonsending) func finish() async throws -> [String] {
    guard try await end() == .exited(0) else {
      throw Failure(description: "It has failed. \(String(describing: ending)) \(lines) \(errors)")
    }
    return lines
  }

  private func hasEnded() -> Bool {
    var status: Int32 = 0
    if ending == nil, waitpid(process, &status, WNOHANG) == process {
      ending = status & 0x7F == 0 ? .exited(status >> 8) : .signalled(status & 0x7F)
    }
    return ending != nil
  }

  private func text(of stream: Int) -> String {
    (try? String(contentsOf: scratch.folder.appending(path: "\(stream)"), encoding: .utf8)) ?? ""
  }
}

extension TemporaryStore {
  /// Lets the programs go on that have paused with this line.
  func resume(_ line: String) throws {
    try Data().write(to: folder.appending(path: line))
  }

  /// Runs statements in a plain SQLite, which has none of our functions, and returns the rows.
  ///
  /// It ends without closing the file, so any write-ahead log stays.
  @discardableResult
  nonisolated(nonsending) func plainSQL(_ statements: String...) async throws -> [String] {
    let script: String = """
      import os, sqlite3, sys
      database = sqlite3.connect(sys.argv[1], isolation_level=None)
      for statement in sys.argv[2:]:
          for row in database.execute(statement):
              print(*row, sep="|", flush=True)
      os._exit(0)
      """
    return try await Child(["python3", "-c", script, url.path] + statements).finish()
  }
}
