import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct AsyncImageTests {
  private func show(_ url: URL?) -> TestHost {
    TestHost(
      AsyncImage(url: url, scale: 2) { phase in
        phase.image?.accessibilityIdentifier("picture")
        Text(phase.error.map { "Failed: \($0)" } ?? (phase.image == nil ? "Waiting" : "Loaded"))
      })
  }

  @Test func aFileLoadsAfterItsPlaceholder() async throws {
    let host: TestHost = show(ScratchBundle.samples.appending(path: "flag.png"))
    #expect(host.texts == ["Waiting"])
    try await host.wait { host.texts == ["Loaded"] }
    #expect(try host.frame(of: "picture").size == CGSize(width: 8, height: 4))
  }

  @Test func whatIsNoImageFailsWithTheCause() async throws {
    let host: TestHost = show(ScratchBundle.samples.appending(path: "symbols.txt"))
    try await host.wait { host.texts != ["Waiting"] }
    #expect(host.texts[0].contains("symbols.txt cannot be shown: it is not a PNG"))
  }

  @Test func aServerIsAsked() async throws {
    let (server, output): (Process, Pipe) = (Process(), Pipe())
    server.executableURL = URL(filePath: "/usr/bin/env")
    server.arguments = ["python3", "-um", "http.server", "0", "-b", "127.0.0.1", "-d", ScratchBundle.samples.path]
    (server.standardOutput, server.standardError) = (output, FileHandle.nullDevice)
    try server.run()
    defer { kill(server.processIdentifier, SIGKILL) }
    let greeting: String = String(decoding: output.fileHandleForReading.availableData, as: UTF8.self)
    let port: Substring = try #require(greeting.firstMatch(of: /port (\d+)/)).1
    let hosts: [TestHost] = ["flag.jpg", "none.jpg"].map { show(URL(string: "http://127.0.0.1:\(port)/\($0)")) }
    for host: TestHost in hosts { try await host.wait { host.texts != ["Waiting"] } }
    #expect(hosts.map { $0.texts[0].prefix(6) } == ["Loaded", "Failed"])
  }
}
