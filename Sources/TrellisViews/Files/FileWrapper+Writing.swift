import Foundation
import TrellisContainer
import TrellisCore

extension FileWrapper {
  /// Options for writing, which is always atomic.
  public struct WritingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    public static let atomic: WritingOptions = WritingOptions(rawValue: 1)
    /// After writing, sets the `filename` of everything inside to the name that it was written under.
    public static let withNameUpdating: WritingOptions = WritingOptions(rawValue: 2)
  }

  /// Writes all of it or none, in place of any file or folder at `url`. A link there is followed, unless this is one.
  public func write(to url: URL, options: WritingOptions = [], originalContentsURL: URL?) throws {
    let place: URL = isSymbolicLink ? url.absoluteURL : url.absoluteURL.resolvingSymlinksInPath()
    guard mayReplace(place) else { throw FileProblem(EISDIR, with: place.path) }
    let folder: String = place.deletingLastPathComponent().path
    let draft: String = folder + "/.draft-\(UUID())"
    // After an exchange, this is what was replaced.
    defer { try? FileManager.default.removeItem(atPath: draft) }
    try create(at: draft, inPlaceOf: place.path)
    try Replacement.put(draft, inPlaceOf: place.path)
    Self.synchronize(folder: folder)
    if options.contains(.withNameUpdating) { updateNames() }
  }

  /// A name that is empty, or happens to be a folder's, must not cost the user all that is in that folder. So only a
  /// document, whose name has an extension, gives way to a file, and none of the usual folders gives way at all.
  private func mayReplace(_ place: URL) -> Bool {
    var old: stat = stat()
    guard lstat(place.path, &old) == 0, old.st_mode & S_IFMT == S_IFDIR else { return true }
    let kinds: [FileManager.SearchPathDirectory] = [
      .documentDirectory, .applicationSupportDirectory, .cachesDirectory, .desktopDirectory, .downloadsDirectory,
      .picturesDirectory, .musicDirectory, .moviesDirectory,
    ]
    let usual: [URL] =
      kinds.flatMap { FileManager.default.urls(for: $0, in: .userDomainMask) }
      + [.temporaryDirectory, URL(filePath: UserFolders().home)]
    let holdsUsual: Bool = usual.contains {
      $0.resolvingSymlinksInPath().pathComponents.starts(with: place.pathComponents)
    }
    return !holdsUsual && (isDirectory || !place.pathExtension.isEmpty)
  }

  private func updateNames() {
    for (name, child) in fileWrappers ?? [:] {
      child.filename = name
      child.updateNames()
    }
  }

  /// What replaces a file or a folder takes its owner and permissions, so that nothing private becomes readable.
  private func create(at draft: String, inPlaceOf path: String) throws {
    var old: stat = stat()
    let replacesOwnKind: Bool = lstat(path, &old) == 0 && old.st_mode & S_IFMT == (isDirectory ? S_IFDIR : S_IFREG)
    let mode: mode_t? = replacesOwnKind ? old.st_mode & 0o777 : permissions
    // Some file systems have no owners or permissions, which is no reason to fail.
    func takeAttributes(adding needed: mode_t) {
      if replacesOwnKind { _ = chown(draft, old.st_uid, old.st_gid) }
      if let mode { _ = chmod(draft, mode | needed) }
    }
    switch contents {
    case .link(let destination):
      guard symlink(destination, draft) == 0 else { throw FileProblem(errno, with: path) }
    case .file(let data):
      let descriptor: Int32 = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode == nil ? 0o666 : 0o600)
      guard descriptor >= 0 else { throw FileProblem(errno, with: path) }
      let file: FileHandle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
      takeAttributes(adding: 0)
      try file.write(contentsOf: data)
      try file.synchronize()
    case .folder(let children):
      guard mkdir(draft, mode == nil ? 0o777 : 0o700) == 0 else { throw FileProblem(errno, with: path) }
      takeAttributes(adding: 0o700)
      for (name, child) in children {
        guard !["", ".", ".."].contains(name), !name.utf8.contains(0x2F), !name.utf8.contains(0) else {
          throw FileProblem(.own("\(name.debugDescription) cannot be the name of a file."))
        }
        try child.create(at: draft + "/" + name, inPlaceOf: path + "/" + name)
      }
      Self.synchronize(folder: draft)
    }
  }

  /// Puts a folder's list of names on the disk, where the file system has a way to.
  private static func synchronize(folder: String) {
    let descriptor: Int32 = open(folder, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { return }
    fsync(descriptor)
    close(descriptor)
  }
}
