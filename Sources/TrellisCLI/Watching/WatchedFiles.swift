import Foundation

/// The files under a project's folder, as they were at the last look.
struct WatchedFiles {
  enum Change {
    /// To code, a project or a catalog, which only a person edits.
    case source
    /// To a file that may be a resource, or the app's own data.
    case other
  }

  private static let sourceExtensions: Set<String> = [
    "swift", "xcodeproj", "xcworkspace", "xcconfig", "xcassets", "xcstrings", "lproj", "strings", "stringsdict",
  ]

  private let root: URL
  private var stamps: [URL: String] = [:]

  init(root: URL) {
    self.root = root
  }

  /// Looks again, and returns the weightier kind of change since the last look.
  @discardableResult
  mutating func acceptChanges() -> Change? {
    let new: [URL: String] = Dictionary(Self.files(in: root).map { ($0, $0.stamp) }) { first, _ in first }
    let changed: [URL] = Set(new.keys).union(stamps.keys).filter { new[$0] != stamps[$0] }
    stamps = new
    return changed.isEmpty ? nil : changed.contains(where: isSource) ? .source : .other
  }

  private func isSource(_ file: URL) -> Bool {
    let names: [String] = file.pathComponents.dropFirst(root.pathComponents.count) + [file.lastPathComponent]
    return file.lastPathComponent == "Info.plist"
      || names.contains { Self.sourceExtensions.contains(URL(filePath: $0).pathExtension.lowercased()) }
  }

  private static func files(in url: URL, depth: Int = 0) -> [URL] {
    url.isFolder && depth < 16 ? url.children.flatMap { files(in: $0, depth: depth + 1) } : [url]
  }
}
