import Testing

@testable import TrellisLogging

@Suite struct FormatTests {
  private func text(_ message: OSLogMessage) -> String { message.text(isWatched: false) }

  private func text(format: StaticString, _ arguments: any CVarArg...) -> String {
    text(OSLogMessage(format: format, arguments: arguments))
  }

  @Test func numbersTakeTheirFormats() {
    #expect(text("\(255, format: .hex) \(255, format: .hex(includePrefix: true, uppercase: true))") == "ff 0xFF")
    #expect(text("\(8, format: .octal) \(-7, format: .decimal(minDigits: 3))") == "10 -007")
    #expect(text("\(1500.0, format: .exponential(precision: 1)) \(0.5, format: .hybrid)") == "1.5e+03 0.5")
    #expect(text("\(0.5, format: .fixed(precision: 2, explicitPositiveSign: true))") == "+0.50")
    #expect(text("\(true, format: .answer) \(2048, format: .byteCountIEC)") == "YES 2 KiB")
    #expect(text("\(ENOENT, format: .darwinErrno)") == "[2: No such file or directory]")
    #expect(text("\(0o40750, format: .darwinMode) \(0x0100_007F, format: .ipv4Address)") == "drwxr-x--- 127.0.0.1")
  }

  @Test func valuesArePaddedToColumns() {
    #expect(text("\("a", align: .left(columns: 3), privacy: .public)|\(7, align: .right(columns: 3))") == "a  |  7")
  }

  @Test func bytesTakeTheirFormats() {
    let bytes: [UInt8] = Array(repeating: 0, count: 15) + [1]
    #expect(OSLogPointerFormat.ipv6Address.text(of: bytes) == "::1")
    #expect(OSLogPointerFormat.uuid.text(of: bytes) == "00000000-0000-0000-0000-000000000001")
    #expect(OSLogPointerFormat.uuid.text(of: [1, 171]) == "01 AB")
  }

  @Test func aPrintfFormatKeepsPrivacy() {
    #expect(text(format: "%@ %{public}@ %{public}s %d %{private}d", "a", "b", "c", 4, 5) == "<private> b c 4 <private>")
    #expect(
      text(format: "%.2f %03ld %x 100%% %{bool}d %.*f", 0.5, 7, 255, true, 1, 0.75) == "0.50 007 ff 100% true 0.8")
  }

  @Test func argumentsThatDoNotFitTheFormatDoNoHarm() {
    #expect(text(format: "%s %d %n %@ %", 1, "secret", 2.5) == "1 <private> 2.5 <missing> ")
  }

  @Test func eachLineForTheJournalHasItsPriority() {
    let line: String = OSLog.default.line(for: "a\n<0>b", at: .error, isWatched: false, isJournal: true)
    #expect(line == "<3>error: a\n<3>  <0>b\n")
  }

  @Test func aSignpostNamesItsInterval() {
    let message: OSLogMessage = OSLogMessage(
      signpost: .end, name: "Load", id: OSSignpostID(3), seconds: 1.5, message: "\("Ada") \(2)")
    #expect(text(message) == "end Load #3 at 1.500000 s: <private> 2")
    #expect(OSSignposter().makeSignpostID() != OSSignposter().makeSignpostID())
    #expect(OSSignposter.disabled.withIntervalSignpost("Sum") { 1 + 2 } == 3)
  }

  @Test func everyWayToLogReachesTheJournal() async {
    let result: ExitTest.Result? = await #expect(processExitsWith: .success, observing: [\.standardErrorContent]) {
      var status: stat = stat()
      fstat(STDERR_FILENO, &status)
      setenv("JOURNAL_STREAM", "\(status.st_dev):\(status.st_ino)", 1)
      os_log("plain")
      os_log("%d rows", log: OSLog(subsystem: "app", category: "db"), type: .info, 3)
      os_log(.fault, "%{public}@", "bad")
      os_log(.error, "\(4) left")
      Logger().debug("dropped")
    }
    let expected: String = "<5>notice: plain\n<6>info [app:db]: 3 rows\n<2>fault: bad\n<3>error: 4 left\n"
    #expect(String(decoding: result?.standardErrorContent ?? [], as: UTF8.self) == expected)
    #expect(!OSLog.isJournal(STDERR_FILENO, "0:0"))
  }
}
