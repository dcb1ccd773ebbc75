import Foundation

extension AppPackage {
  func writeTarball(to output: URL, compressor: String, in scratch: URL) throws {
    let top: String = "\(command)-\(listing.orderedVersion)"
    let prefix: URL = scratch.appending(path: top)
    try layOut(in: prefix)
    try prefix.appending(path: documentsPath + "/README").update(with: readme)
    try normalize(prefix)
    try Tool.output(
      of: [
        "tar", "--create", "--format=gnu", "--sort=name", "--owner=0", "--group=0", "--numeric-owner",
        "--use-compress-program", compressor, "--file", output.path, top,
      ], in: scratch)
  }

  /// A tarball cannot ask for its dependencies, so this names them.
  private var readme: String {
    """
    \(listing.name) \(listing.version)

    Run bin/\(command) from wherever you unpacked it. It needs these packages, by
    their names on Debian and Ubuntu:

        sudo apt install \(dependencies.names.joined(separator: " "))

    To have it in the desktop's menu, unpack it into ~/.local, with ~/.local/bin on
    the PATH:

        tar -C ~/.local --strip-components 1 -xf FILE
        update-desktop-database ~/.local/share/applications
    \(associations.newTypes.isEmpty ? "" : "    update-mime-database ~/.local/share/mime\n")
    """
  }
}
