import Foundation

/// The user's real home and XDG roots, even in an app that has a container.
package struct UserFolders: Sendable {
  package let home: String
  package let config: String
  package let data: String
  package let cache: String

  package init(environment: [String: String] = ProcessInfo.processInfo.environment) {
    func path(in variable: String) -> String? {
      environment[variable].flatMap { $0.hasPrefix("/") ? $0 : nil }
    }
    // Foundation is not asked, since in a container it answers with the container's home.
    home = path(in: "HOME") ?? getpwuid(getuid()).map { String(cString: $0.pointee.pw_dir) } ?? "/var/empty"
    config = path(in: "XDG_CONFIG_HOME") ?? home + "/.config"
    data = path(in: "XDG_DATA_HOME") ?? home + "/.local/share"
    cache = path(in: "XDG_CACHE_HOME") ?? home + "/.cache"
  }

  /// Where `trellis` notes which data belongs to which project, in one file for each.
  package var projectRecords: String { data + "/trellis/projects" }
}

/// Makes a folder that only the user can open, and those around it. A failure shows when the folder is used.
func makeFolder(_ path: String) {
  try? FileManager.default.createDirectory(
    atPath: path, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
}

func fileExists(_ path: String) -> Bool {
  FileManager.default.fileExists(atPath: path)
}
