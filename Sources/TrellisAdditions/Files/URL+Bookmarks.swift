import Foundation

/// What a bookmark holds. As JSON it is the format `trellis-bookmark`, version 1.
private struct Bookmark: Codable {
  static let name: String = "trellis-bookmark"

  var format: String = Self.name
  var version: Int = 1
  let path: String
  /// What the file is known by under a new name.
  let number: UInt64
}

extension URL {
  /// All are accepted, since there is no sandbox and a bookmark holds only a place.
  public struct BookmarkCreationOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let minimalBookmark: Self = Self(rawValue: 1 << 9)
    public static let suitableForBookmarkFile: Self = Self(rawValue: 1 << 10)
    public static let withSecurityScope: Self = Self(rawValue: 1 << 11)
    public static let securityScopeAllowOnlyReadAccess: Self = Self(rawValue: 1 << 12)
    public static let withoutImplicitSecurityScope: Self = Self(rawValue: 1 << 29)
  }

  /// All are accepted, since resolving never asks the user or mounts anything.
  public struct BookmarkResolutionOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let withoutUI: Self = Self(rawValue: 1 << 8)
    public static let withoutMounting: Self = Self(rawValue: 1 << 9)
    public static let withSecurityScope: Self = Self(rawValue: 1 << 10)
    public static let withoutImplicitStartAccessing: Self = Self(rawValue: 1 << 15)
  }

  /// Returns data by which the file can be found again, even after it has been renamed within its folder.
  public func bookmarkData(
    options: BookmarkCreationOptions = [], includingResourceValuesForKeys keys: Set<URLResourceKey>? = nil,
    relativeTo url: URL? = nil
  ) throws -> Data {
    guard isFileURL else { throw CocoaError(.fileReadUnsupportedScheme, userInfo: [NSURLErrorKey: self]) }
    let path: String = absoluteURL.path
    return try JSONEncoder().encode(Bookmark(path: path, number: Self.number(ofFileAt: path)))
  }

  /// Finds a bookmark's file, or throws if it has gone. The bookmark is stale if the file has a new name.
  public init(
    resolvingBookmarkData data: Data, options: BookmarkResolutionOptions = [], relativeTo url: URL? = nil,
    bookmarkDataIsStale: inout Bool
  ) throws {
    guard let bookmark: Bookmark = try? JSONDecoder().decode(Bookmark.self, from: data),
      bookmark.format == Bookmark.name, bookmark.version == 1
    else { throw CocoaError(.fileReadCorruptFile) }
    bookmarkDataIsStale = !FileManager.default.fileExists(atPath: bookmark.path)
    guard bookmarkDataIsStale else {
      self.init(fileURLWithPath: bookmark.path)
      return
    }
    let folder: String = URL(filePath: bookmark.path).deletingLastPathComponent().path
    let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    guard let name: String = names.first(where: { (try? Self.number(ofFileAt: folder + "/" + $0)) == bookmark.number })
    else { throw CocoaError(.fileNoSuchFile, userInfo: [NSFilePathErrorKey: bookmark.path]) }
    self.init(fileURLWithPath: folder + "/" + name)
  }

  /// The inode of a deleted file is soon given to another, so the time of the last write, which a rename keeps, is in it.
  private static func number(ofFileAt path: String) throws -> UInt64 {
    let attributes: [FileAttributeKey: Any] = try FileManager.default.attributesOfItem(atPath: path)
    let inode: UInt64 = (attributes[.systemFileNumber] as? NSNumber)?.uint64Value ?? 0
    let written: Date = attributes[.modificationDate] as? Date ?? .distantPast
    return inode ^ written.timeIntervalSinceReferenceDate.bitPattern
  }
}
