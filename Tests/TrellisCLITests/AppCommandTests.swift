import Foundation
import Testing

@Suite(.serialized)
struct AppCommandTests {
  let trellis: Installation

  init() throws {
    trellis = try Installation()
  }

  @Test func anXcodeProjectRunsIsTestedAndIsDrawnAndNothingIsWrittenInIt() throws {
    let project: URL = trellis.home.appending(path: "My App")
    try FileManager.default.copyItem(at: Installation.root.appending(path: "Tests/Fixtures/Allotment"), to: project)
    let files: Set<String> = Set(try FileManager.default.subpathsOfDirectory(atPath: project.path))

    let first: Installation.Outcome = try trellis.run("run", "My App")
    #expect(first.lines.suffix(4) == ["Welcome", "Leeks 0", "[ Sow ]", "In spring"], "\(first.errors)")
    #expect(first.errors == "Compiling Allotment: 2 files, Swift 6\n")
    let german: Installation.Outcome = try trellis.run("run", "My App", language: "de_DE")
    #expect(german.lines.contains("Willkommen") && german.errors.isEmpty)

    let all: Installation.Outcome = try trellis.run("test", "My App", "--junit", "all.xml")
    let report: String = try trellis.read("all.xml")
    #expect(all.status == 1 && report.ranges(of: "<testcase").count == 3, "\(all.errors)")
    #expect(report.ranges(of: "<failure").count == 1 && report.contains("&#60;Beans&#62;"))
    #expect(
      try ["sowing|Empty", "nothing"].map { try trellis.run("test", "My App", "--filter", $0).status } == [0, 1])

    #expect(
      try trellis.run("snapshot", "My App", "--previews", "-o", "p.txt").lines == [
        "p-AllotmentApp.txt", "p-AllotmentApp-2.txt",
      ])
    #expect(try trellis.read("p-AllotmentApp-2.txt").contains("[x] Watered"))
    try trellis.run("snapshot", "My App", "-o", "a.svg", "--size", "123x99", "--scheme", "dark")
    #expect(try trellis.read("a.svg").contains("0 0 123 99"))

    let check: Installation.Outcome = try trellis.run("check", "My App")
    #expect(check.status == 0 && check.lines.contains("#if os(iOS)") && check.lines.contains("keyboardType"))
    #expect(try Set(FileManager.default.subpathsOfDirectory(atPath: project.path)) == files)
  }

  @Test func aNewPackagePassesItsTestAndIsBuiltToRunWithNoSwift() throws {
    try trellis.run("new", "seed-tray")
    let tested: Installation.Outcome = try trellis.run("test", "seed-tray")
    #expect(tested.status == 0 && tested.errors.contains("1 test"), "\(tested.errors)")
    let built: Installation.Outcome = try trellis.run("build", "seed-tray", "-o", "out")
    #expect(built.lines == ["out/Seed_tray"], "\(built.errors)")
    #expect(try trellis.shell("env -i out/Seed_tray").lines == ["Count: 0", "[ Add ]"])
    #expect(try trellis.shell("ldd out/Seed_tray | grep -c -i -e swift -e Foundation").lines == ["0"])
    #expect(try trellis.run("new", "seed-tray").errors == "trellis: seed-tray is not empty.\n")
  }

  @Test func aViewRunsWithNoAppAndAnEditIsBuiltAgain() throws {
    func source(_ text: String) -> String {
      "\u{FEFF}import SwiftUI\r\n// @main struct Old: App {}\r\nstruct Tag: View { var body: some View { Text(\(text)) } }"
    }
    try trellis.write(source(#""one""#), to: "tag/Tag.swift")
    try trellis.write(
      "import UIKit\n@main class Start: UIResponder, UIApplicationDelegate {}", to: "tag/AppDelegate.swift")
    #expect(try trellis.run("run", "tag").errors.hasSuffix("Name a view with --view NAME. The views are: Tag.\n"))
    #expect(try trellis.run("run", "tag", "--view", "Tag").lines == ["one"])
    try trellis.write(
      """
      import UIKit
      class Start: UIResponder, UIWindowSceneDelegate {
        func start() {
          // let rootView: Old = Old()
          self.lines = 1
          let contentView = Tag()
            .lineLimit(self.lines).textCase(.uppercase)
          window.rootViewController = UIHostingController(rootView: contentView)
        }
      }
      """, to: "tag/SceneDelegate.swift")
    #expect(try trellis.run("run", "tag").lines == ["ONE"])
    try trellis.write(source("missing"), to: "tag/Tag.swift")
    let broken: Installation.Outcome = try trellis.run("run", "tag", "--view", "Tag")
    #expect(broken.status == 1 && broken.errors.contains("/tag/Tag.swift:3:"))
  }

  @Test func anAppReadsItsInfoAndAnIPhonesGetsThatLook() throws {
    let project: URL = trellis.home.appending(path: "app")
    try FileManager.default.copyItem(at: Installation.root.appending(path: "Tests/Fixtures/Allotment"), to: project)
    let file: String = "app/Allotment.xcodeproj/project.pbxproj"
    let settings: String =
      #"SDKROOT = iphoneos; INFOPLIST_FILE = Info.plist; PRODUCT_BUNDLE_IDENTIFIER = "org/$(PRODUCT_NAME:rfc1034identifier)"; "#
    try trellis.write(trellis.read(file).replacing("SWIFT_VERSION", with: settings + "SWIFT_VERSION"), to: file)
    try trellis.write("{Motto = \"Dig $(SWIFT_VERSION)\";}", to: "app/Info.plist")
    try trellis.write(
      """
      struct About: View {
        let fetching = URLSession.shared.dataTaskPublisher(for: URL(filePath: "/"))
        var body: some View { Text(verbatim: Bundle.main.bundleIdentifier! + " " + (Bundle.main.infoDictionary!["Motto"] as! String)) }
      }
      """, to: "app/Allotment/About.swift")
    #expect(try trellis.run("run", "app", "--view", "About").lines == ["org-Allotment Dig 6.0"])
    try trellis.run("snapshot", "app", "-o", "phone.svg")
    try trellis.run("snapshot", "app", "-o", "desktop.svg", "--look", "desktop")
    #expect(
      try trellis.read("phone.svg").contains("0 0 402 780") && trellis.read("desktop.svg").contains("0 0 800 600"))
    try trellis.write("<plist", to: "app/Info.plist")
    #expect(try trellis.run("run", "app").errors.contains("app/Info.plist is damaged"))
  }

  @Test func aProjectFurtherInIsFoundWithThePackagesBesideIt() throws {
    func copy(to path: String) throws {
      try trellis.write("", to: "repo/apps/.keep")
      try FileManager.default.copyItem(
        at: Installation.root.appending(path: "Tests/Fixtures/Allotment"), to: trellis.home.appending(path: path))
    }
    try copy(to: "repo/apps/one")
    try trellis.write(
      """
      // swift-tools-version: 6.0
      import PackageDescription
      let package = Package(name: "Kit", targets: [.target(name: "Shed")])
      """, to: "repo/Package.swift")
    try trellis.write("public let tool: String = \"Spade\"", to: "repo/Sources/Shed/Shed.swift")
    try trellis.write(
      "import Shed\nstruct Tool: View { var body: some View { Text(tool) } }", to: "repo/apps/one/Allotment/Tool.swift")
    #expect(try trellis.run("run", "repo/apps", "--view", "Tool").lines == ["Spade"])
    try copy(to: "repo/apps/two")
    #expect(
      try trellis.run("run", "repo/apps").errors.hasSuffix("Give the folder of one: repo/apps/one, repo/apps/two.\n"))
  }

  @Test func assetsGetTheSymbolsThatXcodeGivesThem() throws {
    for set in [
      "BG.colorset", "Background.colorset", "US flag-image.imageset", "IMG 01.imageset", "my icons/2 star.imageset",
      "p1.imageset",
    ] {
      try trellis.write("{}", to: "a/A.xcassets/\(set)/Contents.json")
    }
    try trellis.write(#"{"properties": {"provides-namespace": true}}"#, to: "a/A.xcassets/my icons/Contents.json")
    try trellis.write(
      """
      import SwiftUI
      import CoreGraphics.CGGeometry
      #Preview("Literal", body: { Image(uiImage: #imageLiteral(resourceName: "p1")); Image("p1", bundle: .module); Image(.p1) })
      let colors: [Color] = [.BG, .background, Color(.BG)]
      let images: [Image] = [Image(.usFlag), Image(.IMG_01), Image(.MyIcons._2Star), Image(uiImage: .usFlag)]
      @MainActor let styled: some View = Circle().fill(.BG).background(.background)
      """, to: "a/A.swift")
    #expect(try trellis.run("check", "a").lines == ["a runs whole."])
  }

  @Test func watchingStartsTheAppAgainAfterASave() throws {
    try trellis.write(
      "import SwiftUI\n@main struct W: App { var body: some Scene { WindowGroup { Text(\"first\") } } }",
      to: "w/W.swift")
    let script: String = """
      ../trellis/bin/trellis run w --watch >log 2>&1 &
      seen() { for _ in $(seq 1200); do grep -q "$1" log && return; sleep 0.1; done; }
      seen first; sed -i s/first/second/ w/W.swift; seen second
      kill $!; grep -o -e first -e second log
      """
    #expect(try trellis.shell(script).lines == ["first", "second"])
  }

  @Test func theReferenceBuildsWithNoWarning() throws {
    let script: String =
      "'\(Installation.root.path)/scripts/make-reference' --from '\(Bundle.main.bundleURL.path)' out 2>&1"
    let made: Installation.Outcome = try trellis.shell(script)
    #expect(made.status == 0 && !made.output.contains("warning"), "\(made.output)")
    #expect(
      try trellis.read("out/Trellis.doccarchive/data/documentation/trellis/button.json").contains("A control that"))
    #expect(try trellis.read("out/Trellis.doccarchive/data/documentation/trellis/path.json").contains("The outline of"))
    #expect(try trellis.read("out/Trellis.doccarchive/data/documentation/trellis/uicolor.json").contains("UIColor"))
  }

  @Test func checkGroupsWhatStandsInTheWay() throws {
    try trellis.write(
      "import SwiftUI\nimport SpriteKit\nstruct A: View {\n  var body: some View { Text(\"\").sparkling() }\n}",
      to: "A.swift")
    let check: Installation.Outcome = try trellis.run("check", "A.swift")
    #expect(
      try trellis.shell("mkdir tmp; TMPDIR=$PWD/tmp ../trellis/bin/trellis check A.swift >/dev/null; ls -A tmp").lines
        == [])
    #expect(
      check.status == 1
        && check.lines[1...5] == ["SpriteKit", "A.swift:2", "Missing APIs:", "View.sparkling", "A.swift:4"])
  }

  @Test func whatIsNotOneAppGetsAMessageThatSaysWhatToDo() throws {
    try trellis.write("print(1)", to: "plain/main.swift")
    for name in ["A", "B"] {
      try trellis.write("import SwiftUI\n@main struct \(name): App {}", to: "two/\(name).swift")
    }
    try trellis.write("<<<<<<< ours", to: "torn/T.xcodeproj/project.pbxproj")
    #expect(try trellis.run("run", "plain").errors.contains("imports SwiftUI. Give the path"))
    #expect(try trellis.run("run", "two").errors.contains("several apps: A in two/A.swift, B in two/B.swift"))
    #expect(try trellis.run("run", "two", "--exclude", "C*").errors.contains("matches none"))
    #expect(try trellis.run("run", "torn").errors.contains("project.pbxproj is damaged"))
    #expect(try trellis.run("build", "two", "-o", "plain").errors.contains("has other files in it"))
    #expect(try trellis.run("snapshot", "two", "-o", "a.gif").status == 2)
  }
}
