import Foundation

/// All that goes beside a program: the app's resources, and a bundle for each other target that has any.
struct Resources {
  /// By their paths from the program's folder.
  private(set) var places: [String: Resource] = [:]
  /// The contents of each Info.plist, by its path.
  private(set) var infos: [String: Data] = [:]

  /// - Parameter launcher: The module that starts the program in the app's place, which may have a bundle too.
  init(of project: Project, launcher: Module? = nil) throws {
    let program: String = project.app.name
    infos["Info.plist"] = try project.info.propertyList(name: program, program: program)
    for module in project.modules + (launcher.map { [$0] } ?? []) {
      let folder: String = module.bundle.map { $0.name + "/" } ?? ""
      if let bundle: Module.OwnBundle = module.bundle {
        infos[folder + "Info.plist"] = try bundle.info.propertyList(name: module.name, program: nil)
      }
      for resource in module.resources {
        let path: String = folder + resource.place
        if path.prefix(while: { $0 != "/" }) == program {
          noteOnce("Leaving out \(resource.source.shownPath), since the program has the name \(program).")
        } else if infos[path] == nil {
          try add(resource, in: folder)
        }
      }
    }
    // Writing on through the link to a folder would put a file among the app's sources.
    for path in Array(places.keys) + infos.keys {
      guard let outer: Resource = path.enclosingPaths.lazy.compactMap({ [places] in places[$0] }).first else {
        continue
      }
      throw Failure("The app cannot hold both \(outer.source.shownPath) and \(path). Rename one, or use --exclude.")
    }
  }

  private mutating func add(_ resource: Resource, in folder: String) throws {
    let path: String = folder + resource.place
    guard let other: URL = places[path]?.source else {
      places[path] = resource
      return
    }
    guard other != resource.source else { return }
    if resource.source.hasExtension("xcassets") {
      // Each catalog counts, whatever its name.
      places["\(folder)\(places.count)-\(resource.place)"] = resource
    } else if !FileManager.default.contentsEqual(atPath: other.path, andPath: resource.source.path) {
      throw Failure(
        "\(other.shownPath) and \(resource.source.shownPath) would both be \(path) in the app. "
          + "Rename one, keep its folder as a folder reference, or leave one out with --exclude.")
    }
  }

  /// Links, so that a run costs nothing for a large file, and an edit shows at the next.
  func link(into folder: URL, beside program: String) throws {
    for old in folder.children where old.lastPathComponent != program { try FileManager.default.removeItem(at: old) }
    for (path, data) in infos {
      try data.write(to: folder.appending(path: path).makingFolder(), options: .atomic)
    }
    for (path, resource) in places {
      try FileManager.default.createSymbolicLink(
        at: folder.appending(path: path).makingFolder(), withDestinationURL: resource.source)
    }
  }
}

extension String {
  /// The folders of a relative path, from the innermost: `a/b` and `a`, for `a/b/c`.
  var enclosingPaths: [String] { indices.reversed().filter { self[$0] == "/" }.map { String(self[..<$0]) } }
}
