import Foundation
import Testing

@testable import TrellisCLI

struct ToolkitTests {
  private let built: URL = Bundle.main.bundleURL
  private let trellis: Installation

  init() throws {
    trellis = try Installation()
  }

  /// The flags that the manifest gives to a tool, in all targets, when SwiftPM is started through a link off the PATH.
  private func manifestFlags(for tool: String) throws -> [String] {
    let dumped: Installation.Outcome = try trellis.shell(
      """
      ln -s "$(command -v swift)" swift
      PATH=/usr/bin:/bin ./swift package --package-path '\(Installation.root.path)' --scratch-path scratch \
        --manifest-cache none dump-package
      """)
    try #require(dumped.status == 0, "\(dumped.errors)")
    let manifest: Tree = Tree(try JSONSerialization.jsonObject(with: Data(dumped.output.utf8)))
    return manifest["targets"].items.flatMap { $0["settings"].items }.filter { $0["tool"].string == tool }
      .flatMap { $0["kind"]["unsafeFlags"]["_0"].strings }
  }

  @Test func theCommandWrapsTheSymbolsThatTheManifestDoes() throws {
    func wraps(in flags: [String]) -> Set<String> { Set(flags.filter { $0.hasPrefix("--wrap=") }) }
    let expected: Set<String> = wraps(in: try manifestFlags(for: "linker"))
    try #require(!expected.isEmpty)
    #expect(wraps(in: Toolkit.wrappingFlags).symmetricDifference(expected) == [])
  }

  @Test func theManifestFindsTheToolchainsSwiftSyntaxWithoutThePath() throws {
    let folders: [URL] = try manifestFlags(for: "swift").filter { $0.hasPrefix("/") }.map { URL(filePath: $0) }
    #expect(folders.contains { $0.holds("SwiftSyntax.swiftmodule") })
  }

  @Test func anAppDoesNotLinkSwiftSyntax() throws {
    let linking: [String] = try ["trellis", "Notes"].filter {
      try Tool.capture(["ldd", built.appending(path: $0).path]).output.contains("libSwiftSyntax")
    }
    #expect(linking == ["trellis"])
  }

  @Test func theCompilerFindsEveryCTargetInAnInstallationAndInACheckout() throws {
    let targets: [URL] = Installation.root.appending(path: "Sources").children.filter { $0.holds("include") }
    try #require(targets.count > 1)
    let checks: [String] = targets.map(\.lastPathComponent).map {
      "#if !canImport(\($0))\n#error(\"No \($0)\")\n#endif\n"
    }
    try trellis.write("import SwiftUI\n" + checks.joined(), to: "A.swift")
    let script: String = "../trellis/bin/trellis check A.swift && '\(built.path)/trellis' check A.swift"
    let checked: Installation.Outcome = try trellis.shell(script)
    #expect(checked.status == 0, "\(checked.output) \(checked.errors)")
  }
}
