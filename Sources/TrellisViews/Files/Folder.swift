import Foundation
import TrellisCore

/// Why a file or a folder cannot be used, in words for the user.
struct FileProblem: LocalizedError {
  let message: String

  init(_ message: LocalizedStringKey) {
    self.message = Text(message).string
  }

  init(_ code: Int32, with path: String) {
    let name: Substring = path.split(separator: "/").last ?? "/"
    let shown: String = name.prefix(40) + (name.count > 40 ? "…" : "")
    // The C library has only English, since its locale is never set.
    message =
      switch code {
      case ENOENT: Text(.own("“\(shown)”: No such file or directory.")).string
      case EACCES: Text(.own("“\(shown)”: Permission denied.")).string
      case ENOTDIR: Text(.own("“\(shown)”: Not a directory.")).string
      default: "“\(shown)”: \(String(cString: strerror(code)))."
      }
  }

  var errorDescription: String? { message }
}

/// What is at a path, once links are followed.
enum FileKind {
  case file, folder
  /// A device, a pipe, a socket or a link to nothing. Reading one may never end.
  case special

  /// `nil` if nothing is there, and then `errno` says why.
  init?(at path: String) {
    var status: stat = stat()
    guard stat(path, &status) == 0 || lstat(path, &status) == 0 else { return nil }
    self = status.st_mode & S_IFMT == S_IFDIR ? .folder : status.st_mode & S_IFMT == S_IFREG ? .file : .special
  }
}

/// The entries of a folder when it was read: folders first, and then by name.
///
/// `FileManager` would repair a name that is not UTF-8, and so name another file. It would also read without limit.
final class Folder {
  struct Entry: Identifiable {
    /// Names cannot be ids: two that differ in their bytes may be equal as strings.
    let id: Int
    let name: String
    let isUnicode: Bool
    let kind: FileKind
  }

  /// Bounds the time that reading takes. The rest can still be reached by name.
  static let limit: Int = 20_000

  let path: String
  let entries: [Entry]
  let isComplete: Bool

  /// A stand-in for a folder that cannot be read.
  init(emptyAt path: String) {
    (self.path, entries, isComplete) = (path, [], true)
  }

  init(at path: String, showsHidden: Bool, limit: Int = Folder.limit) throws(FileProblem) {
    guard let stream: OpaquePointer = opendir(path) else { throw FileProblem(errno, with: path) }
    defer { closedir(stream) }
    var found: [(key: String, name: String, isUnicode: Bool, kind: FileKind)] = []
    while found.count <= limit, let entry: UnsafeMutablePointer<dirent> = readdir(stream) {
      // The record ends with its name, and may be shorter than a whole `dirent`.
      let start: UnsafePointer<CChar> = (UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0))
        .assumingMemoryBound(to: CChar.self)
      let name: String = String(cString: start)
      guard name != ".", name != "..", showsHidden || start.pointee != 0x2E else { continue }
      let (isUnicode, type): (Bool, Int) = (strcmp(name, start) == 0, Int(entry.pointee.d_type))
      let kind: FileKind =
        type == DT_DIR ? .folder : type == DT_REG ? .file : FileKind(at: path + "/" + name) ?? .special
      found.append(((kind == .folder ? "0" : "1") + name.lowercased(), name, isUnicode, kind))
    }
    (self.path, isComplete) = (path, found.count <= limit)
    entries = found.prefix(limit).sorted { $0.key == $1.key ? $0.name < $1.name : $0.key < $1.key }.enumerated()
      .map { Entry(id: $0, name: $1.name, isUnicode: $1.isUnicode, kind: $1.kind) }
  }

  /// The path of something in the folder.
  func path(of name: String) -> String { path == "/" ? "/" + name : path + "/" + name }
}
