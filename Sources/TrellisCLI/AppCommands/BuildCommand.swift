import Foundation

enum BuildCommand: Command {
  static let name: String = "build"
  static let summary: String = "Make a release build that runs where Swift is not installed"
  static let help: String = """
    Usage: trellis build [PATH] -o FOLDER [OPTIONS]

    Puts the program and its resources in FOLDER, which must be new, empty, or from an earlier build.

    \(AppOptions.help)
    \(AppOptions.viewHelp)
    """

  static func run(_ words: [String]) throws {
    var arguments: Arguments = try Arguments(words, valued: AppOptions.valued + ["-o"])
    let options: AppOptions = AppOptions(&arguments)
    let (view, output): (String?, String?) = (arguments.option("--view"), arguments.option("-o"))
    try arguments.finish()
    guard let folder = output.map({ URL(filePath: $0) }) else { throw UsageError("-o FOLDER is missing.") }
    let marker: URL = folder.appending(path: ".trellis-build")
    guard folder.children.isEmpty || FileManager.default.fileExists(atPath: marker.path) else {
      throw Failure("\(folder.shownPath) has other files in it. Name a new folder.")
    }
    let builder: Builder = try Builder(options.project(), isRelease: true)
    let program: URL = try builder.program(showing: view)
    try marker.update(with: "trellis build may replace the files in this folder.\n")
    let copy: URL = folder.appending(path: program.lastPathComponent)
    try? FileManager.default.removeItem(at: copy)
    try FileManager.default.copyItem(at: program, to: copy)
    try Resources(of: builder.project).copy(into: folder)
    print(copy.shownPath)
  }
}
