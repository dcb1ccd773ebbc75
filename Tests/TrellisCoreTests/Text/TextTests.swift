import SwiftUI
import Testing
import TrellisTesting

@MainActor @Suite struct TextTests {
  @Test func textWrapsAndIsTruncatedToItsProposal() throws {
    let host: TestHost = show {
      Text("one two three").frame(width: 64)
      Text("four five six").frame(width: 64, height: 20)
    }
    #expect(try host.size(of: "one two three") == CGSize(width: 56, height: 32))
    #expect(host.runs.map(\.string).prefix(2) == ["one two", "three"])
    #expect(try host.size(of: "four five six").height == 16)
    #expect(host.runs.last?.string.last == "…")
  }

  @Test func theInnermostStyleWins() {
    let host: TestHost = show {
      VStack {
        Text("a")
        Text("b").font(.caption).font(.title2).foregroundColor(.blue)
        Text("c").fontWeight(.light).italic()
        Text("d").font(nil).bold()
      }
      .font(.title).foregroundColor(.white)
    }
    #expect(host.runs.map(\.font.size) == [22, 10, 22, 13])
    #expect(host.runs.map(\.font.weight) == [400, 400, 300, 700])
    #expect(host.runs.map(\.font.isItalic) == [false, false, true, false])
    #expect(host.runs.map(\.color.red) == [1, 0, 1, 1])
  }

  @Test func joinedTextKeepsEachStyle() {
    let host: TestHost = show { (Text("a").bold() + Text("b \(Text("c").underline())")).strikethrough() }
    #expect(host.texts == ["ab c"])
    #expect(host.runs.map(\.font.weight) == [700, 400, 400])
    #expect(host.runs.map(\.isUnderlined) == [false, false, true])
    #expect(host.runs.allSatisfy { $0.isStruckThrough })
  }

  @Test func interpolationFormatsAsSwiftUIDoes() {
    enum Mood { case glad }
    let host: TestHost = show {
      Text("\(42) \(UInt8(7)) \("s") 100%")
      Text("\(1.5) \(CGFloat(2.25), specifier: "%.1f") \(5, specifier: "%03d")")
      Text("\(Mood.glad) \(true)")
      Text(verbatim: "\(1.5)")
    }
    #expect(host.texts == ["42 7 s 100%", "1.500000 2.2 005", "glad true", "1.5"])
  }

  @Test func keysAreLookedUpInAStringsTable() throws {
    let folder: URL = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).resources")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    let table: String = #""Hello" = "Grüß dich"; "%@ has %lld%%" = "%2$lld %% hat %1$(name)@";"#
    try Data(table.utf8).write(to: folder.appending(path: "Localizable.strings"))
    let bundle: Bundle = try #require(Bundle(url: folder))
    let host: TestHost = show {
      Text("Hello", bundle: bundle)
      Text("\("Ann") has \(3)%", bundle: bundle)
      Text("Missing", bundle: bundle)
    }
    #expect(host.texts == ["Grüß dich", "3 % hat Ann", "Missing"])
  }
}
