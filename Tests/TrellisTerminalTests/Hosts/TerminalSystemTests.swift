import Foundation
import Testing
import TrellisCore
import TrellisTerminal

@MainActor
struct TerminalSystemTests {
  @Test func copiedTextCannotEscapeItsSequence() {
    var (bytes, pasted): ([UInt8], String?) = ([], nil)
    let system: TerminalSystem = TerminalSystem(environment: [:]) { bytes += $0 }
    system.copy("a\u{07}\u{1B}[2J")
    system.paste { pasted = $0 }
    #expect(String(decoding: bytes, as: UTF8.self) == "\u{1B}]52;c;YQcbWzJK\u{07}")
    #expect(pasted == "a\u{07}\u{1B}[2J")
  }

  @Test func aURLIsOneArgumentAndNeedsADisplay() async throws {
    let folder: URL = .temporaryDirectory.appending(path: "trellis-\(UUID())")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    let opener: String = folder.appending(path: "xdg-open").path
    // A script that has just been written cannot be run while another test's new process still has it open.
    let script: URL = URL(filePath: #filePath).appending(path: "../../../Fixtures/log-arguments").standardized
    try FileManager.default.createSymbolicLink(atPath: opener, withDestinationPath: script.path)
    let url: URL = try #require(URL(string: "test:a;b$(c)"))

    #expect(throws: SystemRefusal.self) { try TerminalSystem(environment: ["PATH": folder.path]) { _ in }.open(url) }
    try TerminalSystem(environment: ["PATH": folder.path, "WAYLAND_DISPLAY": "test"]) { _ in }.open(url)
    var log: String = ""
    for _ in 0..<6000 where log.isEmpty {
      try await Task.sleep(for: .milliseconds(10))
      log = (try? String(contentsOfFile: opener + ".log", encoding: .utf8)) ?? ""
    }
    #expect(log == "1 test:a;b$(c)\n")
  }

  @Test nonisolated func keysAndHoverReachTheViewsOfARealTerminal() throws {
    let terminal: PseudoTerminal = try PseudoTerminal(script: #"exec "$0" keys"#)
    try terminal.wait(for: "nothing")
    terminal.type("\u{18}")
    try terminal.wait(for: "control x")
    let (column, row): (Int, Int) = try #require(terminal.screen.find("target"))
    terminal.type("\u{1B}[<35;\(column + 1);\(row + 1)M")
    try terminal.wait(for: "hover true")
  }

  @Test func aMoveWithNoButtonIsAHover() {
    var parser: InputParser = InputParser()
    let hover: InputEvent = .pointerMoved(CellGeometry.point(column: 2, row: 4))
    #expect(parser.parse(Array("\u{1B}[<35;3;5M\u{1B}[MC#%".utf8)) == [hover, hover])
  }
}
