import Foundation

extension AppPackage {
  func writeDeb(to output: URL, in scratch: URL) throws {
    let root: URL = scratch.appending(path: "root")
    let prefix: URL = root.appending(path: "usr")
    try layOut(in: prefix)
    let changelog: String = documentsPath + "/changelog"
    try prefix.appending(path: changelog).update(with: listing.changelog(date: date))
    try Tool.output(of: ["gzip", "-9n", changelog], in: prefix)

    let paths: [String] = try FileManager.default.subpathsOfDirectory(atPath: root.path).sorted()
    if let path: String = paths.first(where: { $0.utf8.contains(UInt8(ascii: "\n")) }) {
      throw Failure("A .deb cannot hold \(path.debugDescription), which has a line break in its name.")
    }
    let sizes: [(path: String, bytes: Int)] = try paths.compactMap { path in
      let facts: [FileAttributeKey: Any] = try FileManager.default.attributesOfItem(atPath: root.path + "/" + path)
      guard facts[.type] as? FileAttributeType == .typeRegular else { return nil }
      return (path, (facts[.size] as? NSNumber)?.intValue ?? 0)
    }
    // Counted as dpkg does, and not in blocks, which depend on the file system.
    let kibibytes: Int = sizes.reduce(paths.count - sizes.count) { $0 + ($1.bytes + 1023) / 1024 }
    let control: String = listing.control(with: [
      "Architecture": try Tool.output(of: ["dpkg", "--print-architecture"], in: scratch),
      "Installed-Size": String(kibibytes),
      "Depends": try ([linkedPackages(of: prefix.appending(path: programPath), in: scratch)] + dependencies.required)
        .joined(separator: ", "),
      "Recommends": dependencies.recommended.joined(separator: ", "),
      "Suggests": dependencies.suggested.joined(separator: ", "),
    ])
    try root.appending(path: "DEBIAN/control").update(with: control)
    // By a file, since an app may have more resources than fit on a command line.
    try scratch.appending(path: "list").update(with: sizes.map { $0.path + "\0" }.joined())
    let sums: String = try Tool.output(of: ["xargs", "-0", "-a", "../list", "md5sum", "--zero"], in: root)
    try root.appending(path: "DEBIAN/md5sums").update(with: sums.replacing("\0", with: "\n"))
    try normalize(root)
    try Tool.output(
      of: ["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root.path, output.path], in: scratch,
      environment: ["SOURCE_DATE_EPOCH": seconds])
  }

  /// The packages of the libraries that a program links, with the versions that its symbols need.
  private func linkedPackages(of program: URL, in scratch: URL) throws -> String {
    // The tool expects to be in a source package.
    try scratch.appending(path: "debian/control").update(with: "")
    let line: String = try Tool.output(of: ["dpkg-shlibdeps", "-O", program.path], in: scratch)
    return String(line.trimmingPrefix("shlibs:Depends="))
  }
}
