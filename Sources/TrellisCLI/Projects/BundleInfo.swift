import Foundation

/// What Xcode would put in a target's Info.plist. An app reads it from `Bundle.main`, and Trellis takes its look from it.
struct BundleInfo {
  /// The keys that Xcode fills in, and the settings that it takes them from.
  private static let generated: [String: String] = [
    "CFBundleIdentifier": "PRODUCT_BUNDLE_IDENTIFIER", "CFBundleShortVersionString": "MARKETING_VERSION",
    "CFBundleVersion": "CURRENT_PROJECT_VERSION", "CFBundleName": "PRODUCT_NAME",
    "CFBundleDevelopmentRegion": "DEVELOPMENT_LANGUAGE",
    "NSAccentColorName": "ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME",
    "CFBundleIconName": "ASSETCATALOG_COMPILER_APPICON_NAME",
  ]
  private static let settingPrefix: String = "INFOPLIST_KEY_"

  private var values: [String: Any] = [:]

  /// For a target that is not Xcode's. Nothing can fill in a variable, so a key that has one is left out.
  ///
  /// - Parameter given: What a manifest says, which wins over the file.
  init(file: URL? = nil, developmentRegion: String? = nil, values given: [String: String] = [:]) throws {
    values = try (file.map(Tree.init(propertyListAt:))?.dictionary ?? [:]).filter {
      ($0.value as? String)?.contains(/\$[({]/) != true
    }
    values["CFBundleDevelopmentRegion"] = values["CFBundleDevelopmentRegion"] ?? developmentRegion
    values.merge(given) { _, given in given }
  }

  /// - Parameter own: The target's own Info.plist, if it has one.
  init(_ own: Tree?, settings: BuildSettings) throws {
    let isGenerated: Bool = own == nil || settings.isOn("GENERATE_INFOPLIST_FILE")
    values = try (own?.dictionary ?? [:]).mapValues { try Self.expanding($0, with: settings) }
    var fromSettings: [String: Any] = Self.generated.compactMapValues { settings[$0] }
    for name in settings.names where isGenerated && name.hasPrefix(Self.settingPrefix) {
      let key: String = String(name.dropFirst(Self.settingPrefix.count))
      // These stand for whole dictionaries, which set up UIKit's scenes and launch screen.
      guard let text: String = settings[name], !key.hasSuffix("_Generation") else { continue }
      if key.hasPrefix("UISupportedInterfaceOrientations") {
        fromSettings[key.replacing("_iP", with: "~ip")] = settings.list(name)
      } else {
        fromSettings[key] = ["YES": true, "NO": false][text] ?? text
      }
    }
    values.merge(fromSettings) { own, setting in isGenerated ? setting : own }
  }

  /// `nil` if nothing says what the app was written for.
  var isForPhone: Bool? {
    get { flag("LSRequiresIPhoneOS") }
    set { values["LSRequiresIPhoneOS"] = newValue }
  }

  /// `nil` if the app leaves it to Trellis.
  var usesUserFolders: Bool? { flag("TrellisUsesUserFolders") }

  var identifier: String? {
    guard let text = values["CFBundleIdentifier"] as? String, !text.isEmpty else { return nil }
    return text.asBundleIdentifier
  }

  subscript(key: String) -> Tree { Tree(values[key]) }

  /// `nil` if the key is missing or blank. A version may have been written as a number.
  func text(_ key: String) -> String? {
    let text: String? = values[key] as? String ?? (values[key] as? NSNumber)?.stringValue
    return text?.allSatisfy(\.isWhitespace) == false ? text : nil
  }

  mutating func set(_ key: String, to text: String) { values[key] = text }

  /// - Parameter program: The name of the app's program, or `nil` for a bundle inside an app.
  func propertyList(name: String, program: String?) throws -> Data {
    let usual: [String: String] = ["CFBundleName": name, "CFBundleShortVersionString": "1.0", "CFBundleVersion": "1"]
    var all: [String: Any] = values.merging(usual) { own, _ in own }
    all["CFBundleIdentifier"] = identifier ?? name
    all["CFBundleExecutable"] = program
    return try PropertyListSerialization.data(fromPropertyList: all, format: .xml, options: 0)
  }

  /// A property list in the old text format has no Booleans.
  private func flag(_ key: String) -> Bool? {
    values[key] as? Bool ?? (values[key] as? String).map { NSString(string: $0).boolValue }
  }

  private static func expanding(_ value: Any, with settings: BuildSettings) throws -> Any {
    switch value {
    case let text as String:
      return try settings.expanding(text)
    case let array as [Any]:
      return try array.map { try expanding($0, with: settings) }
    case let dictionary as [String: Any]:
      let pairs: [(String, Any)] = try dictionary.map {
        (try settings.expanding($0), try expanding($1, with: settings))
      }
      return Dictionary(pairs) { first, _ in first }
    default:
      return value
    }
  }
}

extension String {
  /// It names files, so it has only the characters that Apple allows.
  var asBundleIdentifier: String { replacing(/[^A-Za-z0-9.-]|^\./, with: "-") }
}
