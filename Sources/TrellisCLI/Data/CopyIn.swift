import Foundation
import TrellisContainer
import TrellisInspect

/// Copies files from the user's folders to the places where an app with a container looks for them.
struct CopyIn {
  private static let kinds: [FileManager.SearchPathDirectory] = [
    .documentDirectory, .applicationSupportDirectory, .autosavedInformationDirectory, .cachesDirectory,
    .desktopDirectory, .downloadsDirectory, .moviesDirectory, .musicDirectory, .picturesDirectory,
  ]

  private let container: Container
  /// Each of the user's folders with the app's that takes its place, the innermost first.
  private let folders: [(user: URL, own: URL)]

  init(to data: AppData) throws {
    guard let container: Container = data.container else {
      throw Failure("This app uses your own folders, so it sees those files already.")
    }
    self.container = container
    var pairs: [(user: String, own: String)] = Self.kinds.compactMap { kind in
      guard let user: URL = FileManager.default.urls(for: kind, in: .userDomainMask).first else { return nil }
      return data.ownFolder(kind).map { (user.path, $0) }
    }
    pairs += [NSHomeDirectory(), UserFolders().home].map { ($0, container.home) }
    folders = pairs.map { (URL(filePath: $0.user).resolvingSymlinksInPath(), URL(filePath: $0.own)) }
      .sorted { $0.0.path.count > $1.0.path.count }
  }

  /// Copies nothing unless all can be copied.
  func copy(_ items: [URL]) throws {
    var copies: [(source: URL, copy: URL)] = []
    for item in items {
      guard item.exists else { throw Failure("There is no \(item.path).") }
      try plan(item.resolvingSymlinksInPath(), to: destination(of: item), in: &copies)
    }
    container.make()
    for (source, copy) in copies where !copy.exists {
      try FileManager.default.copyItem(at: source, to: copy.makingFolder())
      print(plainText(["Copied \(source.path) to \(copy.path)"]))
    }
    if copies.isEmpty { print("The app has those files already.") }
  }

  private func destination(of item: URL) throws -> URL {
    // The item's own name counts, even if it is a link.
    let url: URL = item.deletingLastPathComponent().resolvingSymlinksInPath().appending(path: item.lastPathComponent)
    guard ![container.home, container.caches].contains(where: { URL(filePath: $0).resolvingWhatExists.isWithin(url) })
    else { throw Failure("\(item.path) holds the app's own folders. Name the files in it that are the app's.") }
    guard let folder: (user: URL, own: URL) = folders.first(where: { url.isWithin($0.user) }) else {
      throw Failure("\(item.path) is in none of the folders that apps used to share, so it has no place to go.")
    }
    return URL(filePath: folder.own.path + url.path.dropFirst(folder.user.path.count))
  }

  /// A folder that the app has already is filled in, file by file.
  private func plan(_ source: URL, to copy: URL, in copies: inout [(source: URL, copy: URL)]) throws {
    if !copy.exists {
      copies.append((source, copy))
    } else if source.isFolder, copy.isFolder {
      for name in try FileManager.default.contentsOfDirectory(atPath: source.path).sorted() {
        try plan(source.appending(path: name), to: copy.appending(path: name), in: &copies)
      }
    } else if !FileManager.default.contentsEqual(atPath: source.path, andPath: copy.path) {
      throw Failure("The app has another \(copy.path) already. Move that away first. Nothing was copied.")
    }
  }
}
