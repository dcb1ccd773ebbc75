import Foundation
import TrellisGraph

/// The translations in a bundle's `.strings` files, for the bundle's preferred language.
enum StringsTable {
  private struct Name: Hashable {
    let table: String?
    let bundle: Bundle?
  }

  private static let cache: Locked<[Name: [String: String]]> = Locked([:])

  /// Empty if there is no such table. `nil` means "Localizable", and the main bundle.
  static func named(_ table: String?, in bundle: Bundle?) -> [String: String] {
    let name: Name = Name(table: table, bundle: bundle)
    if let entries = cache.withValue({ $0[name] }) { return entries }
    let file: URL? = (bundle ?? mainBundleIfItMayHaveTables)?.url(
      forResource: table ?? "Localizable", withExtension: "strings")
    let list: Any? = file.flatMap {
      try? PropertyListSerialization.propertyList(from: Data(contentsOf: $0), format: nil)
    }
    let entries: [String: String] = list as? [String: String] ?? [:]
    cache.withValue { $0[name] = entries }
    return entries
  }

  /// Opening the main bundle takes milliseconds, which most apps, having no translations, need not spend.
  private static var mainBundleIfItMayHaveTables: Bundle? {
    guard let program = try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/exe"),
      let slash = program.utf8.lastIndex(of: UInt8(ascii: "/")),
      let names = try? FileManager.default.contentsOfDirectory(atPath: String(program[...slash]))
    else { return .main }
    let endings: [String] = [".strings", ".lproj", "Resources", "\(program[slash...].dropFirst()).resources"]
    return names.contains { name in endings.contains(where: name.hasSuffix) } ? .main : nil
  }

  /// Puts `arguments` in place of the specifiers of `format`, in order or by position as in `%2$@`.
  static func substitute(_ arguments: [Text], in format: String) -> Text {
    var template: TextTemplate = TextTemplate()
    var rest: Substring = format[...]
    var next: Int = 0
    while let match = rest.firstMatch(of: /%%|%(?:(\d{1,4})\$)?[-+#0-9.]*[hlqz]*[@dDiuUxXofFeEgG]/) {
      template.append(literal: String(rest[..<match.range.lowerBound]))
      rest = rest[match.range.upperBound...]
      guard match.0 != "%%" else {
        template.append(literal: "%")
        continue
      }
      let index: Int = match.1.flatMap { Int($0) }.map { $0 - 1 } ?? next
      next += 1
      template.append(value: arguments.indices.contains(index) ? arguments[index] : Text(match.0))
    }
    template.append(literal: String(rest))
    return template.text
  }
}
