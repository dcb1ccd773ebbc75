/// What a module is compiled as, which decides its `#if os(…)` and `#if canImport(…)`. The program runs on Linux always.
enum Platform: String, CaseIterable, Codable {
  case iOS
  case macOS
  case tvOS
  case watchOS
  case visionOS
  case linux = "Linux"

  /// The version of Apple's systems that `#available` is answered for.
  static let systemVersion: Int = 26

  /// In any case of letters, as on a command line or in a package's manifest.
  init?(name: String) {
    guard let platform: Platform = Self.allCases.first(where: { $0.isCalled(name) }) else { return nil }
    self = platform
  }

  init?(sdk: String) {
    guard let platform: Platform = Self.allCases.first(where: { $0.sdk == sdk }) else { return nil }
    self = platform
  }

  /// Xcode's name for its SDK.
  var sdk: String? {
    switch self {
    case .iOS: "iphoneos"
    case .macOS: "macosx"
    case .tvOS: "appletvos"
    case .watchOS: "watchos"
    case .visionOS: "xros"
    case .linux: nil
    }
  }

  /// Those of `Frameworks.standIns` for which `canImport` is true.
  var standIns: Set<String> {
    switch self {
    case .linux: []
    case .macOS: ["AppKit", "Cocoa", "CoreGraphics", "QuartzCore", "ImageIO"]
    case .iOS, .tvOS, .watchOS, .visionOS: ["UIKit", "CoreGraphics", "QuartzCore", "ImageIO"]
    }
  }

  func isCalled(_ name: String) -> Bool {
    let formerNames: [Platform: String] = [.macOS: "osx", .visionOS: "xros"]
    return [rawValue.lowercased(), formerNames[self]].contains(name.lowercased())
  }
}
