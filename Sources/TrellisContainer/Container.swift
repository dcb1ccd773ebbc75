import Foundation

/// An app's own home, laid out as on an iPhone.
package struct Container: Sendable {
  private static let places: [FileManager.SearchPathDirectory: String] = [
    .documentDirectory: "Documents", .libraryDirectory: "Library", .allLibrariesDirectory: "Library",
    .applicationSupportDirectory: "Library/Application Support",
    .autosavedInformationDirectory: "Library/Autosave Information", .documentationDirectory: "Library/Documentation",
    .applicationScriptsDirectory: "Library/Application Scripts", .applicationDirectory: "Applications",
    .desktopDirectory: "Desktop", .downloadsDirectory: "Downloads", .moviesDirectory: "Movies",
    .musicDirectory: "Music", .picturesDirectory: "Pictures", .sharedPublicDirectory: "Public",
    .trashDirectory: ".Trash",
  ]
  /// How long a temporary file is kept after its last change.
  private static let temporaryLifetime: TimeInterval = 7 * 24 * 3600

  package let home: String
  package let caches: String
  package let temporary: String

  /// What can be deleted at any time lies under the user's cache, where backups leave it out.
  init(id: String, user: UserFolders) {
    home = "\(user.data)/trellis/apps/\(id)"
    caches = "\(user.cache)/trellis/apps/\(id)/Caches"
    temporary = "\(user.cache)/trellis/apps/\(id)/tmp"
  }

  /// A container that is all in one folder.
  init(home: String) {
    self.home = home
    caches = home + "/Library/Caches"
    temporary = home + "/tmp"
  }

  /// `nil` for a kind of folder that no app has.
  package func path(of kind: FileManager.SearchPathDirectory) -> String? {
    kind == .cachesDirectory ? caches : Self.places[kind].map { home + "/" + $0 }
  }

  /// Makes the folders that apps reach by adding to the path of their home, and count on being there.
  package func make() {
    for folder in [home + "/Documents", home + "/Library/Application Support", caches, temporary] {
      makeFolder(folder)
    }
    link(home + "/Library/Caches", to: caches)
    link(home + "/tmp", to: temporary)
  }

  /// The system empties its own temporary folder from time to time, and does not know of this one.
  func removeOldTemporaryFiles(now: Date = Date()) {
    for name: String in (try? FileManager.default.subpathsOfDirectory(atPath: temporary)) ?? [] {
      let path: String = temporary + "/" + name
      var status: stat = stat()
      // The time of the last change of status, since a file that was just copied here keeps its older dates.
      guard lstat(path, &status) == 0 else { continue }
      let age: TimeInterval = now.timeIntervalSince1970 - TimeInterval(status.st_ctim.tv_sec)
      if age > Self.temporaryLifetime { unlink(path) }
    }
  }

  private func link(_ path: String, to folder: String) {
    let old: String? = try? FileManager.default.destinationOfSymbolicLink(atPath: path)
    guard path != folder, old != folder else { return }
    // The user's cache has moved. Anything but a link is the app's own, and stays.
    if old != nil { unlink(path) }
    symlink(folder, path)
  }
}
