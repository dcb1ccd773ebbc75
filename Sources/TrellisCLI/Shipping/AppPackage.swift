import Foundation
import TrellisContainer

/// A built app with all that a desktop needs to know of it, laid out as under `/usr`.
struct AppPackage {
  let listing: Listing
  let associations: Associations
  let dependencies: Dependencies
  let identity: AppIdentity
  /// The name of the program's file.
  let program: String
  /// The name that starts it, on the `PATH`.
  let command: String
  /// The program and what lies beside it.
  let files: [String: BuildOutput.Contents]
  /// The icon theme, by paths that start with `icons`.
  let icons: [String: BuildOutput.Contents]
  /// The terms of Trellis.
  let notices: String
  /// The project's own.
  let licenseFile: URL?
  /// The time of every file.
  let date: Date

  /// The program's path from the prefix.
  var programPath: String { "lib/\(listing.package)/\(program)" }
  var documentsPath: String { "share/doc/\(listing.package)" }
  var seconds: String { String(Int(date.timeIntervalSince1970)) }

  /// Makes the package in `scratch`, which is an empty folder, and returns its file.
  func write(as format: PackageFormat, in scratch: URL) throws -> URL {
    let output: URL = scratch.appending(path: "package" + format.rawValue)
    if format == .deb {
      try writeDeb(to: output, in: scratch)
    } else {
      try writeTarball(to: output, compressor: format == .xz ? "xz -T0" : "gzip -n", in: scratch)
    }
    return output
  }

  /// Writes `bin`, `lib` and `share`. No file in them says where they are.
  func layOut(in prefix: URL) throws {
    try BuildOutput(prefix.appending(path: "lib/\(listing.package)")).replace(with: files, app: identity)
    try Tool.output(of: ["strip", "--remove-section=.comment", programPath], in: prefix)
    try FileManager.default.createSymbolicLink(
      atPath: prefix.appending(path: "bin/\(command)").makingFolder().path, withDestinationPath: "../" + programPath)
    let texts: [String: String?] = [
      "share/applications/\(listing.id).desktop": listing.desktopEntry(command: command, opening: associations.opened),
      "share/metainfo/\(listing.id).metainfo.xml":
        listing.metainfo(command: command, opening: associations.opened, date: date),
      "share/mime/packages/\(listing.id).xml": associations.definitions,
      documentsPath + "/copyright": listing.copyrightFile(notices: notices, hasLicenseFile: licenseFile != nil),
    ]
    for case (let path, let text?) in texts { try prefix.appending(path: path).update(with: text) }
    for (path, contents) in icons { try contents.write(to: prefix.appending(path: "share/" + path)) }
    if let licenseFile {
      try Data(contentsOf: licenseFile).write(to: prefix.appending(path: documentsPath + "/LICENSE"))
    }
  }

  /// Gives the files modes and times that owe nothing to the builder's umask or clock.
  func normalize(_ folder: URL) throws {
    try Tool.output(of: ["chmod", "-R", "u=rwX,go=rX,a-st", "."], in: folder)
    try Tool.output(of: ["find", ".", "-exec", "touch", "-h", "-d", "@" + seconds, "{}", "+"], in: folder)
  }
}
