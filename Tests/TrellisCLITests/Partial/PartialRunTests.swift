import Foundation
import Testing

@Suite(.serialized)
struct PartialRunTests {
  let trellis: Installation

  init() throws {
    trellis = try Installation()
  }

  private func copyKiosk() throws {
    try FileManager.default.copyItem(
      at: Installation.root.appending(path: "Tests/Fixtures/Kiosk"), to: trellis.home.appending(path: "Kiosk"))
  }

  @Test func anErrorThatIsThrownAgainDoesNotReachAFatalHandler() throws {
    let source: String = """
      import SwiftUI
      struct Wrapped: Error { let cause: any Error }
      func connect() throws { try autoreleasepool { gone(); try Task.checkCancellation() } }
      func setUp() throws { do { try connect() } catch { throw Wrapped(cause: error) } }
      @main struct A: App {
        init() { do { try setUp() } catch { fatalError() } }
        var body: some Scene { WindowGroup { Text("Hello") } }
      }
      """
    try trellis.write(source, to: "app/A.swift")
    let run: Installation.Outcome = try trellis.run("run", "app", "--partial")
    #expect(run.output.contains("Hello"), "\(run.errors)")
    #expect(run.errors.contains("An action stopped at app/A.swift:6"))
  }

  @Test func anAppWithAClosedSDKIsCheckedRunAndTested() throws {
    try copyKiosk()
    let files: [String] = try trellis.files(in: "Kiosk")
    let whole: Installation.Outcome = try trellis.run("run", "Kiosk")
    #expect(whole.status == 1 && whole.errors.contains("no such module") && whole.errors.contains("--partial"))
    #expect(try trellis.run("build", "Kiosk", "-o", "out", "--partial").status == 2)

    let check: Installation.Outcome = try trellis.run("check", "Kiosk")
    #expect(check.status == 1 && check.lines.prefix(2) == ["Apple's frameworks that are not here:", "SpriteKit"])
    #expect(
      check.lines.drop { $0 != "Missing APIs:" }.filter { !$0.contains(".swift:") && !$0.hasSuffix(" more") } == [
        "Missing APIs:", "ClosedCard, perhaps from ClosedSDK", "ClosedCatalog, perhaps from ClosedSDK",
        "ClosedSDKRuntime, perhaps from ClosedSDK", "ClosedSession, perhaps from ClosedSDK",
        "ClosedTerminal, perhaps from ClosedSDK", "Int.closedPremium", "SKView, from SpriteKit", "Scene.closedSession",
        "SpriteView, from SpriteKit", "View.glowing", "View.humming", "View.sparkling", "View.twinkling",
        "Views that are left out: Scanner.",
        "Kiosk runs in part, with --partial: 4 of 5 views and 1 of 2 previews. Of those views, 2 have some code left out.",
      ])

    // The search is over, so nothing is compiled again.
    let run: Installation.Outcome = try trellis.run("run", "Kiosk", "--partial")
    #expect(run.errors.hasPrefix("This is a partial run. It keeps 4 of 5 views"), "\(run.errors)")
    #expect(run.errors.contains("An action stopped at Kiosk/KioskApp.swift:11"))
    #expect(
      run.output.matches(of: /needs [\w ,]*\w/).map(\.output) == [
        "needs ClosedTerminal, perhaps from ClosedSDK", "needs SpriteView, from SpriteKit",
        "needs SKView, from SpriteKit",
        "needs Receipts in the environment",
      ])
    #expect(
      try trellis.run("run", "Kiosk", "--partial", "--view", "Scanner").errors.hasSuffix(
        "It needs SKView, from SpriteKit.\n"))

    let tested: Installation.Outcome = try trellis.run("test", "Kiosk", "--partial", "--junit", "all.xml")
    let cases: [Substring] = try trellis.read("all.xml").split(separator: "<testcase").dropFirst().map { $0 }
    #expect(tested.status == 1 && cases.count == 18, "\(tested.errors)")
    for test in cases { #expect(test.contains("<failure") == test.contains(/name="[\w\/]*[fF]ails(For)/), "\(test)") }
    #expect(try trellis.run("test", "Kiosk", "--partial", "--filter", "passes").status == 0)

    #expect(try trellis.run("diff", "Kiosk", "--partial").lines.contains("-      SpriteView().frame(height: 48)"))
    #expect(try trellis.files(in: "Kiosk") == files)

    // What an edit supplies comes back, in files that did not change.
    try trellis.write(
      "import SwiftUI\nstruct SpriteView: View { var body: some View { Text(\"Atlas\") } }",
      to: "Kiosk/Kiosk/SpriteView.swift")
    let edited: Installation.Outcome = try trellis.run("run", "Kiosk", "--partial")
    #expect(edited.lines.contains("Atlas") && edited.errors.contains("It keeps 5 of 6 views"), "\(edited.errors)")
  }

  @Test func aPartialRunHasLastingDataApartFromTheWholeApps() throws {
    try trellis.write(
      """
      import SwiftUI
      @main struct Tally: App {
        let counts: [Int] = [UserDefaults.standard, UserDefaults(suiteName: "group.tally")!].map { store in
          store.set(store.integer(forKey: "runs") + 1, forKey: "runs")
          return store.integer(forKey: "runs")
        }
        var body: some Scene { WindowGroup { Text(verbatim: "\\(counts) \\(NSHomeDirectory().hasSuffix("_partial"))") } }
      }
      """, to: "Tally.swift")
    let script: String =
      "for flag in '' '' --partial --partial ''; do trellis run Tally.swift --folders user $flag; done"
    #expect(
      try trellis.asUser(script).lines == [
        "[1, 1] false", "[2, 2] false", "[1, 1] true", "[2, 2] true", "[3, 3] false",
      ])
  }

  @Test func checkCoversEveryModuleAndWhatIsInsideAMacro() throws {
    try trellis.write(
      """
      // swift-tools-version: 5.9
      import PackageDescription
      let package = Package(name: "A", targets: [.target(name: "Kit"), .executableTarget(name: "A", dependencies: ["Kit"])])
      """, to: "A/Package.swift")
    try trellis.write(
      "import Foundation\npublic func phase() -> Int { Date().moonPhase }\npublic enum Visibility: Codable { case all }",
      to: "A/Sources/Kit/Kit.swift")
    try trellis.write(
      """
      import Kit
      import SwiftUI
      @main struct A: App { var body: some Scene { WindowGroup { Home() } } }
      struct Home: View {
        @Environment(\\.tide) var tide
        var body: some View {
          TabView {
            Text("\\(phase())").tabItem { Text("a") }.tag(0)
            Text("b").shimmering().tabItem { Text("b") }.tag(1)
            Text("c").padding(sideways: 1).shimmering()
            TextEditor(text: .constant(""), ruler: .constant(true))
          }
        }
      }
      #Preview { Home().previewing() }
      """, to: "A/Sources/A/A.swift")
    // In Xcode this file does not see SwiftUI's type of that name.
    try trellis.write("import Kit\nstruct Post: Codable { let visibility: Visibility }", to: "A/Sources/A/Post.swift")
    struct Report: Decodable {
      struct Entry: Decodable {
        let name: String
      }

      let verdict: String
      let missingAPIs: [Entry]
      let errors: [Entry]
    }
    let report: Report = try JSONDecoder().decode(
      Report.self, from: Data(trellis.run("check", "A", "--json").output.utf8))
    #expect(report.verdict == "partial" && report.errors.map(\.name) == [])
    #expect(
      report.missingAPIs.map(\.name) == [
        "Date.moonPhase", "EnvironmentValues.tide", "TextEditor.init(text:ruler:)", "View.padding(sideways:)",
        "View.previewing", "View.shimmering",
      ])
  }

  @Test func whatWasLeftOutForAnErrorComesBackWhenThatIsMended() throws {
    try trellis.write("func low() { typo() }", to: "naïve/Low.swift")
    try trellis.write("func mid() { low() }", to: "naïve/Mid.swift")
    try trellis.write(
      """
      import SwiftUI
      func total() -> Int { mid(); return 7 }
      @main struct A: App { var body: some Scene { WindowGroup { Text("\\(total())") } } }
      """, to: "naïve/A.swift")
    #expect(try trellis.run("run", "naïve", "--partial").output.contains("needs typo"))
    try trellis.write("func low() {", to: "naïve/Low.swift")
    #expect(try trellis.run("run", "naïve", "--partial").errors.contains("Low.swift:1:13: error: expected '}'"))
    try trellis.write("func low() {}", to: "naïve/Low.swift")
    #expect(try trellis.run("run", "naïve", "--partial").lines == ["7"])
  }

  @Test func anAppOfWhichNoViewIsLeftRunsNeitherWay() throws {
    try trellis.write("import SwiftUI\nstruct A: View { var body: some View { Globe() } }", to: "A.swift")
    #expect(
      try trellis.run("check", "A.swift").lines.last
        == "A runs neither whole nor in part. None of its views can be kept.")
  }

  @Test func warningsAndErrorsShowTheUsersOwnText() throws {
    let source: String = """
      import SwiftUI; import AppKit
      #warning("Mind the gap")
      #if os(macOS) && canImport(AppKit)
      @main struct A: App { var body: some Scene { WindowGroup { Text("Mac") } } }
      #endif
      """
    try trellis.write(source, to: "A.swift")
    let run: Installation.Outcome = try trellis.run("run", "A.swift")
    #expect(run.lines == ["Mac"] && run.errors.contains("A.swift:2:10: warning: Mind the gap\n"), "\(run.errors)")
    #expect(
      try trellis.run("diff", "A.swift").lines.dropFirst(2) == [
        "@@ -3,1 +3,1 @@", "-#if os(macOS) && canImport(AppKit)", "+#if true      && true",
      ])
    try trellis.write(source + "\n#if os(macOS) && swift(nonsense)\n#endif", to: "A.swift")
    #expect(try trellis.run("run", "A.swift").errors.contains("\n#if os(macOS) && swift(nonsense)\n"))
  }
}
