import Foundation

enum BuildCommand: Command {
  static let name: String = "build"
  static let summary: String = "Make a release build that runs where Swift is not installed"
  static let help: String = """
    Usage: trellis build [PATH] -o FOLDER [OPTIONS]

    Puts the program and its resources in FOLDER, which must be new, empty, or from an earlier build. That build's
    files are replaced, and no others are touched. The configuration is Release.

    \(AppOptions.help)
    \(AppOptions.viewHelp)
    """

  static func run(_ words: [String]) throws {
    var arguments: Arguments = try Arguments(words, valued: AppOptions.valued + ["-o"])
    let options: AppOptions = AppOptions(&arguments)
    let view: String? = arguments.option("--view")
    let path: String? = arguments.option("-o")
    try arguments.finish()
    guard let path else { throw UsageError("-o FOLDER is missing.") }
    let output: BuildOutput = BuildOutput(URL(filePath: path).absoluteURL.standardizedFileURL)
    try output.checkIsUsable()
    let project: Project = try options.project(.release)
    let builder: Builder = try Builder(project, mode: .release)
    var build: ReleaseBuild = try ReleaseBuild(by: builder, showing: view)
    build.add(icons: builder.icons(for: build.identity).mapValues { .copy($0) })
    try output.replace(with: build.files, app: build.identity)
    build.noteOmissions()
    if project.info.identifier == nil {
      note("\(project.app.name) has no bundle identifier, so a build from another folder would not find its data.")
    }
    print(output.folder.appending(path: build.program).shownPath)
  }
}
