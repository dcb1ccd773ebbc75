import Foundation
import Testing

struct CommandTests {
  private let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox()
  }

  @Test(arguments: [["--help"], ["help", "inspect"], ["inspect", "why", "-h"], ["defaults", "--help"]])
  func helpGoesToStandardOutput(words: [String]) async throws {
    let result: Sandbox.Result = try await sandbox.run([Sandbox.product("trellis")] + words)
    #expect(result.status == 0 && result.output.hasPrefix("Usage: trellis") && result.errors.isEmpty)
  }

  @Test(arguments: [
    ([], "Usage:"), (["fly"], "no command \"fly\""), (["inspect", "why"], "name is missing"),
    (["inspect", "how"], "A question is one of"), (["inspect", "waste", "--fast"], "\"--fast\" is not an option"),
    (["inspect", "graph", "--update", "x"], "needs a whole number"), (["inspect", "report", "-o"], "-o needs a value"),
    (["defaults", "delete", "App"], "--all"), (["defaults", "read", "../App"], "not the name of an app"),
    (["defaults", "write", "App", "k", "v", "w"], "one argument too many"), (["\u{1B}[2J"], "\\u{1B}[2J"),
  ])
  func aWrongCommandLineExitsWith2(words: [String], message: String) async throws {
    let result: Sandbox.Result = try await sandbox.run([Sandbox.product("trellis")] + words)
    #expect(result.status == 2 && result.output.isEmpty && result.errors.contains(message), "\(result)")
  }

  @Test func aBadArchiveExitsWith1() async throws {
    try Data("{\"format\":".utf8).write(to: sandbox.file("cut"))
    for (file, message) in [("cut", "not complete JSON"), ("none.json", "No such file"), ("./", "is not a file")] {
      let result: Sandbox.Result = try await sandbox.trellis("inspect", file, "tree")
      #expect(result.status == 1 && result.errors.contains(message), "\(result)")
    }
  }

  @Test func defaultsKeepsTypesAndRefusesWhatDoesNotFit() async throws {
    for words in [
      ["n", "-5"], ["code", "007"], ["on", "true"], ["x", "1", "--type", "float"],
      ["list", "[1,\"a\"]", "--type=json"], ["code", "8"],
    ] {
      #expect(try await sandbox.run([Sandbox.product("trellis"), "defaults", "write", "App"] + words).status == 0)
    }
    let refused: Sandbox.Result = try await sandbox.trellis("defaults", "write", "App", "n", "many")
    #expect(refused.status == 1 && refused.errors.contains("\"many\" is not of type int"))
    #expect(
      try await sandbox.trellis("defaults", "read", "App").output
        == "code = \"8\"\nlist = [1,\"a\"]\nn = -5\non = true\nx = 1\n")
    #expect(try await sandbox.trellis("defaults", "read", "App", "code").output == "8\n")
    #expect(try await sandbox.trellis("defaults", "delete", "App", "n").status == 0)
    #expect(try await sandbox.trellis("defaults", "delete", "App", "n").status == 1)
    #expect(try await sandbox.trellis("defaults", "delete", "App", "--all").status == 0)
    #expect(try await sandbox.trellis("defaults", "read", "App").output == "")
    #expect(try await sandbox.trellis("defaults", "read", "Other").errors.contains("There are no settings at"))
  }

  @Test func defaultsChangesARunningApp() async throws {
    let app: Fixture = try await Fixture(in: sandbox, environment: [:])
    #expect(try await sandbox.trellis("defaults", "write", "InspectFixture", "greeting", "GRUSS-GOTT").status == 0)
    try await app.expect("GRUSS-GOTT")
    #expect(try await sandbox.trellis("defaults", "delete", "InspectFixture", "greeting").status == 0)
    try await app.expect("Hello")
  }
}
