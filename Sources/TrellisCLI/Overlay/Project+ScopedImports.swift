// Every file is given SwiftUI, which in Xcode it may not have. Its `List` would then clash with a `List` from a module that
// the file does import. An import of that one type settles it.

extension Project {
  /// The names of SwiftUI's and Combine's that are everyday words.
  private static let commonTypeNames: Set<String> = [
    "Alert", "Alignment", "Anchor", "Angle", "Animation", "App", "Axis", "Binding", "Button", "Canvas", "Capsule",
    "Circle", "Color", "Divider", "Edge", "Ellipse", "Empty", "Environment", "Font", "Form", "Future", "Gauge",
    "Gradient", "Grid", "Group", "Image", "Just", "Label", "Link", "List", "Material", "Menu", "Namespace", "Path",
    "Picker", "Published", "Publisher", "Record", "Rectangle", "Scene", "Scheduler", "Section", "Settings", "Shape",
    "Slider", "Spacer", "Spring", "State", "Stepper", "Subject", "Subscriber", "Subscription", "Tab", "Table", "Text",
    "Toggle", "Transaction", "Transition", "View", "Visibility", "Window",
  ]

  /// Here SwiftUI passes on all of Combine. In Xcode a file has these only if it imports that.
  private static let combineNames: Set<String> = [
    "Empty", "Future", "Just", "Publisher", "Record", "Scheduler", "Subject", "Subscriber", "Subscription",
  ]

  /// Called once each module's conditions are known.
  mutating func addScopedImports() {
    var offered: [String: [(keyword: String, name: String)]] = ["StoreKit": [("struct", "Transaction")]]
    changeModules { module in
      let types: [TypeDeclaration] = module.sources.flatMap(\.summary.types).filter {
        $0.qualifiedName == $0.name && Self.commonTypeNames.contains($0.name)
      }
      module.scopedImports = [:]
      for file in module.sources {
        let hasViews: Bool = file.imports("SwiftUI", "UIKit", "AppKit", "Cocoa")
        let clashing: Set<String> = !hasViews ? Self.commonTypeNames : file.imports("Combine") ? [] : Self.combineNames
        let lines: [String] = file.imports.map(\.module).distinct.flatMap { name in
          offered[name, default: []].filter { type in
            clashing.contains(type.name) && file.summary.identifiers.contains(type.name)
              && !types.contains { $0.name == type.name }
          }
          .map { "import \($0.keyword) \(name).\($0.name)" }
        }
        if !lines.isEmpty { module.scopedImports[file.url.path] = lines }
      }
      offered[module.name] = types.filter(\.isPublic).map { ($0.keyword, $0.name) }
    }
  }
}
