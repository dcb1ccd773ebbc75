import Foundation
import Testing

@testable import TrellisSettings

@Suite struct FaultTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
  }

  @Test func twoWritersKeepAllTheirKeys() throws {
    let writers: [Scratch.Other] = try ["a", "b"].map { try scratch.start("app", "fill", $0) }
    #expect(writers.map { $0.finish().errors } == ["", ""])
    let values: SettingsFile.Values = try scratch.file.read()
    #expect(values.count == 400)
    #expect(values["a199"] == .integer(199) && values["b0"] == .integer(0))
  }

  @Test func aKillLosesNoFinishedSave() throws {
    for round in 0..<10 {
      let writer: Scratch.Other = try scratch.start("app", "count")
      let first: String = String(decoding: writer.output.fileHandleForReading.availableData, as: UTF8.self)
      usleep(UInt32(round * 1700))
      kill(writer.process.processIdentifier, SIGKILL)
      let saved: Int = try #require((first + writer.finish().output).split(separator: "\n").last.flatMap { Int($0) })
      let values: SettingsFile.Values = try scratch.file.read()
      #expect([saved.stored, (saved + 1).stored].contains(values["count"]))
      #expect(values["ballast"].flatMap(String.init(stored:))?.count == 100_000)
    }
    #expect(scratch.problems == [])
  }

  @Test(arguments: ["", "<?xml version=\"1.0\"?><plist><dict><key>na", "<plist><array/></plist>"])
  func aDamagedFileIsSetAsideAndTheLastGoodCopyUsed(_ damage: String) throws {
    try scratch.start("app", "set", "name", "Ada").finish()
    try Data(damage.utf8).write(to: scratch.url)
    let (output, errors): (String, String) = try scratch.start("app", "list").finish()
    #expect(output == "name=Ada\n")
    #expect(errors.contains("app.plist.damaged-1\", and the last good copy is in use."))
    #expect(try String(contentsOfFile: scratch.url.path + ".damaged-1", encoding: .utf8) == damage)
    #expect(try scratch.start("app", "list").finish() == ("name=Ada\n", ""))
  }

  @Test func eachDamagedFileIsKept() throws {
    for damage in ["<one", "<two"] {
      try Data(damage.utf8).write(to: scratch.url)
      #expect(try scratch.file.read() == [:])
    }
    #expect(try scratch.fileNames.filter { $0.contains("damaged") } == ["app.plist.damaged-1", "app.plist.damaged-2"])
    #expect(scratch.problems.filter { $0.contains("there is no good copy") }.count == 1)
  }

  @Test func aFullDiskIsReportedOnceAndLeavesTheFileAlone() throws {
    try scratch.file.update { $0["kept"] = .integer(1) }
    let (output, errors): (String, String) = try scratch.start("app", "overflow").finish()
    #expect(output == "false 5000\n")
    #expect(errors.ranges(of: "Settings were not saved").count == 1)
    #expect(errors.contains("app.plist\": File too large"))
    #expect(try scratch.file.read() == ["kept": .integer(1)])
    #expect(try scratch.fileNames == ["app.plist", "app.plist.bak", "app.plist.lock", "trellis"])
  }

  @Test func aReadOnlyFolderIsReportedAndStillRead() throws {
    try SettingsFormat.encode(["kept": .integer(7)]).write(to: scratch.url)
    chmod(scratch.url.path, 0o444)
    chmod(scratch.folder.path, 0o555)
    defer { chmod(scratch.folder.path, 0o755) }
    let (output, errors): (String, String) = try scratch.start("app", "unprivileged").finish()
    #expect(output == "false new 7\n")
    #expect(errors.contains("Settings were not saved") && errors.contains("Permission denied"))
  }

  @Test func aFailedSaveIsTriedAgain() throws {
    let obstacle: URL = URL(filePath: scratch.url.path + ".new")
    try FileManager.default.createDirectory(at: obstacle, withIntermediateDirectories: false)
    scratch.defaults.set(1, forKey: "early")
    #expect(!scratch.defaults.synchronize())
    try FileManager.default.removeItem(at: obstacle)
    scratch.defaults.set(2, forKey: "late")
    #expect(scratch.defaults.synchronize())
    #expect(try scratch.file.read() == ["early": .integer(1), "late": .integer(2)])
  }

  @Test func aLinkedFileStaysLinked() throws {
    let target: URL = scratch.folder.appending(path: "mine.plist")
    try SettingsFormat.encode([:]).write(to: target)
    try FileManager.default.createSymbolicLink(at: scratch.url, withDestinationURL: target)
    try scratch.start("app", "set", "name", "Ada").finish()
    #expect(try SettingsFormat.decode(Data(contentsOf: target)) == ["name": .string("Ada")])
  }
}
