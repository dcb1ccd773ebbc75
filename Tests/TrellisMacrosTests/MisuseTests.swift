import Foundation
import Testing

/// Runs the compiler on code that misuses a macro.
@Suite struct MisuseTests {
  /// Returns each error as its line and message.
  private func errors(in source: String) throws -> [String] {
    let build: URL = Bundle.main.bundleURL
    let file: URL = .temporaryDirectory.appending(path: "misuse-\(UUID()).swift")
    // The declaration is repeated so that the compiler need not load Trellis, and with it Foundation.
    let declaration: String = try String(
      contentsOf: URL(filePath: #filePath).appending(path: "../../../Sources/Trellis/Entry.swift").standardized,
      encoding: .utf8)
    try Data((source + "\nstruct EnvironmentValues {}\n" + declaration).utf8).write(to: file)
    defer { try? FileManager.default.removeItem(at: file) }
    let (compiler, output): (Process, Pipe) = (Process(), Pipe())
    compiler.executableURL = URL(filePath: "/usr/bin/env")
    compiler.arguments = [
      "swiftc", "-typecheck", "-diagnostic-style=llvm", file.path,
      "-load-plugin-executable", build.appending(path: "TrellisMacros-tool").path + "#TrellisMacros",
    ]
    compiler.standardError = output
    try compiler.run()
    return String(decoding: output.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
      .matches(of: /:(\d+):\d+: error: ('@Entry'.*?)( \(from macro 'Entry ?'\))?\n/).map { "\($0.1): \($0.2)" }.sorted()
  }

  @Test func eachMisuseGivesOneErrorThatNamesTheCause() throws {
    let source: String = """
      extension EnvironmentValues {
        @Entry var a: Int
        @Entry var b: () -> Int?
        @Entry let c: Int = 1
        @Entry static var d: Int = 1
        @Entry var e: Int { 1 }
        @Entry var f: Int = 1 { didSet {} }
      }
      struct Other { @Entry var g: Int = 1 }
      extension EnvironmentValues { @Entry var h: @Sendable () -> Int? }
      """
    #expect(
      try errors(in: source) == [
        "10: '@Entry' needs a default value for 'h', or an optional type",
        "2: '@Entry' needs a default value for 'a', or an optional type",
        "3: '@Entry' needs a default value for 'b', or an optional type",
        "4: '@Entry' needs a 'var', but 'c' is a 'let'",
        "5: '@Entry' needs an instance property, but 'd' is static",
        "6: '@Entry' writes the accessors of 'e', so it cannot have accessors or observers of its own",
        "7: '@Entry' writes the accessors of 'f', so it cannot have accessors or observers of its own",
        "9: '@Entry' can only be used directly inside an extension of ContainerValues or EnvironmentValues or FocusedValues or Transaction",
      ])
  }
}
