import Foundation
import TrellisContainer

enum PackageCommand: Command {
  static let name: String = "package"
  static let summary: String = "Make a .deb or a tarball, with a desktop entry and icons"
  static let help: String = """
    Usage: trellis package [PATH] -o FILE [OPTIONS]

    Builds as `trellis build` does, and makes FILE, which ends in .deb, .tar.xz or .tar.gz. Beside it goes a Flatpak
    manifest, FILE\(FlatpakManifest.ending), which has not been tested with Flatpak. These options win over the project:

      --id ID           The bundle identifier, such as org.example.Notes. It names the package and the app's data.
      --name TEXT       The name in the desktop's menu
      --version TEXT    The app's version
      --icon FILE       A square picture
      --summary TEXT    One line about the app
      --description TEXT
                        More about it, with blank lines between paragraphs
      --maintainer 'NAME <ADDRESS>'
      --license NAME    Its SPDX name, such as MIT
      --homepage URL

    \(AppOptions.help)
    \(AppOptions.viewHelp)
    """

  static func run(_ words: [String]) throws {
    var arguments: Arguments = try Arguments(words, valued: AppOptions.valued + ["-o", "--icon"] + Listing.keys.keys)
    let options: AppOptions = AppOptions(&arguments)
    let view: String? = arguments.option("--view")
    let path: String? = arguments.option("-o")
    let icon: AppIcon? = arguments.option("--icon").map { AppIcon(files: [URL(filePath: $0).absoluteURL]) }
    let given: [String: String] = try infoValues(from: &arguments)
    try arguments.finish()
    guard let path else { throw UsageError("-o FILE is missing.") }
    let output: PackageOutput = try PackageOutput(path)
    try output.checkIsUsable()
    try output.format.checkTools()

    var project: Project = try options.project(.release)
    project.otherFiles.removeAll { (try? PackageFormat(of: $0)) != nil }
    for (key, text) in given { project.info.set(key, to: text) }
    if project.info.identifier == nil {
      project.info.set("CFBundleIdentifier", to: project.defaultPackageID)
      note(
        "\(project.app.name) has no bundle identifier, so its package has the id \(project.defaultPackageID), and "
          + "other data than with `trellis run`. To choose one, give --id.")
    }
    let package: AppPackage = try build(project, showing: view, icon: icon)
    if output.format == .deb, package.listing.maintainer == nil {
      note("The package names no maintainer. To name one, give --maintainer 'NAME <ADDRESS>'.")
    }
    note("Packing \(package.listing.package) \(package.listing.orderedVersion), whose command is \(package.command)")
    try output.replace(with: package)
    note("Wrote \(output.manifest.shownPath), which has not been tested with Flatpak.")
    if output.format == .gzip { note("A .tar.xz would be a smaller download.") }
    print(output.file.shownPath)
  }

  /// The keys of the Info.plist that the options give.
  private static func infoValues(from arguments: inout Arguments) throws(UsageError) -> [String: String] {
    var values: [String: String] = [:]
    for (option, key) in Listing.keys.sorted(by: <) {
      guard let text: String = arguments.option(option) else { continue }
      guard !text.asOneLine.isEmpty else { throw UsageError("\(option) is empty.") }
      guard option != "--id" || text == text.asBundleIdentifier else {
        throw UsageError("--id may have only letters, digits, hyphens and dots, as in org.example.Notes.")
      }
      // A property list cannot hold every control character.
      values[key] = text.paragraphs.joined(separator: option == "--description" ? "\n\n" : " ")
    }
    return values
  }

  /// Whatever can be refused is read before the compiler's time is spent.
  private static func build(_ project: Project, showing view: String?, icon: AppIcon?) throws -> AppPackage {
    let identity: AppIdentity = project.packagedIdentity
    let listing: Listing = try Listing(project.info, id: identity.applicationID, program: project.app.name)
    let associations: Associations = try Associations(project.info)
    let date: Date = try project.packageDate()
    let builder: Builder = try Builder(project, mode: .release, packagedAs: identity)
    let icons: [String: BuildOutput.Contents] = try theme(of: icon ?? AppIcon(of: project), for: identity, by: builder)
    var build: ReleaseBuild = try ReleaseBuild(by: builder, showing: view)
    build.add(icons: icons)
    build.noteOmissions()
    for thing in associations.leftOut { note("Leaving out \(thing).") }
    let telling: [String] = project.filesNamingThisMachine(among: build.files)
    if !telling.isEmpty { note("These files hold the path of your home or of the project: \(telling.shortList).") }
    let notices: [String] = try ["LICENSE", "NOTICE"].map {
      try String(contentsOf: builder.toolkit.paperwork.appending(path: $0), encoding: .utf8)
    }
    return AppPackage(
      listing: listing, associations: associations,
      dependencies: Dependencies(importing: project.imports, files: Array(build.files.keys)), identity: identity,
      program: build.program, command: project.command(inPackage: listing.package), files: build.files, icons: icons,
      notices: notices.joined(separator: "\n"), licenseFile: project.licenseFile, date: date)
  }

  private static func theme(of icon: AppIcon?, for identity: AppIdentity, by builder: Builder) throws
    -> [String: BuildOutput.Contents]
  {
    if let icon { return try builder.theme(of: icon, for: identity).mapValues { .copy($0) } }
    note(
      "\(builder.project.app.name) has no icon set with a picture, so it gets a plain icon. To choose one, give --icon."
    )
    return GeneratedIcon(id: identity.applicationID).theme
  }
}
