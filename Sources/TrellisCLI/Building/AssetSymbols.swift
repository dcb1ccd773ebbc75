import Foundation

/// The code that Xcode writes for a module's catalogs, so that `Image(.logo)` and `Color.brand` compile.
struct AssetSymbols {
  /// SwiftUI's own, which a colour of the same name must not make ambiguous.
  private static let takenColors: Set<String> = [
    "red", "orange", "yellow", "green", "mint", "teal", "cyan", "blue", "indigo", "purple", "pink", "brown", "white",
    "gray", "black",
    "clear", "primary", "secondary", "tertiary", "quaternary", "background", "foreground", "tint", "separator", "link",
    "selection",
    "placeholder", "fill", "bar",
  ]

  private var images: [String: String] = [:]
  private var colors: [String: String] = [:]
  private let module: Module

  init(for module: Module) {
    self.module = module
    for catalog in module.resources where catalog.hasExtension("xcassets") { add(catalog, prefix: "") }
  }

  private mutating func add(_ folder: URL, prefix: String) {
    for child in folder.children where child.isFolder {
      let name: String = child.deletingPathExtension().lastPathComponent
      if child.hasExtension("imageset") {
        images[Self.symbol(for: prefix + name, dropping: "Image")] = prefix + name
      } else if child.hasExtension("colorset") {
        colors[Self.symbol(for: prefix + name, dropping: "Color")] = prefix + name
      } else if !child.pathExtension.hasSuffix("set") {
        let contents: Tree = Tree(
          try? JSONSerialization.jsonObject(with: Data(contentsOf: child.appending(path: "Contents.json"))))
        add(
          child,
          prefix: prefix + (contents["properties"]["provides-namespace"].exists ? child.lastPathComponent + "/" : ""))
      }
    }
  }

  /// "US flag-image" gives `usFlag`.
  private static func symbol(for name: String, dropping suffix: String) -> String {
    var joined: String = name.split { !($0.isASCII && ($0.isLetter || $0.isNumber)) }.map {
      $0.prefix(1).uppercased() + $0.dropFirst()
    }.joined()
    if joined.hasSuffix(suffix), joined != suffix { joined.removeLast(suffix.count) }
    let capitals: Int = joined.prefix(while: \.isUppercase).count
    let count: Int = capitals > 1 && joined.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
    return (joined.prefix(count).lowercased() + joined.dropFirst(count)).asIdentifier
  }

  var code: String {
    // Older apps declare such names themselves.
    let declared: Set<String> = Set(module.sources.flatMap { $0.find(#"static\s+(?:let|var)\s+`?(\w+)"#).map(\.text) })
    func members(_ names: [String: String], _ body: (String, String) -> String) -> String {
      names.filter { !["", "self", "init", "Type"].contains($0.key) }.sorted { $0.key < $1.key }.map {
        "  nonisolated static var `\($0)`: \(body($0, $1.debugDescription))\n"
      }.joined()
    }
    var code: String =
      module.isInPackage
      ? "extension Foundation.Bundle { nonisolated static var module: Foundation.Bundle { .main } }\n" : ""
    for (type, names) in [("ImageResource", images), ("ColorResource", colors)] where !names.isEmpty {
      code += "extension SwiftUI.\(type) {\n" + members(names) { "Self { Self(name: \($1), bundle: .main) }" } + "}\n"
    }
    let free: [String: String] = colors.filter { !Self.takenColors.contains($0.key) && !declared.contains($0.key) }
    for place in ["SwiftUI.Color", "SwiftUI.ShapeStyle where Self == SwiftUI.Color"] where !free.isEmpty {
      code += "extension \(place) {\n" + members(free) { "SwiftUI.Color { SwiftUI.Color(\($1)) }" } + "}\n"
    }
    return code
  }
}
