import Foundation
import TrellisCore

/// A file, or a folder of them, in memory. Foundation has none on Linux.
public final class FileWrapper {
  /// Options for reading. Everything is always read at once, and never mapped.
  public struct ReadingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    public static let immediate: ReadingOptions = ReadingOptions(rawValue: 1)
    public static let withoutMapping: ReadingOptions = ReadingOptions(rawValue: 2)
  }

  /// Options for writing, which is always atomic.
  public struct WritingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    public static let atomic: WritingOptions = WritingOptions(rawValue: 1)
  }

  /// The bytes of a file, or `nil` for a folder.
  public let regularFileContents: Data?
  /// What a folder holds, by name, or `nil` for a file.
  public let fileWrappers: [String: FileWrapper]?
  /// The name that it was read from.
  public var filename: String? = nil
  /// The name that it would like to have. `fileExporter` goes by its own `defaultFilename`.
  public var preferredFilename: String? = nil

  /// Creates a file.
  public init(regularFileWithContents contents: Data) {
    (regularFileContents, fileWrappers) = (contents, nil)
  }

  /// Creates a folder.
  public init(directoryWithFileWrappers childrenByPreferredName: [String: FileWrapper]) {
    (regularFileContents, fileWrappers) = (nil, childrenByPreferredName)
  }

  /// Reads a file, or a folder and all that is in it.
  ///
  /// - Throws: If it cannot be read, or if it is or holds a device, a pipe or, inside a folder, a link.
  public convenience init(url: URL, options: ReadingOptions = []) throws {
    try self.init(reading: url.resolvingSymlinksInPath())
    (filename, preferredFilename) = (url.lastPathComponent, url.lastPathComponent)
  }

  private convenience init(reading url: URL) throws {
    switch try FileManager.default.attributesOfItem(atPath: url.path)[.type] as? FileAttributeType {
    case .typeRegular?: self.init(regularFileWithContents: try Data(contentsOf: url))
    case .typeDirectory?:
      var children: [String: FileWrapper] = [:]
      for name: String in try FileManager.default.contentsOfDirectory(atPath: url.path) {
        children[name] = try FileWrapper(reading: url.appending(component: name))
      }
      self.init(directoryWithFileWrappers: children)
    default: throw FileProblem(.own("“\(url.lastPathComponent)” is neither a file nor a folder."))
    }
    (filename, preferredFilename) = (url.lastPathComponent, url.lastPathComponent)
  }

  /// Whether this is a file.
  public var isRegularFile: Bool { regularFileContents != nil }
  /// Whether this is a folder.
  public var isDirectory: Bool { fileWrappers != nil }

  /// Writes all of it or none. A file replaces a file, but a folder replaces nothing that has contents.
  public func write(to url: URL, options: WritingOptions = [], originalContentsURL: URL?) throws {
    let draft: URL = url.deletingLastPathComponent().appending(component: ".draft-\(UUID())")
    defer { try? FileManager.default.removeItem(at: draft) }
    if let fileWrappers {
      try FileManager.default.createDirectory(at: draft, withIntermediateDirectories: false)
      for (name, child) in fileWrappers {
        guard !["", ".", ".."].contains(name), !name.utf8.contains(0x2F), !name.utf8.contains(0) else {
          throw FileProblem(.own("\(name.debugDescription) cannot be the name of a file."))
        }
        try child.write(to: draft.appending(component: name), originalContentsURL: nil)
      }
    } else {
      try writeFile(at: draft.path, inPlaceOf: url.path)
    }
    guard rename(draft.path, url.path) == 0 else { throw FileProblem(errno, with: url.path) }
  }

  /// `Data`'s own atomic write would make a private file readable by all.
  private func writeFile(at draft: String, inPlaceOf path: String) throws {
    var old: stat = stat()
    let exists: Bool = stat(path, &old) == 0
    let descriptor: Int32 = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0o600 : 0o666)
    guard descriptor >= 0 else { throw FileProblem(errno, with: path) }
    let file: FileHandle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    // Some file systems have no owners or permissions, which is no reason to fail.
    if exists { _ = (fchown(descriptor, old.st_uid, old.st_gid), fchmod(descriptor, old.st_mode & 0o777)) }
    try file.write(contentsOf: regularFileContents ?? Data())
    try file.synchronize()
  }
}

extension URL {
  /// Returns true. It has no meaning here, where no sandbox keeps an app from the user's files.
  public func startAccessingSecurityScopedResource() -> Bool { true }

  /// Has no meaning here, where no sandbox keeps an app from the user's files.
  public func stopAccessingSecurityScopedResource() {}
}
