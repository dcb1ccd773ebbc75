import Testing

@testable import TrellisCLI

struct VersionTests {
  @Test func theCommandAndItsHelpGiveTheVersion() throws {
    let trellis: Installation = try Installation()
    let shown: Installation.Outcome = try trellis.run("--version")
    #expect(shown.status == 0)
    #expect(shown.output == "trellis \(trellisVersion)\n")
    #expect(trellisVersion.wholeMatch(of: /\d+\.\d+\.\d+/) != nil)
    let help: Installation.Outcome = try trellis.run("--help")
    #expect(help.lines.contains("trellis --version"))
    #expect(help.output.contains("Trellis \(trellisVersion)."))
    #expect(try trellis.run("--version", "run").status == 2)
  }
}
