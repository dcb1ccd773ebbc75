import Foundation

/// What Xcode would put in an app's Info.plist. The app reads it from `Bundle.main`, and Trellis takes its look from it.
struct AppInfo {
  private var values: [String: Any] = [:]

  /// `nil` if nothing says what the app was written for.
  var isForPhone: Bool? {
    get { values["LSRequiresIPhoneOS"] as? Bool }
    set { values["LSRequiresIPhoneOS"] = newValue }
  }

  /// - Parameters:
  ///   - file: The app's own Info.plist.
  ///   - setting: The value of one of Xcode's build settings, which the file may refer to.
  init(file: URL? = nil, setting: (String) -> String? = { _ in nil }) throws {
    if let file, let data = FileManager.default.contents(atPath: file.path) {
      guard let list = try? PropertyListSerialization.propertyList(from: data, format: nil) as? [String: Any] else {
        throw Failure("\(file.shownPath) is damaged: it is not a property list with keys.")
      }
      values = list
    }
    let generated: [String: String] = [
      "CFBundleIdentifier": "$(PRODUCT_BUNDLE_IDENTIFIER)", "CFBundleShortVersionString": "$(MARKETING_VERSION)",
      "CFBundleVersion": "$(CURRENT_PROJECT_VERSION)", "CFBundleDisplayName": "$(INFOPLIST_KEY_CFBundleDisplayName)",
    ]
    for (key, value) in values.merging(generated, uniquingKeysWith: { own, _ in own }) {
      if let text = value as? String { values[key] = Self.expanded(text, setting) }
    }
    // It names the file of the app's settings.
    values["CFBundleIdentifier"] = (values["CFBundleIdentifier"] as? String)?.replacing(/[^A-Za-z0-9.-]|^\./, with: "-")
  }

  /// Gives `nil` if a setting is unknown, or refers to itself.
  private static func expanded(_ text: String, _ setting: (String) -> String?) -> String? {
    var text: String = text
    for _ in 0..<16 {
      guard let match = text.firstMatch(of: /\$[({](\w+)[^)}]*[)}]/) else { return text }
      guard let value = setting(String(match.1)) else { return nil }
      text.replaceSubrange(match.range, with: value)
    }
    return nil
  }

  func propertyList(forProgram name: String) throws -> Data {
    let usual: [String: String] = [
      "CFBundleName": name, "CFBundleIdentifier": name, "CFBundleShortVersionString": "1.0", "CFBundleVersion": "1",
    ]
    var all: [String: Any] = values.merging(usual) { own, _ in own }
    all["CFBundleExecutable"] = name
    return try PropertyListSerialization.data(fromPropertyList: all, format: .xml, options: 0)
  }
}
