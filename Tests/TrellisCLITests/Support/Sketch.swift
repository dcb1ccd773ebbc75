import Foundation

@testable import TrellisCLI

/// A project that a test writes, and reads as the command would, without building it.
struct Sketch {
  static let app: String =
    "import SwiftUI\n@main struct A: App { var body: some Scene { WindowGroup { Text(\"\") } } }\n"

  let folder: URL = URL.temporaryDirectory.appending(path: UUID().uuidString).resolvingSymlinksInPath()

  init(_ files: [String: String]) throws {
    for (path, text) in files { try folder.appending(path: path).update(with: text) }
  }

  /// The text of a project with one app, whose files are those in the folder `App`.
  ///
  /// - Parameters:
  ///   - project: The settings in each of the project's configurations, which are based on `Base.xcconfig` if asked.
  ///   - target: Those in each of the target's.
  ///   - group: More keys for the folder.
  ///   - objects: More objects.
  static func xcode(
    project: [String: String] = ["Debug": "", "Release": ""], target: [String: String] = [:], isBased: Bool = false,
    group: String = "", objects: String = "", targetKeys: String = ""
  ) -> String {
    func list(_ id: String, _ settings: [String: String], base: String) -> String {
      let names: [String] = project.keys.sorted()
      let configurations: [String] = names.enumerated().map { index, name in
        "\(id)\(index) = {name = \"\(name)\"; \(base) buildSettings = { \(settings[name] ?? settings["*"] ?? "") }; };"
      }
      let ids: String = names.indices.map { "\(id)\($0)" }.joined(separator: ", ")
      return "\(id) = {buildConfigurations = (\(ids)); };\n" + configurations.joined(separator: "\n")
    }
    return """
      { rootObject = P; objects = {
      P = {isa = PBXProject; mainGroup = G; targets = (T, K); buildConfigurationList = PL; developmentRegion = Japanese; };
      G = {isa = PBXGroup; children = (S, X, KS); sourceTree = "<group>"; };
      X = {isa = PBXFileReference; path = Base.xcconfig; sourceTree = "<group>"; };
      S = {isa = PBXFileSystemSynchronizedRootGroup; path = App; sourceTree = "<group>"; \(group) };
      T = {name = App; productType = "com.apple.product-type.application"; fileSystemSynchronizedGroups = (S);
        buildConfigurationList = TL; \(targetKeys) };
      \(list("PL", project, base: isBased ? "baseConfigurationReference = X;" : ""))
      \(list("TL", target, base: ""))
      \(objects)
      }; }
      """
  }

  func project(_ request: Project.Request = Project.Request()) throws -> Project {
    try Project(at: folder.path, request: request)
  }

  func project(in configuration: Configuration.Request) throws -> Project {
    try project(Project.Request(configuration: configuration))
  }

  /// What goes beside the program, with the file that each comes from.
  func places(_ request: Project.Request = Project.Request()) throws -> [String: String] {
    try Resources(of: project(request)).places.mapValues { String($0.source.path.dropFirst(folder.path.count + 1)) }
  }
}

extension Project {
  var infoValues: Tree {
    get throws {
      Tree(try PropertyListSerialization.propertyList(from: info.propertyList(name: "A", program: "A"), format: nil))
    }
  }
}

/// The words of the error that `body` throws.
func failure(of body: () throws -> some Any) -> String {
  do {
    return "No error, but \(try body())"
  } catch {
    return "\(error)"
  }
}
