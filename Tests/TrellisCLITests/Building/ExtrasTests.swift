import Foundation
import Testing

@testable import TrellisCLI

struct ExtrasTests {
  private let trellis: Installation

  init() throws {
    trellis = try Installation()
  }

  @Test func theInstallationHasAnArchiveForEachTargetOfAnExtra() throws {
    let expected: [String] = Toolkit.extras.flatMap(\.targets).map { "lib\($0).a" }
    #expect(try trellis.files(in: "../trellis/lib/trellis/Extras") == expected.sorted())
  }

  @Test(arguments: ["../trellis/bin/trellis", Bundle.main.bundleURL.appending(path: "trellis").path])
  func onlyAnAppThatImportsSwiftDataLinksIt(command: String) throws {
    func linksData() throws -> Bool {
      let script: String = """
        export XDG_CACHE_HOME="$PWD/cache"
        '\(command)' run app >/dev/null && find cache -path '*.app/*' -type f -perm -u+x -exec readelf -W -p .debug_str {} +
        """
      let outcome: Installation.Outcome = try trellis.shell(script + " | grep -c Sources/TrellisData")
      return try #require(outcome.lines.first.flatMap { Int($0) }, "\(outcome.errors)") > 0
    }
    try trellis.write(Sketch.app, to: "app/A.swift")
    #expect(try !linksData())
    try trellis.write("import SwiftData\n", to: "app/Data.swift")
    #expect(try linksData())
  }
}
