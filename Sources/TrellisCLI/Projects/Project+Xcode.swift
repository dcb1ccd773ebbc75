import Foundation

/// The objects of one `project.pbxproj`.
private struct XcodeFile {
  private let objects: Tree
  private let project: Tree
  private let folder: URL
  /// Where each file and group is, by its id.
  private var places: [String: URL] = [:]

  init(_ bundle: URL) throws {
    let file: URL = bundle.appending(path: "project.pbxproj")
    guard let data = FileManager.default.contents(atPath: file.path) else {
      throw Failure("\(file.path) cannot be read.")
    }
    let root: Tree = Tree(try? PropertyListSerialization.propertyList(from: data, format: nil))
    objects = root["objects"]
    project = objects[root["rootObject"].string ?? ""]
    guard project.exists else {
      throw Failure(
        "\(file.path) is damaged: it is not the property list of a project. Look for the marks of a merge conflict.")
    }
    folder = bundle.deletingLastPathComponent()
    place(project["mainGroup"].string ?? "", in: folder)
  }

  private mutating func place(_ id: String, in group: URL) {
    let (object, path): (Tree, String) = (objects[id], objects[id]["path"].string ?? "")
    let base: URL? = ["<group>": group, "SOURCE_ROOT": folder, "<absolute>": URL(filePath: "/")][
      object["sourceTree"].string ?? ""]
    guard places[id] == nil, let url = base?.appending(path: path).standardizedFileURL.ignoringCase else { return }
    places[id] = url
    for child in object["children"].strings { place(child, in: url) }
  }

  private func all(_ ids: Tree) -> [Tree] { ids.strings.map { objects[$0] } }

  func targets(ofType type: String) -> [String] {
    project["targets"].strings.filter { objects[$0]["productType"].string == "com.apple.product-type." + type }
  }

  func name(of target: String) -> String { objects[target]["name"].string ?? "" }
  func dependencies(of target: String) -> [String] {
    all(objects[target]["dependencies"]).compactMap { $0["target"].string }
  }

  /// From the debug configuration of the target, or else of the project.
  func setting(_ key: String, of target: String) -> Tree {
    let values: [Tree] = [objects[target], project].compactMap { owner in
      let list: [Tree] = all(objects[owner["buildConfigurationList"].string ?? ""]["buildConfigurations"])
      return (list.first { $0["name"].string == "Debug" } ?? list.first)?["buildSettings"][key]
    }
    return values.first(where: \.exists) ?? Tree(nil)
  }

  func module(_ target: String) throws -> Module {
    func plain(_ key: String) -> String? { setting(key, of: target).string.flatMap { $0.contains("$") ? nil : $0 } }
    var module: Module = Module(
      name: (plain("PRODUCT_MODULE_NAME") ?? plain("PRODUCT_NAME") ?? name(of: target)).asIdentifier)
    let files: [URL] = files(of: target)
    let swift: [URL] = files.filter { $0.hasExtension("swift") }
    let missing: [URL] = swift.filter { !FileManager.default.fileExists(atPath: $0.path) }
    for file in missing { note("The project lists \(file.shownPath), which is not there.") }
    module.sources = try swift.filter { !missing.contains($0) }.map(SourceFile.init)
    module.resources = files.filter { $0.isResource && FileManager.default.fileExists(atPath: $0.path) }
    module.languageMode = plain("SWIFT_VERSION")?.hasPrefix("6") == true ? "6" : "5"
    module.isMainActorByDefault = plain("SWIFT_DEFAULT_ACTOR_ISOLATION") == "MainActor"
    module.flags = setting("SWIFT_ACTIVE_COMPILATION_CONDITIONS", of: target).strings.filter {
      !$0.contains("$") && $0 != "DEBUG"
    }.map { "-D" + $0 }
    if plain("SWIFT_APPROACHABLE_CONCURRENCY") == "YES" {
      module.flags += ["NonisolatedNonsendingByDefault", "InferIsolatedConformances"].flatMap {
        ["-enable-upcoming-feature", $0]
      }
    }
    return module
  }

  /// An app for several platforms gets the desktop's look, since it expects to be in a window.
  func isForPhone(_ target: String) -> Bool {
    let platforms: [String] = ["SDKROOT", "SUPPORTED_PLATFORMS"].flatMap { setting($0, of: target).strings }
    return platforms.contains("iphoneos") && !platforms.contains("macosx")
  }

  func info(_ target: String) throws -> AppInfo {
    let path: String? = setting("INFOPLIST_FILE", of: target).string?.replacing(
      /^\$.(SRCROOT|PROJECT_DIR).\//, with: "")
    var info: AppInfo = try AppInfo(file: path.map { folder.appending(path: $0).ignoringCase }) {
      $0 == "TARGET_NAME" ? name(of: target) : setting($0, of: target).string
    }
    info.isForPhone = isForPhone(target)
    return info
  }

  private func files(of target: String) -> [URL] {
    let phases: [Tree] = all(objects[target]["buildPhases"]).filter {
      ["PBXSourcesBuildPhase", "PBXResourcesBuildPhase"].contains($0["isa"].string)
    }
    var files: [URL] = phases.flatMap { all($0["files"]) }.compactMap { $0["fileRef"].string }.flatMap { id -> [URL] in
      // A translated file stands for its copy in each language's folder.
      guard objects[id]["isa"].string == "PBXVariantGroup" else { return places[id].map { [$0] } ?? [] }
      return objects[id]["children"].strings.compactMap { places[$0]?.deletingLastPathComponent() }.filter {
        $0.hasExtension("lproj")
      }
    }
    // A synchronised folder's exceptions leave files out of its own targets, and put them into others.
    let own: [String] = objects[target]["fileSystemSynchronizedGroups"].strings
    for (id, folder) in places.sorted(by: { $0.key < $1.key })
    where objects[id]["isa"].string == "PBXFileSystemSynchronizedRootGroup" {
      let exceptions: [String] = all(objects[id]["exceptions"]).filter { $0["target"].string == target }.flatMap {
        $0["membershipExceptions"].items.compactMap(\.string)
      }
      files += folder.descendants.filter { file in
        exceptions.contains { (file.path + "/").hasPrefix(folder.appending(path: $0).path + "/") } != own.contains(id)
      }
    }
    return files.reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
  }
}

extension Project {
  /// Fails if there is no app, and a package beside the projects may be what is meant.
  init?(xcode bundles: [URL], at location: URL, target wanted: String?, mayHaveNoApp: Bool) throws {
    let apps: [(file: XcodeFile, id: String)] = try bundles.map(XcodeFile.init).flatMap { file in
      file.targets(ofType: "application").map { (file, $0) }
    }
    let chosen: [(file: XcodeFile, id: String)] = apps.filter { wanted == nil || $0.file.name(of: $0.id) == wanted }
    if chosen.isEmpty, mayHaveNoApp || apps.isEmpty { return nil }
    guard chosen.count == 1, let (file, id) = chosen.first else {
      throw Failure(choosingAmong: apps.map { $0.file.name(of: $0.id) }, wanted: wanted)
    }
    var frameworks: [String] = []
    func addFrameworks(of target: String, depth: Int) {
      for other in file.dependencies(of: target) where depth < 32 && file.targets(ofType: "framework").contains(other) {
        addFrameworks(of: other, depth: depth + 1)
        if !frameworks.contains(other) { frameworks.append(other) }
      }
    }
    addFrameworks(of: id, depth: 0)
    let testTargets: [String] = file.targets(ofType: "bundle.unit-test").filter {
      apps.count == 1 || file.dependencies(of: $0).contains(id)
    }
    self.init(
      location: location, libraries: try frameworks.map(file.module), app: try file.module(id),
      tests: try testTargets.flatMap { try file.module($0).sources }, info: try file.info(id))
  }

  /// Gives `nil` if the project has no app, or cannot be read.
  static func isForPhone(xcode bundle: URL) -> Bool? {
    guard let file = try? XcodeFile(bundle) else { return nil }
    return file.targets(ofType: "application").first.map(file.isForPhone)
  }
}

extension Failure {
  init(choosingAmong names: [String], wanted: String?) {
    let list: String = names.map(\.debugDescription).joined(separator: ", ")
    self.init(
      (wanted.map { "No app's target is called \($0.debugDescription)." } ?? "There are several apps.")
        + " Choose one with --target: \(list).")
  }
}
