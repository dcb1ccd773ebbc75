import Foundation
import TrellisCore

/// Puts a new file or folder in the place of an old one, so that a reader or a crash finds all of one or the other.
enum Replacement {
  private typealias Rename = @convention(c) (Int32, UnsafePointer<CChar>, Int32, UnsafePointer<CChar>, UInt32) -> Int32

  /// Swift's module for the C library leaves this function out. The cast is sound because `Rename` is its signature,
  /// and every glibc that Swift supports has it.
  private static let renameat2: Rename = unsafeBitCast(dlsym(nil, "renameat2"), to: Rename.self)
  /// `RENAME_EXCHANGE`
  private static let exchange: UInt32 = 2

  /// Afterwards, the old one has either gone or lies at `draft`. If this throws, both are as they were.
  static func put(_ draft: String, inPlaceOf path: String) throws(FileProblem) {
    guard FileKind(at: path) != .special || isLink(path) else {
      throw FileProblem(.own("“\(URL(filePath: path).lastPathComponent)” is neither a file nor a folder."))
    }
    if rename(draft, path) == 0 { return }
    // A plain rename refuses a folder that has contents, and a change between a file and a folder.
    guard [ENOTEMPTY, EEXIST, EISDIR, ENOTDIR].contains(errno) else { throw FileProblem(errno, with: path) }
    if renameat2(AT_FDCWD, draft, AT_FDCWD, path, exchange) == 0 { return }
    guard errno == EINVAL else { throw FileProblem(errno, with: path) }
    try exchangeInSteps(draft, path)
  }

  /// For a file system that cannot exchange, such as NFS. A crash half way leaves the old one under a visible name.
  static func exchangeInSteps(_ draft: String, _ path: String) throws(FileProblem) {
    let aside: String = path + ".old-" + UUID().uuidString.prefix(8)
    guard rename(path, aside) == 0 else { throw FileProblem(errno, with: path) }
    guard rename(draft, path) == 0 else {
      let problem: FileProblem = FileProblem(errno, with: path)
      rename(aside, path)
      throw problem
    }
    rename(aside, draft)
  }

  private static func isLink(_ path: String) -> Bool {
    (try? FileManager.default.destinationOfSymbolicLink(atPath: path)) != nil
  }
}
