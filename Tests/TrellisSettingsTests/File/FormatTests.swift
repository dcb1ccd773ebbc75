import SwiftUI
import Testing
import TrellisContainer

@testable import TrellisSettings

struct Window: Codable, Equatable {
  var title: String
  var width: Int
}

@Suite struct FormatTests {
  /// Written by the first release. Never change it: every later release must read it.
  private static let sample: URL = URL(filePath: #filePath).appending(path: "../../Samples/first-release.plist")
    .standardized

  @Test func theFirstReleasesFileOpens() throws {
    let scratch: Scratch = try Scratch()
    try FileManager.default.copyItem(at: Self.sample, to: scratch.url)
    let defaults: UserDefaults = scratch.defaults
    #expect(defaults[SettingKey("bytes")] == Data([0, 255]))
    #expect(defaults[SettingKey("home")] == URL(string: "https://example.com/a%20b?q=1#top"))
    #expect(defaults[SettingKey("isOn")] == true)
    #expect(defaults[SettingKey("largest")] == Int.max)
    #expect(defaults[SettingKey("name")] == "Zoë & 中文")
    #expect(defaults[SettingKey("opened")] == Date(timeIntervalSinceReferenceDate: 700_000_000.125))
    #expect(defaults[SettingKey<URL>("page")]?.absoluteString == "https://example.com/docs/intro")
    #expect(defaults[SettingKey("ratio")] == 0.1)
    #expect(defaults[SettingKey("tags")] == ["a", "b"])
    #expect(defaults[SettingKey("window")] == Window(title: "Main", width: 640))
    #expect(defaults.object(forKey: SettingsFormat.exactDatesKey) == nil)
  }

  @Test func theSampleIsWhatIsStillWritten() throws {
    let data: Data = try Data(contentsOf: Self.sample)
    #expect(try SettingsFormat.encode(#require(SettingsFormat.decode(data))) == data)
  }

  @Test func noTruncationPassesForSettings() throws {
    let data: Data = try Data(contentsOf: Self.sample)
    #expect((0..<data.count - 1).filter { SettingsFormat.decode(data.prefix($0)) != nil } == [])
    #expect(SettingsFormat.decode(Data(" \n".utf8)) == nil)
    #expect(SettingsFormat.decode(Data(count: 100)) == nil)
  }

  @Test func anEditorsHabitsChangeNothing() throws {
    let text: String = try String(contentsOf: Self.sample, encoding: .utf8)
    let expected: SettingsFile.Values = try #require(SettingsFormat.decode(Data(text.utf8)))
    #expect(SettingsFormat.decode(Data(text.replacing("\n", with: "\r\n").utf8)) == expected)
    #expect(SettingsFormat.decode([0xEF, 0xBB, 0xBF] + Data(text.utf8)) == expected)
  }

  @Test func aDateThatAnotherProgramChangedWinsOverItsExactValue() throws {
    let text: String = try String(contentsOf: Self.sample, encoding: .utf8).replacing("20:26:40", with: "20:26:41")
    #expect(
      SettingsFormat.decode(Data(text.utf8))?["opened"] == .date(Date(timeIntervalSinceReferenceDate: 700_000_001)))
  }

  @Test func datesAreExactAtAnyDepthAndAnyDistance() throws {
    let dates: [StoredValue] = [-1.5, 0.1, 1e15, -1e15, .infinity].map {
      .date(Date(timeIntervalSinceReferenceDate: $0))
    }
    let values: SettingsFile.Values = [
      "nested": .dictionary(["b": .array(dates), "a": dates[1], "c": .date(.distantPast)])
    ]
    #expect(SettingsFormat.decode(SettingsFormat.encode(values)) == values)
  }

  @Test func theFileIsWhereFoundationPutsIt() {
    func path(_ environment: [String: String]) -> String {
      AppData(nil, user: UserFolders(environment: environment)).settingsPath(for: .standard, ofProgram: "a.b")
    }
    #expect(path(["HOME": "/nowhere"]) == "/nowhere/.config/a.b.plist")
    #expect(path(["HOME": "/nowhere", "XDG_CONFIG_HOME": "/elsewhere"]) == "/elsewhere/a.b.plist")
    #expect(path(["HOME": "/nowhere", "XDG_CONFIG_HOME": "relative"]) == "/nowhere/.config/a.b.plist")
  }
}
