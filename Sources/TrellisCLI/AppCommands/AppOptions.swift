import Foundation

/// What all the commands that take an app have in common.
struct AppOptions {
  static let valued: [String] = ["--target", "--exclude", "--view", "--look"]
  static let help: String = """
    PATH is a Swift file, a folder of sources, an Xcode project or its folder, or a package. It is . by default.
    Nothing is written there: builds are kept in ~/.cache/trellis.

      --target NAME     The target to use, where a project or a package has several
      --exclude NAME    Leave out a file or a folder. It may have a *, and may be given many times.
      --look NAME       phone or desktop. The default is phone for an app that was written only for iOS.
    """
  static let viewHelp: String = """
      --view NAME       Show a view instead of the app. It may be an expression, such as 'Row(title: "A")'.
    """

  private let path: String
  private let target: String?
  private let excluded: [String]
  private let look: String?

  init(_ arguments: inout Arguments) {
    (path, target, excluded) = (
      arguments.optionalOperand() ?? ".", arguments.option("--target"), arguments.allValues("--exclude")
    )
    look = arguments.option("--look")
  }

  func project() throws -> Project {
    guard [nil, "phone", "desktop"].contains(look) else { throw UsageError("--look is phone or desktop.") }
    var project: Project = try Project(at: path, target: target, excluded: excluded)
    if let look { project.info.isForPhone = look == "phone" }
    return project
  }
}

extension Builder {
  /// Builds the program that shows the app, or one of its views.
  func program(showing view: String?) throws -> URL {
    let subject: Shown = try view.map { try .view(named: $0, in: project) } ?? .app(in: project)
    let objects: [URL] = try compileProject()
    guard subject.view != nil else { return try link(objects, launcher: nil, in: "app") }
    return try link(
      objects,
      launcher: launcher(
        "TrellisLauncher", code: subject.host(number: 0).replacing("struct Shown0", with: "@main struct Shown0")),
      in: "launcher")
  }
}
