import Foundation
import TrellisContainer
import TrellisCore

/// The folder in which an app keeps unsaved documents, and the list of recent ones.
package struct Drafts {
  private static let recentLimit: Int = 10

  let folder: URL

  package init(folder: URL) {
    self.folder = folder
  }

  func make(_ record: Draft.Record) throws -> Draft {
    try makeFolder()
    let place: URL = folder.appending(path: "\(UUID()).draft")
    try FileManager.default.createDirectory(at: place, withIntermediateDirectories: false)
    // No other process takes a draft that has no record yet.
    guard let draft: Draft = Draft(locking: place, record: record) else { throw FileProblem(errno, with: place.path) }
    try JSONEncoder().encode(record).write(to: place.appending(path: Draft.recordName), options: .atomic)
    return draft
  }

  /// Those that no running program has open. Any that a later version wrote are left for it.
  var orphans: [Draft] {
    let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    return names.sorted().compactMap { name in
      let place: URL = folder.appending(path: name)
      let record: Draft.Record? = try? JSONDecoder().decode(
        Draft.Record.self, from: Data(contentsOf: place.appending(path: Draft.recordName)))
      guard let record, record.format == Draft.Record.currentFormat else { return nil }
      return Draft(locking: place, record: record).flatMap { $0.hasContents ? $0 : nil }
    }
  }

  /// The latest first.
  var recents: [URL] {
    let paths: [String] = (try? JSONDecoder().decode([String].self, from: Data(contentsOf: recentsFile))) ?? []
    return paths.filter(FileManager.default.fileExists).map { URL(filePath: $0) }
  }

  func setRecents(_ urls: [URL]) throws {
    try makeFolder()
    try JSONEncoder().encode(urls.prefix(Self.recentLimit).map(\.path)).write(to: recentsFile, options: .atomic)
  }

  private var recentsFile: URL { folder.appending(path: "recent.json") }

  private func makeFolder() throws {
    try FileManager.default.createDirectory(
      at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
  }
}

/// The unsaved state of one document. It is locked for as long as this object, or its process, lives.
final class Draft {
  struct Record: Codable {
    static let currentFormat: Int = 1

    var format: Int = currentFormat
    /// That of the document's own file, if it has one.
    let path: String?
    let type: String
    /// That of the file when the edits began.
    let digest: UInt64?
  }

  fileprivate static let recordName: String = "record.json"

  let place: URL
  let record: Record
  private let lock: FileHandle

  fileprivate init?(locking place: URL, record: Record) {
    let descriptor: Int32 = open(place.path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    guard descriptor >= 0 else { return nil }
    lock = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    self.place = place
    self.record = record
    // A file system that has no locks must still have drafts.
    guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK else { return nil }
  }

  private var contents: URL { place.appending(path: "contents.data") }
  fileprivate var hasContents: Bool { FileManager.default.fileExists(atPath: contents.path) }

  func read() throws -> FileWrapper { try FileWrapper(url: contents) }
  func write(_ wrapper: FileWrapper) throws { try wrapper.write(to: contents, originalContentsURL: nil) }
  func remove() { try? FileManager.default.removeItem(at: place) }
}

/// What an app's documents get from the process. A `TestHost` has none, so one test cannot see another's drafts.
package final class DocumentLaunch {
  @MainActor package static let ofProcess: DocumentLaunch = DocumentLaunch(
    arguments: Array(CommandLine.arguments.dropFirst())
  ) {
    let name: String = AppData.current.identity?.id ?? ProcessInfo.processInfo.processName
    return Drafts(folder: URL.applicationSupportDirectory.appending(path: name + ".documents"))
  }

  private(set) lazy var drafts: Drafts = findDrafts()
  private let findDrafts: () -> Drafts
  private var arguments: [String]?

  package init(arguments: [String], drafts: @escaping () -> Drafts) {
    self.arguments = arguments
    findDrafts = drafts
  }

  /// The files on the command line, or `nil` if a window has taken them. What is there for an option is left out.
  func takeFiles() -> [URL]? {
    arguments.take()?.openedURLs().filter(\.isFileURL)
  }
}

extension EnvironmentValues {
  private enum LaunchKey: EnvironmentKey {
    static var defaultValue: DocumentLaunch? { nil }
  }

  package var documentLaunch: DocumentLaunch? {
    get { self[LaunchKey.self] }
    set { self[LaunchKey.self] = newValue }
  }
}
