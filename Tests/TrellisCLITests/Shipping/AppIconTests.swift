import Foundation
import Testing

@testable import TrellisCLI

struct AppIconTests {
  private static func list(_ images: String...) -> String {
    "{\"images\": [\(images.map { "{\($0)}" }.joined(separator: ", "))]}"
  }

  private func files(of sketch: Sketch) throws -> [String]? {
    try AppIcon(of: sketch.project())?.files.map { $0.pathComponents.suffix(2).joined(separator: "/") }
  }

  @Test func theSetIsTheNamedOneOrAppIconOrTheOnlyOne() throws {
    func chosen(among names: [String], setting: String = "") throws -> [String]? {
      var texts: [String: String] = [
        "App/A.swift": Sketch.app,
        "A.xcodeproj/project.pbxproj": Sketch.xcode(target: [
          "*": "ASSETCATALOG_COMPILER_APPICON_NAME = \"\(setting)\";"
        ]),
      ]
      for name in names {
        texts["App/A.xcassets/\(name).appiconset/Contents.json"] = Self.list(#""filename": "a.png""#)
      }
      return try files(of: Sketch(texts))
    }
    #expect(try chosen(among: ["AppIcon", "More/Beta"], setting: "Beta") == ["Beta.appiconset/a.png"])
    #expect(try chosen(among: ["Alternate", "AppIcon"]) == ["AppIcon.appiconset/a.png"])
    #expect(try chosen(among: ["Lone"]) == ["Lone.appiconset/a.png"])
    #expect(try chosen(among: ["One", "Two"]) == nil)
  }

  @Test func aMacsPicturesComeFirstAndDarkOnesLast() throws {
    func chosen(_ list: String) throws -> [String]? {
      try files(of: Sketch(["A.swift": Sketch.app, "A.xcassets/AppIcon.appiconset/Contents.json": list]))
    }
    let dark: String = #""filename": "dark.png", "appearances": [{"value": "dark"}]"#
    let phone: String = #""filename": "phone.png", "idiom": "universal""#
    let mac: String = #""filename": "mac.png", "idiom": "mac""#
    #expect(try chosen(Self.list(dark, phone, mac, mac)) == ["AppIcon.appiconset/mac.png"])
    #expect(try chosen("\u{FEFF}" + Self.list(dark, phone, #""idiom": "mac""#)) == ["AppIcon.appiconset/phone.png"])
    #expect(try chosen(Self.list(#""idiom": "mac""#)) == nil)
    #expect(
      failure { try chosen("<<<<<<< ours") as Any }.hasSuffix("Contents.json is missing or damaged: it must be JSON."))
  }

  @Test func aPlaygroundNamesItsIconAndAMissingSizeIsPassedOver() throws {
    let sketch: Sketch = try Sketch([
      "Package.swift": """
      // swift-tools-version: 5.9
      import AppleProductTypes
      import PackageDescription
      let package = Package(
        name: "A", products: [.iOSApplication(name: "A", targets: ["A"], appIcon: .asset("Leaf"))],
        targets: [.executableTarget(name: "A", path: ".")])
      """,
      "A.swift": Sketch.app, "A.xcassets/Other.appiconset/Contents.json": "{}", "A.xcassets/Leaf.appiconset/a.png": "",
      "A.xcassets/Leaf.appiconset/Contents.json": Self.list(#""filename": "gone.png""#, #""filename": "A.PNG""#),
    ])
    #expect(try files(of: sketch) == ["Leaf.appiconset/a.png"])
  }

  @Test func eachSizeComesFromTheSmallestPictureThatIsLargeEnough() throws {
    let sketch: Sketch = try Sketch([:])
    let small: URL = try sketch.picture("small.png", side: 32, color: "blue")
    let large: URL = try sketch.picture("large.png", side: 100)
    let sizes: URL = sketch.folder.appending(path: "sizes")
    try AppIcon(files: [large, small]).writeSizes(in: sizes)
    #expect(try sizes.children.map { try IconImage($0).side } == [16, 24, 32, 48, 64])
    let sources: [Int: URL] = [24: small, 32: small, 48: large]
    for (side, source) in sources {
      let expected: URL = sketch.folder.appending(path: "expected.png")
      try IconImage(source).write(to: expected, side: side)
      #expect(try Data(contentsOf: sizes.appending(path: "\(side)x\(side).png")) == Data(contentsOf: expected))
    }
  }

  @Test func aPictureThatCannotBeAnIconIsNamed() throws {
    let sketch: Sketch = try Sketch(["text.png": "version https://git-lfs"])
    try sketch.picture("wide.png", side: 64, height: 32)
    try sketch.picture("whole.png", side: 512)
    try sketch.shell("head -c 200 whole.png >cut.png")
    func fault(_ name: String) -> String {
      failure {
        try AppIcon(files: [sketch.folder.appending(path: name)]).writeSizes(in: sketch.folder.appending(path: "out"))
      }
    }
    #expect(fault("wide.png").hasSuffix("wide.png is 64 by 32 pixels, and must be square."))
    #expect(fault("text.png").hasSuffix("text.png is not a picture that gdk-pixbuf can read."))
    #expect(fault("gone.png").hasSuffix("gone.png is not there."))
    #expect(fault("cut.png").contains("cut.png cannot be scaled: "))
  }

  @Test func aRunHasTheIconBesideTheProgramAndWritesNothingInAFolderOfThatName() throws {
    let trellis: Installation = try Installation()
    let listing: String = """
      FileManager.default.subpaths(atPath: Bundle.main.bundlePath + "/icons")!.filter { $0.contains(".") }.sorted()
        .joined(separator: "\\n") + "\\n"
        + Bundle.main.url(forResource: "own", withExtension: "txt", subdirectory: "icons")!.lastPathComponent
      """
    let sketch: Sketch = try Sketch([
      "Package.swift": """
      // swift-tools-version: 6.0
      import PackageDescription
      let package = Package(name: "A", targets: [.executableTarget(name: "A", path: "A", resources: [.copy("icons")])])
      """,
      "Info.plist": "{CFBundleIdentifier = org.example.2do;}", "A/icons/own.txt": "own",
      "A/A.swift": Sketch.app.replacing("\"\"", with: "verbatim: " + listing),
      "A/A.xcassets/AppIcon.appiconset/Contents.json": Self.list(#""filename": "a.png""#),
    ])
    try sketch.picture("A/A.xcassets/AppIcon.appiconset/a.png", side: 30)
    let outcome: Installation.Outcome = try trellis.run("run", sketch.folder.path)
    let icons: [String] = ["16x16", "24x24"].map { "hicolor/\($0)/apps/org.example._2do.png" }
    #expect(outcome.lines == icons + ["own.txt", "own.txt"], "\(outcome.errors)")
    #expect(try sketch.shell("ls A/icons") == "own.txt")

    try sketch.shell("echo >A/A.xcassets/AppIcon.appiconset/a.png")
    let damaged: Installation.Outcome = try trellis.run("run", sketch.folder.path)
    #expect(damaged.status == 0)
    #expect(damaged.errors.hasPrefix("The app gets no icon. The icon "))
  }
}
