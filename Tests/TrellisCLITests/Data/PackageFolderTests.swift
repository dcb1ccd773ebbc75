import Foundation
import Testing

@testable import TrellisCLI

struct PackageFolderTests {
  @Test func aPackageHasTheUsersFoldersOnlyWithNoSignOfAPhoneOrASandbox() throws {
    let manifest: String = """
      // swift-tools-version: 6.0
      import PackageDescription
      let package = Package(name: "P", targets: [.executableTarget(name: "P")])
      """
    let sketch: Sketch = try Sketch(["Package.swift": manifest, "Sources/P/A.swift": Sketch.app])
    // Reading the manifest fills the cache, which is the real one.
    defer { try? FileManager.default.removeItem(at: Cache(for: sketch.folder).folder) }
    #expect(try !sketch.project().sandbox.isOn)
    let signs: [String: String] = [
      "Sources/P/B.swift": "import UIKit", "Sources/P/Info.plist": "{LSRequiresIPhoneOS = YES;}",
      "Support/P.entitlements": #"{"com.apple.security.app-sandbox" = YES;}"#,
    ]
    for (path, text) in signs {
      try sketch.folder.appending(path: path).update(with: text)
      #expect(try sketch.project().sandbox.isOn, "\(path)")
      try FileManager.default.removeItem(at: sketch.folder.appending(path: path))
    }
  }
}
