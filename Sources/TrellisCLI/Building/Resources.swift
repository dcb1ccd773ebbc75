import Foundation

/// An app's resources, laid out as Xcode does: all at the top, but for each language's folder.
struct Resources {
  /// By their paths from the program's folder.
  private var places: [String: URL] = [:]

  private let info: Data

  init(of project: Project) throws {
    info = try project.info.propertyList(forProgram: project.app.name)
    for url in project.modules.reversed().flatMap(\.resources) {
      let name: String = url.lastPathComponent
      if url.hasExtension("lproj") {
        for file in url.children { add(file, at: "\(name)/\(file.lastPathComponent)") }
      } else {
        // Each catalog counts, whatever its name.
        add(url, at: url.hasExtension("xcassets") && places[name] != nil ? "\(places.count)-\(name)" : name)
      }
    }
    places[project.app.name] = nil
  }

  private mutating func add(_ url: URL, at path: String) {
    if places[path] == nil { places[path] = url }
  }

  /// Links, so that a run costs nothing for a large file, and an edit shows at the next.
  func link(into folder: URL, beside program: String) throws {
    for old in folder.children where old.lastPathComponent != program { try FileManager.default.removeItem(at: old) }
    try each(in: folder) { try FileManager.default.createSymbolicLink(at: $1, withDestinationURL: $0) }
  }

  func copy(into folder: URL) throws {
    try each(in: folder) { source, copy in
      try? FileManager.default.removeItem(at: copy)
      try FileManager.default.copyItem(at: source.resolvingSymlinksInPath(), to: copy)
    }
  }

  private func each(in folder: URL, _ body: (URL, URL) throws -> Void) throws {
    try info.write(to: folder.appending(path: "Info.plist"), options: .atomic)
    for (path, source) in places {
      let place: URL = folder.appending(path: path)
      try FileManager.default.createDirectory(at: place.deletingLastPathComponent(), withIntermediateDirectories: true)
      try body(source, place)
    }
  }
}
