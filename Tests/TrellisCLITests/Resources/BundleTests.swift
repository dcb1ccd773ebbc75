import Foundation
import Testing

extension AppCommandTests {
  @Test func aBuildHasTheReleaseSettingsAndABundleForEachTarget() throws {
    func catalog(_ title: String) -> String {
      #"{"sourceLanguage":"en","strings":{"title":{"localizations":{"en":{"stringUnit":{"value":"\#(title)"}}}}}}"#
    }
    let project: String = Sketch.xcode(
      target: [
        "Debug": "SWIFT_ACTIVE_COMPILATION_CONDITIONS = SKIP_LOGIN;",
        "Release": "ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME = Brand;",
      ], group: "explicitFolders = (Levels);",
      objects: """
        K = {name = Parts; productType = "com.apple.product-type.framework"; fileSystemSynchronizedGroups = (KS); };
        KS = {isa = PBXFileSystemSynchronizedRootGroup; path = Parts; sourceTree = "<group>"; };
        D = {target = K; };
        """, targetKeys: "dependencies = (D);")
    let files: [String: String] = [
      "A.xcodeproj/project.pbxproj": project,
      "App/Localizable.xcstrings": catalog("From the app"),
      "App/Levels/1.txt": "", "App/Levels/.DS_Store": "", "App/Levels/sign.p12": "",
      "App/A.xcassets/Brand.colorset/Contents.json":
        #"{"colors":[{"color":{"color-space":"srgb","components":{"red":"1","green":"0","blue":"0","alpha":"1"}}}]}"#,
      "App/A.swift": """
      import Kit
      import Parts
      import SwiftUI
      @main struct A: App {
        var body: some Scene {
          WindowGroup {
            Text("title")
            KitView()
            Text("title", bundle: Bundle(for: Part.self))
            Text(verbatim: "blue \\(Color.accentColor.resolve(in: .init()).blue)")
            #if SKIP_LOGIN
              Text("skipped")
            #endif
          }
        }
      }
      """,
      "Parts/Part.swift": "public final class Part {}",
      "Parts/Localizable.xcstrings": catalog("From the framework"),
      "Kit/Package.swift": """
      // swift-tools-version: 6.0
      import PackageDescription
      let settings: [SwiftSetting] = [.define("FAKE", .when(configuration: .debug))]
      let package = Package(name: "Kit", defaultLocalization: "en", targets: [.target(name: "Kit", swiftSettings: settings)])
      """,
      "Kit/Sources/Kit/Localizable.xcstrings": catalog("From the package"),
      "Kit/Sources/Kit/Kit.swift": """
      import SwiftUI
      #if FAKE || DEBUG
        #error("This is a debug build.")
      #endif
      public struct KitView: View {
        public init() {}
        public var body: some View { Text("title", bundle: .module) }
      }
      """,
    ]
    for (path, text) in files { try trellis.write(text, to: "app/" + path) }
    let built: Installation.Outcome = try trellis.asUser("trellis build app -o app/dist && app/dist/App")
    let expected: [String] = ["app/dist/App", "From the app", "From the package", "From the framework", "blue 0.0"]
    #expect(built.lines == expected, "\(built.errors)")
    #expect(built.errors.contains("Not shipped: app/App/Levels/sign.p12."))
    #expect(
      try trellis.files(in: "app/dist") == [
        ".trellis-build", "A.xcassets/Brand.colorset/Contents.json", "App", "Info.plist", "Kit_Kit.bundle/Info.plist",
        "Kit_Kit.bundle/Localizable.xcstrings", "Levels/1.txt", "Localizable.xcstrings", "Parts.bundle/Info.plist",
        "Parts.bundle/Localizable.xcstrings",
      ])
  }
}
