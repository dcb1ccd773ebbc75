import Foundation
import TrellisContainer

extension Project {
  /// The app's name as a command's.
  private var slug: String {
    let name: String = String(app.name.asSlug.prefix(60))
    return name.isEmpty ? "app-" + app.name.digest : name
  }

  /// The id of a package whose project has none. It must not depend on the folder, or an update could lose the data.
  var defaultPackageID: String { "local.app." + slug }

  /// What goes into a packaged program. No record of the builder's can give it other data.
  var packagedIdentity: AppIdentity {
    var identity: AppIdentity = ProjectRecord(of: self).identityToLink
    identity.projectKey = ""
    return identity
  }

  /// The name that starts the installed app: its own, unless that would hide or overwrite a command of the system.
  func command(inPackage package: String, folders: [String] = ["/usr/bin", "/bin", "/usr/sbin", "/sbin"]) -> String {
    let isTaken: Bool = folders.map { "\($0)/\(slug)" }.contains { path in
      let target: String? = try? FileManager.default.destinationOfSymbolicLink(atPath: path)
      return FileManager.default.fileExists(atPath: path) && target?.hasPrefix("../lib/\(package)/") != true
    }
    return isTaken ? package : slug
  }

  /// One file has no folder of its own, so what lies beside it may be another's.
  var licenseFile: URL? {
    guard !location.hasExtension("swift") || app.isInPackage else { return nil }
    return folder.children.first {
      !$0.isFolder && $0.lastPathComponent.wholeMatch(of: /(?i)(?:licen[sc]e|copying)(?:\.md|\.txt)?/) != nil
    }
  }

  /// `SOURCE_DATE_EPOCH`, or else when a source last changed, so that packaging again gives the same bytes.
  func packageDate(environment: [String: String] = ProcessInfo.processInfo.environment) throws -> Date {
    if let text: String = environment["SOURCE_DATE_EPOCH"], !text.isEmpty {
      guard let seconds: UInt32 = UInt32(text) else {
        throw Failure("SOURCE_DATE_EPOCH must be a number of seconds since 1970, not \(text.debugDescription).")
      }
      return Date(timeIntervalSince1970: TimeInterval(seconds))
    }
    let own: [Module] = modules.filter { !$0.isDependency }
    let files: [URL] = own.flatMap { $0.sources.map(\.url) + $0.resources.map(\.source) }
    let dates: [Date] = files.compactMap {
      try? $0.resourceValues(forKeys: [.contentModificationDateKey]).contentModificationDate
    }
    // Some tools date every file to 1970, which Debian takes for damage.
    return dates.reduce(Date(timeIntervalSinceReferenceDate: 0), max)
  }

  /// The files of a build that spell out the builder's home or the project's folder, as the app's own text may.
  func filesNamingThisMachine(among files: [String: BuildOutput.Contents], home: String = NSHomeDirectory()) -> [String]
  {
    // A short one, such as /root or /src, is also part of many a URL.
    let paths: [Data] = [home, folder.path].filter { $0.split(separator: "/").count > 1 }.map { Data(($0 + "/").utf8) }
    return files.filter { _, contents in paths.contains { (try? contents.bytes)?.range(of: $0) != nil } }.keys.sorted()
  }
}
