import Foundation

/// A file or a folder that goes into a target's bundle.
struct Resource {
  /// How sure it is that the app is meant to have it.
  enum Origin {
    /// The project names it.
    case listed
    /// The project takes all of a folder that holds it.
    case inFolder
    /// There is no project, and it lies among the sources.
    case loose
  }

  let source: URL
  /// Its path inside the bundle.
  var place: String
  let origin: Origin
  /// False for what only previews use.
  var isShipped: Bool = true

  /// As Xcode lays them out: all at the top, but for each language's folder.
  static func all(at url: URL, origin: Origin) -> [Resource] {
    guard !url.hasExtension("lproj") else {
      return url.children.filter(\.isResource).flatMap { all(at: $0, origin: origin) }
    }
    let folder: URL = url.deletingLastPathComponent()
    let language: String = folder.hasExtension("lproj") ? folder.lastPathComponent + "/" : ""
    return [Resource(source: url, place: language + url.lastPathComponent, origin: origin)]
  }
}
