import Foundation

extension XcodeFile {
  /// The name that Trellis gave an app's settings file before it resolved build settings, from which they are copied.
  ///
  /// It read only the project's own Debug settings, and used the app's name if the bundle identifier needed any other.
  func formerDomain(of target: String) -> String {
    func setting(_ key: String) -> String? {
      guard key != "TARGET_NAME" else { return name(of: target) }
      return [objects[target], project].map(configurations).lazy.compactMap { list in
        (list.first { $0["name"].string == "Debug" } ?? list.first)?["buildSettings"][key].string
      }.first
    }
    let path: String? = setting("INFOPLIST_FILE")?.replacing(/^\$.(SRCROOT|PROJECT_DIR).\//, with: "")
    let info: Tree? = path.flatMap { try? Tree(propertyListAt: url($0)) }
    var identifier: String = info?["CFBundleIdentifier"].string ?? "$(PRODUCT_BUNDLE_IDENTIFIER)"
    for _ in 0..<16 {
      guard let match = identifier.firstMatch(of: /\$[({](\w+)[^)}]*[)}]/) else { return identifier.asBundleIdentifier }
      guard let value: String = setting(String(match.1)) else { break }
      identifier.replaceSubrange(match.range, with: value)
    }
    let names: [String] = ["PRODUCT_MODULE_NAME", "PRODUCT_NAME"].compactMap(setting).filter { !$0.contains("$") }
    return (names.first ?? name(of: target)).asIdentifier.asAppName
  }
}
