import Foundation
import Testing
import TrellisGraph

@testable import TrellisSettings

/// A folder for one test's settings, and the means to reach them from this process and from others.
final class Scratch: Sendable {
  /// A running `SettingsFixture`.
  struct Other {
    let process: Process = Process()
    let output: Pipe = Pipe()
    let errors: Pipe = Pipe()

    /// Reads all that it prints, which lasts until it has exited.
    @discardableResult
    func finish() -> (output: String, errors: String) {
      (Self.text(from: output), Self.text(from: errors))
    }

    private static func text(from pipe: Pipe) -> String {
      String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    }
  }

  /// Not in the test runner's own temporary folder, which a fixture that gives up its rights could not enter.
  let folder: URL = URL(filePath: "/tmp/trellis-settings-\(UUID())")

  init() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  }

  deinit {
    for domain in Domain.all { domain.flush() }
    try? FileManager.default.removeItem(at: folder)
  }

  /// An absolute path, which as a suite's name keeps its file in the folder.
  var domain: String { folder.path + "/app" }
  var url: URL { URL(filePath: domain + ".plist") }
  var defaults: UserDefaults { UserDefaults(suiteName: domain)! }
  var file: SettingsFile { SettingsFile(domain: domain, report: Problems.report) }
  var fileNames: [String] { get throws { try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted() } }

  /// The diagnostics that name something in the folder.
  var problems: [String] {
    Problems.seen.withValue { $0.map(\.summary) }.filter { $0.contains(folder.lastPathComponent) }
  }

  /// Returns what a new process would find, by opening a copy of the file as another suite.
  func reopened() throws -> UserDefaults {
    #expect(defaults.synchronize())
    let copy: String = folder.path + "/\(UUID())"
    try FileManager.default.copyItem(at: url, to: URL(filePath: copy + ".plist"))
    return try #require(UserDefaults(suiteName: copy))
  }

  func start(_ arguments: String...) throws -> Other {
    let other: Other = Other()
    other.process.executableURL = Bundle.main.bundleURL.appending(path: "SettingsFixture")
    other.process.arguments = arguments
    other.process.environment = ["XDG_CONFIG_HOME": folder.path]
    other.process.standardOutput = other.output
    other.process.standardError = other.errors
    try other.process.run()
    return other
  }
}
