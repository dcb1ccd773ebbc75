import Foundation
import TrellisCore

extension FileWrapper {
  /// Options for reading. Everything is always read at once, and never mapped.
  public struct ReadingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    public static let immediate: ReadingOptions = ReadingOptions(rawValue: 1)
    public static let withoutMapping: ReadingOptions = ReadingOptions(rawValue: 2)
  }

  /// Reads a file, or a folder and all that is in it. A link at `url` is followed, and a link inside stays a link.
  ///
  /// - Throws: If it cannot be read, or if it is or holds a device or a pipe.
  public convenience init(url: URL, options: ReadingOptions = []) throws {
    try self.init(reading: url.resolvingSymlinksInPath().path, name: url.lastPathComponent)
  }

  private convenience init(reading path: String, name: String) throws {
    var status: stat = stat()
    guard lstat(path, &status) == 0 else { throw FileProblem(errno, with: path) }
    switch status.st_mode & S_IFMT {
    case S_IFREG: self.init(.file(try Data(contentsOf: URL(filePath: path))))
    case S_IFLNK: self.init(.link(try FileManager.default.destinationOfSymbolicLink(atPath: path)))
    case S_IFDIR:
      var children: [String: FileWrapper] = [:]
      for child: String in try FileManager.default.contentsOfDirectory(atPath: path) {
        // Linux tells apart names that Swift does not, and the next save would drop one of them.
        guard children[child] == nil else { throw FileProblem(EEXIST, with: path + "/" + child) }
        children[child] = try FileWrapper(reading: path + "/" + child, name: child)
      }
      self.init(.folder(children))
    default: throw FileProblem(.own("“\(name)” is neither a file nor a folder."))
    }
    permissions = status.st_mode & 0o777
    filename = name
    preferredFilename = name
  }
}
