import Foundation

extension Pin {
  /// Puts the pinned commit's files in a folder. SwiftPM would take whichever commit the version's tag names now.
  ///
  /// - Parameter clones: Repositories on this machine that may still have the commit.
  /// - Returns: Whether the commit could be had.
  func checkOutCommit(in folder: URL, from location: String, orClones clones: [URL]) throws -> Bool {
    guard revision.wholeMatch(of: /[0-9a-fA-F]{40}|[0-9a-fA-F]{64}/) != nil else { return false }
    func git(_ arguments: String...) throws -> Bool {
      try Tool.capture(["git", "-C", folder.path] + arguments, environment: ["GIT_TERMINAL_PROMPT": "0"]).succeeded
    }
    func checkOut() throws -> Bool {
      try git("checkout", "--quiet", "--force", "--detach", revision + "^{commit}")
        && git("submodule", "update", "--quiet", "--init", "--recursive")
    }
    if folder.holds(".git"), try checkOut() { return true }
    try? FileManager.default.removeItem(at: folder)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    // The addresses of submodules may be relative to the origin.
    guard try git("init", "--quiet"), try git("remote", "add", "--", "origin", location) else { return false }
    for source in clones.map(\.path) + ["origin"] where try git("fetch", "--quiet", "--", source, revision) {
      return try checkOut()
    }
    // Some servers give a commit only along with a branch or a tag that leads to it.
    return try git("fetch", "--quiet", "--tags", "origin") && checkOut()
  }
}
