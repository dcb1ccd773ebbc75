import Foundation
import Testing

extension AppCommandTests {
  /// Lists its documents, empties the folder, adds one, and counts its launches in two stores of settings.
  private static let tidyApp: String = #"""
    import SwiftUI

    func tidy() -> String {
      let folder = FileManager().urls(for: .documentDirectory, in: .userDomainMask)[0]
      let names = try! FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
      for name in names { try! FileManager.default.removeItem(at: folder.appending(path: name)) }
      try! Data().write(to: folder.appending(path: "items.json"))
      let counts = [UserDefaults.standard, UserDefaults(suiteName: "extra")!].map { store in
        store.set(store.integer(forKey: "launches") + 1, forKey: "launches")
        return store.integer(forKey: "launches")
      }
      return "\(names) \(counts)"
    }

    func listFolders() {
      let manager = FileManager.default
      print(NSHomeDirectory(), NSString(string: "~").expandingTildeInPath, URL.homeDirectory.path, separator: "\n")
      print(URL.documentsDirectory.path, NSSearchPathForDirectoriesInDomains(.libraryDirectory, .allDomainsMask, true)[0], separator: "\n")
      print(try! manager.url(for: .applicationSupportDirectory, in: .userDomainMask, appropriateFor: nil, create: false).path)
      print(URL.cachesDirectory.path, URL(filePath: NSTemporaryDirectory()).path, separator: "\n")
      fflush(nil)
      try! Process.run(URL(filePath: "/usr/bin/env"), arguments: []).waitUntilExit()
      exit(0)
    }

    @main struct Tidy: App {
      let found: String
      init() {
        if CommandLine.arguments.contains("folders") { listFolders() }
        found = tidy()
      }
      var body: some Scene { WindowGroup { Text(verbatim: found) } }
    }
    """#

  private static let tidyTest: String = """
    import Testing
    @testable import Sources
    @Test func itStartsAfresh() { #expect(tidy() == "[] [1, 1]") }
    """

  @Test func anAppKeepsToItsOwnDataThroughRunningTestingBuildingAndMoving() throws {
    try trellis.write(Self.tidyApp, to: "bank/Sources/Tidy.swift")
    try trellis.write(Self.tidyTest, to: "bank/Sources/TidyTests.swift")
    try trellis.write("mine", to: "user/Documents/thesis.txt")
    let first: Installation.Outcome = try trellis.asUser("trellis run bank/Sources")
    #expect(first.lines == ["[] [1, 1]"], "\(first.errors)")
    #expect(!first.errors.contains("--copy-in"))

    let tested: Installation.Outcome = try trellis.asUser(
      "export TMPDIR=$(mktemp -d); trellis test bank/Sources >&2 && rmdir $TMPDIR")
    #expect(tested.status == 0, "\(tested.errors)")
    #expect(try trellis.asUser("trellis snapshot bank/Sources -o a.txt && cat a.txt").lines == ["a.txt", "[] [1, 1]"])
    #expect(try trellis.asUser("trellis run bank/Sources").lines == [#"["items.json"] [2, 2]"#])

    // The program alone knows its container.
    let built: Installation.Outcome = try trellis.asUser("trellis build bank/Sources -o out && cp out/Sources alone")
    #expect(try trellis.asUser("./alone").lines == [#"["items.json"] [3, 3]"#], "\(built.errors)")

    let places: [String: String] = Dictionary(
      uniqueKeysWithValues: try trellis.asUser("trellis data out").lines.compactMap { line in
        line.wholeMatch(of: /(.+?): +(.*)/).map { (String($0.1), String($0.2)) }
      })
    let kinds: [String] = [
      "Home", "Home", "Home", "Documents", "Library", "Application Support", "Caches", "Temporary",
    ]
    let environment: [String] = try trellis.asUser("env").lines
    for program in ["./alone", "trellis run bank/Sources --"] {
      let seen: [String] = try trellis.asUser(program + " folders").lines
      #expect(Array(seen.prefix(kinds.count)) == kinds.map { places[$0] })
      #expect(Set(seen.dropFirst(kinds.count)) == Set(environment))
    }
    #expect(places["Home"]?.hasPrefix(trellis.home.path + "/user/.local/share/") == true)

    let moved: Installation.Outcome = try trellis.asUser("mv bank moved && trellis run moved/Sources")
    #expect(moved.lines == ["[] [1, 1]"])
    #expect(moved.errors.contains("--attach " + (places["Id"] ?? "")))
    try trellis.asUser("trellis data moved/Sources --attach bank")
    #expect(try trellis.asUser("trellis run moved/Sources").lines == [#"["items.json"] [4, 4]"#])
    #expect(try trellis.asUser("trellis defaults read moved/Sources launches --suite extra").lines == ["4"])
    // Another app comes to the old place.
    #expect(try trellis.asUser("cp -r moved bank && trellis run bank/Sources").lines == ["[] [1, 1]"])
    #expect(try trellis.asUser("trellis defaults read Sources").errors.contains("Several apps are called Sources"))
    #expect(try trellis.files(in: "user/Documents") == ["thesis.txt"])
  }

  @Test func anAppThatRanWithNoContainerKeepsItsSettingsAndIsToldOfItsFilesOnce() throws {
    let sample: String = try String(
      contentsOf: Installation.root.appending(path: "Tests/TrellisSettingsTests/Samples/first-release.plist"),
      encoding: .utf8)
    try trellis.write(sample, to: "user/.config/Sources.plist")
    try trellis.write("old", to: "user/Documents/old.json")
    try trellis.write("old", to: "user/.local/share/Tidy/store")
    try trellis.write(Self.tidyApp, to: "bank/Sources/Tidy.swift")
    let before: [String] = try trellis.asUser("trellis defaults read Sources").lines
    let first: Installation.Outcome = try trellis.asUser("trellis run bank/Sources")
    #expect(first.errors.contains("--copy-in"))
    #expect(try trellis.asUser("trellis run bank/Sources").errors == "")
    #expect(before.count > 5)
    #expect(try Set(trellis.asUser("trellis defaults read Sources").lines) == Set(before + ["launches = 2"]))
    #expect(try trellis.read("user/.config/Sources.plist") == sample)

    let copy: String = "trellis data bank/Sources --copy-in user/Documents/old.json user/.local/share/Tidy"
    #expect(try trellis.asUser(copy).lines.count == 2)
    #expect(try trellis.asUser("cat user/.local/share/trellis/apps/*/Library/App*/Tidy/store").lines == ["old"])
    try trellis.write("changed", to: "user/Documents/old.json")
    #expect(try trellis.asUser(copy).errors.hasSuffix("Nothing was copied.\n"))
    #expect(try trellis.asUser("trellis run bank/Sources").lines == [#"["items.json", "old.json"] [3, 3]"#])
    #expect(try trellis.files(in: "user/Documents") == ["old.json"])

    let real: [String] = try trellis.asUser("trellis run bank/Sources --folders user -- folders").lines
    #expect(real[3...4].map { $0.dropFirst(trellis.home.path.count) } == ["/user/Documents", "/user/.local/share"])
  }

  @Test func aBundleIdentifierIsSharedByCopiesOfAnAppAndNotByAnotherApp() throws {
    for (folder, title) in [("bank", "Bank"), ("clone", "Bank"), ("game", "Game")] {
      try trellis.write(Sketch.app + "// " + title, to: folder + "/App/A.swift")
      try trellis.write("{CFBundleIdentifier = com.example.app;}", to: folder + "/App/Info.plist")
    }
    try trellis.asUser("trellis defaults write bank/App token secret")
    #expect(try trellis.asUser("trellis defaults read clone/App token").lines == ["secret"])
    #expect(try trellis.asUser("trellis defaults read com.example.app token").lines == ["secret"])
    let other: Installation.Outcome = try trellis.asUser("trellis defaults read game/App token")
    #expect(other.errors.contains("has the bundle identifier com.example.app too"))
    #expect(other.lines == [])
    let moved: String = "mv bank/App bank/New; echo >>bank/New/A.swift; trellis defaults read bank/New token"
    #expect(try trellis.asUser(moved).lines == ["secret"])
  }

  @Test func dataStaysWithAnAppThatGainsAnIdentifierAndNotWithItsFolder() throws {
    try trellis.write(Sketch.app, to: "app/A.swift")
    try trellis.asUser("trellis defaults write ./app token secret")
    try trellis.write(Sketch.app.replacing("struct A", with: "struct Stranger"), to: "app/A.swift")
    let stranger: Installation.Outcome = try trellis.asUser("trellis defaults read ./app token")
    #expect(stranger.lines == [])
    #expect(stranger.errors.contains("--attach"))
    try trellis.write(Sketch.app, to: "app/A.swift")
    try trellis.write("{CFBundleIdentifier = org.example.a;}", to: "app/Info.plist")
    #expect(try trellis.asUser("trellis defaults read ./app token").lines == ["secret"])
  }
}
