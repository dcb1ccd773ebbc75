import Foundation
import TrellisContainer

/// The folder that `trellis build` fills. A list in it says which files are the build's, and no other is ever touched.
struct BuildOutput {
  /// The stored format `trellis-build`, version 1.
  struct List: Codable {
    var format: String = "trellis-build"
    var version: Int = 1
    var files: [String]
    /// What `trellis data` needs to find the app's data.
    let app: AppIdentity
  }

  enum Contents {
    case copy(URL)
    case data(Data)

    var bytes: Data {
      get throws {
        switch self {
        case .copy(let source): try Data(contentsOf: source, options: .mappedIfSafe)
        case .data(let data): data
        }
      }
    }

    /// There must be no file there yet.
    func write(to file: URL) throws {
      switch self {
      case .copy(let source):
        try FileManager.default.copyItem(at: source.resolvingSymlinksInPath(), to: file.makingFolder())
      case .data(let data): try data.write(to: file.makingFolder())
      }
    }
  }

  static let listName: String = ".trellis-build"

  let folder: URL
  /// `nil` if no build has listed its files here.
  let list: List?

  init(_ folder: URL) {
    self.folder = folder
    let data: Data? = FileManager.default.contents(atPath: folder.appending(path: Self.listName).path)
    list = data.flatMap { try? JSONDecoder().decode(List.self, from: $0) }
  }

  /// Called before the compiler's time is spent.
  func checkIsUsable() throws {
    guard folder.isFolder || !folder.exists else {
      throw Failure("\(folder.shownPath) is a file. Name a folder.")
    }
    guard list != nil || folder.children.isEmpty else {
      throw Failure(
        "\(folder.shownPath) has other files in it, which no build has listed as its own. "
          + (folder.holds(Self.listName)
            ? "If they are all from an earlier build, delete the folder." : "Name a new folder."))
    }
  }

  /// Puts these files in the place of the last build's. If one would overwrite any other file, nothing is changed.
  func replace(with files: [String: Contents], app: AppIdentity) throws {
    // The list is a file like any other, and may have been edited.
    let old: Set<String> = Set(list?.files ?? []).filter { path in
      !path.split(separator: "/").contains("..") && path.enclosingPaths.allSatisfy { type(at: $0) == .typeDirectory }
        && type(at: path) != .typeDirectory
    }
    let blocked: [String] = files.keys.compactMap { obstacle(to: $0, old: old) }.distinct.sorted()
    guard blocked.isEmpty else {
      throw Failure(
        "The build would overwrite what it did not make, in \(folder.shownPath): "
          + "\(blocked.prefix(10).joined(separator: ", ")). Move that away, or name another folder.")
    }
    // Listed first, so that a build which is cut short leaves nothing that the next would refuse to touch.
    try write(List(files: old.union(files.keys).sorted(), app: app))
    for path in old where files[path] == nil {
      try remove(path)
      // Only a folder that is now empty goes.
      for outer in path.enclosingPaths { rmdir(folder.appending(path: outer).path) }
    }
    for (path, contents) in files {
      try remove(path)
      try contents.write(to: folder.appending(path: path))
    }
    try write(List(files: files.keys.sorted(), app: app))
  }

  /// What stands where the file or one of its folders must go, and is not the last build's.
  private func obstacle(to path: String, old: Set<String>) -> String? {
    let outer: String? = path.enclosingPaths.last { ![nil, .typeDirectory].contains(type(at: $0)) }
    if let outer { return old.contains(outer) ? nil : outer }
    guard let kind: FileAttributeType = type(at: path), !old.contains(path) else { return nil }
    guard kind == .typeDirectory else { return path }
    // A folder of the last build's files is about to go.
    let inner: [String] =
      (try? FileManager.default.subpathsOfDirectory(atPath: folder.appending(path: path).path)) ?? []
    let innerFiles: [String] = inner.map { path + "/" + $0 }.filter { type(at: $0) != .typeDirectory }
    return !innerFiles.isEmpty && innerFiles.allSatisfy(old.contains) ? nil : path
  }

  /// A link is not followed.
  private func type(at path: String) -> FileAttributeType? {
    (try? FileManager.default.attributesOfItem(atPath: folder.appending(path: path).path))?[.type] as? FileAttributeType
  }

  private func remove(_ path: String) throws {
    guard unlink(folder.appending(path: path).path) != 0, errno != ENOENT else { return }
    throw Failure("\(folder.shownPath)/\(path) cannot be removed: \(String(cString: strerror(errno))).")
  }

  private func write(_ list: List) throws {
    try folder.appending(path: Self.listName).update(json: list)
  }
}
