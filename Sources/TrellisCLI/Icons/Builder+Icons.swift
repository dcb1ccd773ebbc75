import Foundation
import TrellisContainer

extension Builder {
  /// Returns the files of an icon's theme, by their paths from the program's folder.
  func theme(of icon: AppIcon, for identity: AppIdentity) throws -> [String: URL] {
    try icon.theme(named: identity.applicationID, in: folder.appending(path: "icon"), cache: cache)
  }

  /// The same for the app's own icon. An app runs as well without, so a fault is only noted.
  func icons(for identity: AppIdentity) -> [String: URL] {
    do {
      return try AppIcon(of: project).map { try theme(of: $0, for: identity) } ?? [:]
    } catch {
      noteOnce("The app gets no icon. \(error)")
      return [:]
    }
  }
}

extension URL {
  /// Links icons into this folder, which holds a program and links to its resources.
  func link(icons: [String: URL]) throws {
    for (path, source) in icons {
      let outer: [URL] = path.enclosingPaths.reversed().map { appending(path: $0) }
      guard !holds(path), outer.allSatisfy({ $0.isFolder || !$0.exists }) else {
        noteOnce("The app has a file of its own in the place of its icon, under `icons`.")
        continue
      }
      for folder in outer { try folder.replaceLinkWithFolderOfLinks() }
      try FileManager.default.createSymbolicLink(at: appending(path: path).makingFolder(), withDestinationURL: source)
    }
  }

  /// The app may have a folder `icons` of its own. Writing on through the link would put a file among its sources.
  private func replaceLinkWithFolderOfLinks() throws {
    guard let source: String = try? FileManager.default.destinationOfSymbolicLink(atPath: path) else { return }
    let names: [String] = try FileManager.default.contentsOfDirectory(atPath: source)
    unlink(path)
    try FileManager.default.createDirectory(at: self, withIntermediateDirectories: false)
    for name in names {
      try FileManager.default.createSymbolicLink(atPath: path + "/" + name, withDestinationPath: source + "/" + name)
    }
  }
}
