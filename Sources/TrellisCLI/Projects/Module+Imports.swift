extension Module {
  /// What each of its files sees with no import. On Apple's platforms these come with Foundation, or with any other
  /// file's import.
  var implicitImports: [String] {
    let identifiers: Set<String> = Set(sources.flatMap(\.summary.identifiers))
    func mentions(_ names: String...) -> Bool {
      // Part of a name counts, as in `HTTPURLResponse`.
      identifiers.contains { names.contains(where: $0.contains) }
    }
    // The symbols that are generated for a catalog need SwiftUI.
    let hasCatalogs: Bool = resources.contains { ["xcassets", "xcstrings"].contains(where: $0.source.hasExtension) }
    // Apple's Foundation and Dispatch have their own publishers and schedulers. Here those are in Combine.
    // But an implicit import comes first, and so would undo a file's `@preconcurrency`.
    let importers: [SourceFile] = sources.filter { $0.imports("Combine") }
    let isLenient: Bool = importers.contains { $0.contents.contains("@preconcurrency import Combine".utf8) }
    let combine: [String] = importers.isEmpty || isLenient ? [] : ["Combine"]
    // A package that was written for Linux too imports the rest of what it needs.
    guard !isDependency || platform != .linux else {
      return (hasCatalogs ? ["SwiftUI"] : combine) + (mentions("dataTaskPublisher") ? ["TrellisNetworking"] : [])
    }
    let hasViews: Bool =
      !isDependency || hasCatalogs
      || sources.contains { $0.imports("SwiftUI", "UIKit", "AppKit", "Cocoa", "Accessibility", "Charts") }
    let observes: Bool = !identifiers.isDisjoint(with: ["ObservableObject", "Published"])
    // An import brings the extensions of all that it imports in turn, which may clash with a low-level package's.
    guard
      hasViews
        || sources.contains(where: { $0.imports("Foundation", "Combine", "CoreGraphics", "Darwin", "SwiftData") })
    else {
      return []
    }
    let streams: Bool =
      Framework.streaming.isUsed(byCodeWith: identifiers) || mentions("URLSession") && identifiers.contains("bytes")
      || sources.contains { $0.summary.identifiers.contains("lines") && $0.contents.contains("for try await".utf8) }
    let everyday: [Framework] = [.additions] + (hasViews ? [.kit] : [])
    let targets: [String] =
      everyday.filter { $0.isUsed(byCodeWith: identifiers) }.map(\.target) + (streams ? [Framework.streaming.target] : [])
    return targets + (hasViews ? ["SwiftUI"] : ["TrellisFoundation"] + (observes ? ["Combine"] : combine))
      + (mentions("URLSession", "URLRequest", "URLResponse", "URLCache", "AsyncImage") ? ["TrellisNetworking"] : [])
      + (mentions("XMLParser") ? ["FoundationXML"] : [])
  }
}

extension Project {
  /// All that its modules import, whether they say so or not.
  var imports: Set<String> { Set(modules.flatMap(\.implicitImports) + sources.flatMap(\.imports).map(\.module)) }
}
