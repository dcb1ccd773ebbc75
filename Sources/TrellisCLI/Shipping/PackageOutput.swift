import Foundation

/// The file that `trellis package` makes, and the Flatpak manifest beside it.
struct PackageOutput {
  let file: URL
  let format: PackageFormat

  init(_ path: String) throws {
    file = URL(filePath: path).absoluteURL.standardizedFileURL
    format = try PackageFormat(of: file)
  }

  var manifest: URL { URL(filePath: file.path + FlatpakManifest.ending) }

  /// Called before the compiler's time is spent.
  func checkIsUsable() throws {
    if let folder: URL = [file, manifest].first(where: \.isFolder) {
      throw Failure("\(folder.shownPath) is a folder. Name another file.")
    }
    let outer: URL = file.path.enclosingPaths.map { URL(filePath: $0 + "/") }.first(where: \.exists) ?? file
    guard outer.isFolder, FileManager.default.isWritableFile(atPath: outer.path) else {
      throw Failure("\(file.shownPath) cannot be made, since \(outer.path) is not a folder that can be written.")
    }
  }

  /// Neither file is touched until both are whole.
  func replace(with package: AppPackage) throws {
    try Tool.withScratch { scratch in
      let made: URL = try package.write(as: format, in: scratch)
      let sum: String = try Tool.output(of: ["sha256sum", made.lastPathComponent], in: scratch)
      let flatpak: FlatpakManifest = FlatpakManifest(
        of: package, format: format, file: file.lastPathComponent, sha256: String(sum.prefix(64)))
      if !flatpak.hasValidID {
        note("Flatpak will not take the id \(flatpak.id): it wants three parts, with hyphens only in the last.")
      }
      // A rename is atomic only within one file system.
      let drafts: [URL] = try (0..<2).map { _ in
        try file.deletingLastPathComponent().appending(path: ".trellis-\(UUID())").makingFolder()
      }
      defer { for draft in drafts { unlink(draft.path) } }
      try Data((flatpak.json + "\n").utf8).write(to: drafts[0])
      try FileManager.default.copyItem(at: made, to: drafts[1])
      for (draft, place) in zip(drafts, [manifest, file]) {
        guard rename(draft.path, place.path) != 0 else { continue }
        throw Failure("\(place.shownPath) cannot be written: \(String(cString: strerror(errno))).")
      }
    }
  }
}
