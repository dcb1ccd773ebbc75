import Foundation

/// A kind of package, by the end of its file's name.
enum PackageFormat: String, CaseIterable {
  case deb = ".deb"
  case xz = ".tar.xz"
  case gzip = ".tar.gz"

  init(of file: URL) throws(UsageError) {
    let name: String = file.lastPathComponent.lowercased().replacing(/\.t([gx]z)$/) { ".tar." + $0.output.1 }
    guard let format: PackageFormat = Self.allCases.first(where: { name.hasSuffix($0.rawValue) }) else {
      throw UsageError("The name of the package must end in .deb, .tar.xz or .tar.gz.")
    }
    self = format
  }

  /// The programs that make it, and their Debian packages.
  private var tools: [String: String] {
    switch self {
    case .deb: ["dpkg": "dpkg", "dpkg-deb": "dpkg", "dpkg-shlibdeps": "dpkg-dev"]
    case .xz: ["tar": "tar", "xz": "xz-utils"]
    case .gzip: ["tar": "tar", "gzip": "gzip"]
    }
  }

  /// Called before the compiler's time is spent.
  ///
  /// - Parameter path: The folders to look in, as in `PATH`.
  func checkTools(in path: String = ProcessInfo.processInfo.environment["PATH"] ?? "") throws {
    let missing: [String: String] = tools.merging(["strip": "binutils"]) { own, _ in own }.filter { tool, _ in
      !path.split(separator: ":").contains { FileManager.default.isExecutableFile(atPath: "\($0)/\(tool)") }
    }
    guard !missing.isEmpty else { return }
    throw Failure(
      "A \(rawValue) is made with \(missing.keys.sorted().shortList), which cannot be found. On Debian and Ubuntu: "
        + "apt install \(missing.values.sorted().distinct.joined(separator: " "))")
  }
}

extension Tool {
  /// Returns what a program prints, and fails with its own words if it does.
  @discardableResult
  static func output(of arguments: [String], in folder: URL, environment: [String: String] = [:]) throws -> String {
    let result: Result = try capture(["env", "-C", folder.path] + arguments, environment: environment)
    guard result.succeeded else { throw Failure("\(arguments[0]) failed: \(result.errors)") }
    return result.output.trimmingCharacters(in: .newlines)
  }
}
