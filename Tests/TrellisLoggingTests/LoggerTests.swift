import Foundation
import Testing

@testable import TrellisLogging

@Suite struct LoggerTests {
  private func line(_ message: OSLogMessage, isWatched: Bool = false) -> String {
    OSLog(subsystem: "app", category: "Model").line(for: message, at: .error, isWatched: isWatched)
  }

  @Test func onlyNumbersAndWhatIsPublicAreKeptInALog() {
    let name: String = "Ada"
    #expect(
      line(
        "\(name) \(name, privacy: .public) \(3) \(true) \(4, privacy: .private) \(0.125, format: .fixed(precision: 1))")
        == "error [app:Model]: <private> Ada 3 true <private> 0.1\n")
  }

  @Test func aTerminalShowsAllThatIsNotMarkedPrivate() {
    #expect(line("\("Ada") \("key", privacy: .sensitive)", isWatched: true) == "error [app:Model]: Ada <private>\n")
  }

  @Test func aHashTellsValuesApartAndHidesThem() {
    let lines: [String] = ["Ada", "Ada", "Bob"].map { name in line("\(name, privacy: .private(mask: .hash))") }
    #expect(lines[0] == lines[1])
    #expect(lines[0] != lines[2])
    #expect(!lines[0].contains("Ada"))
  }

  @Test func textCannotSteerATerminalOrForgeAMessage() {
    #expect(line("\u{1B}[2J\nfault: no") == "error [app:Model]: ␛[2J\n  fault: no\n")
  }

  @Test func aMessageThatIsDroppedIsNotWorkedOut() {
    var calls: Int = 0
    func count() -> Int {
      calls += 1
      return calls
    }
    Logger(.disabled).fault("\(count())")
    #expect(calls == 0)
  }

  @Test func theLaunchIsNotedBeforeAnythingIsLogged() { #expect(startedInTerminal != nil) }

  @Test func onlyAFileWithNoNameIsTakenForTheTerminals() throws {
    let url: URL = URL.temporaryDirectory.appending(path: UUID().uuidString)
    try Data().write(to: url)
    let file: FileHandle = try FileHandle(forWritingTo: url)
    #expect(!OSLog.leadsToTerminal(file.fileDescriptor))
    try FileManager.default.removeItem(at: url)
    #expect(OSLog.leadsToTerminal(file.fileDescriptor))
    try file.close()
  }
}
