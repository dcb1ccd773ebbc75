import Foundation

/// Where the user's running apps have their sockets, each named for its process.
package struct SocketFolder {
  let path: String

  package init(environment: [String: String] = ProcessInfo.processInfo.environment) {
    let runtime: String? = environment["XDG_RUNTIME_DIR"].flatMap { $0.hasPrefix("/") ? $0 : nil }
    path = runtime.map { $0 + "/trellis" } ?? "/tmp/trellis-\(geteuid())"
  }

  func socketPath(for process: Int32) -> String { "\(path)/\(process).socket" }

  /// Returns whether the folder exists.
  ///
  /// - Throws: If anyone else could have put a socket there, or could reach one.
  @discardableResult
  func check(creating: Bool) throws(InspectionError) -> Bool {
    if creating, mkdir(path, 0o700) != 0, errno != EEXIST {
      throw InspectionError("\(path.debugDescription) cannot be made: \(String(cString: strerror(errno))).")
    }
    var status: stat = stat()
    guard lstat(path, &status) == 0 else { return false }
    guard status.st_mode & S_IFMT == S_IFDIR, status.st_uid == geteuid(), status.st_mode & 0o077 == 0 else {
      throw InspectionError(
        "\(path.debugDescription) is not a folder that only you can open. Remove it, or set XDG_RUNTIME_DIR.")
    }
    return true
  }

  func processes() throws(InspectionError) -> [Int32] {
    guard try check(creating: false) else { return [] }
    let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
    return names.filter { $0.hasSuffix(".socket") }.compactMap { Int32($0.prefix { $0 != "." }) }.sorted()
  }
}
