import Foundation

/// A program beside the test runner, which can be run as if on a toolchain that behaves otherwise.
package struct Fixture {
  package struct Outcome {
    package let succeeded: Bool
    package let output: String
    package let errors: String
  }

  private struct CompilerError: Error {
    let message: String
  }

  /// `real` is the function that the enclosing one stands in for, which `REAL(name)` declares.
  private static let prelude: String = """
    #define _GNU_SOURCE
    #include <dlfcn.h>
    #include <stdbool.h>
    #include <string.h>
    #define SWIFT __attribute__((swiftcall))
    #define REAL(name) __typeof__(name) *real = dlsym(RTLD_NEXT, #name)
    struct Field { const char *name; void *free; bool isStrong; };

    """

  private let program: URL
  private let environment: [String: String]

  package init(_ name: String, environment: [String: String] = [:]) {
    program = Bundle.main.bundleURL.appending(path: name)
    self.environment = environment
  }

  /// Runs the program to its end.
  ///
  /// - Parameter source: C definitions that take the place of the shared libraries' own, through `LD_PRELOAD`.
  package func run(_ arguments: String..., replacing source: String? = nil) throws -> Outcome {
    let folder: URL = FileManager.default.temporaryDirectory.appending(path: "trellis-fixture-\(UUID())")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    var environment: [String: String] = environment
    // Describing a crash would take seconds.
    environment["SWIFT_BACKTRACE"] = "enable=no"
    environment["LD_PRELOAD"] = try source.map { try Self.library(from: $0, in: folder) }
    return try Self.run(program, arguments, environment: environment, in: folder)
  }

  private static func library(from source: String, in folder: URL) throws -> String {
    let file: URL = folder.appending(path: "replacements.c")
    let library: String = folder.appending(path: "replacements.so").path
    try Data((prelude + source).utf8).write(to: file)
    let outcome: Outcome = try run(
      URL(filePath: "/usr/bin/env"), ["clang", "-shared", "-fPIC", file.path, "-o", library],
      environment: ProcessInfo.processInfo.environment, in: folder)
    guard outcome.succeeded else { throw CompilerError(message: outcome.errors) }
    return library
  }

  private static func run(_ program: URL, _ arguments: [String], environment: [String: String], in folder: URL) throws
    -> Outcome
  {
    let output: URL = folder.appending(path: "output")
    let errors: URL = folder.appending(path: "errors")
    for file in [output, errors] { try Data().write(to: file) }
    let process: Process = Process()
    process.executableURL = program
    process.arguments = arguments
    process.environment = environment
    process.standardOutput = try FileHandle(forWritingTo: output)
    process.standardError = try FileHandle(forWritingTo: errors)
    // Waiting for the process itself would run this thread's run loop.
    let ended: DispatchSemaphore = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in ended.signal() }
    try process.run()
    ended.wait()
    return Outcome(
      succeeded: process.terminationReason == .exit && process.terminationStatus == 0,
      output: try String(contentsOf: output, encoding: .utf8), errors: try String(contentsOf: errors, encoding: .utf8))
  }
}
