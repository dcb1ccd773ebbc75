import Foundation

extension Project {
  /// Takes a package's executable, or else its one library, with the targets that it needs.
  init(package folder: URL, target wanted: String?) throws {
    let manifest: Tree = try Self.manifest(of: folder)
    let targets: [Tree] = manifest["targets"].items
    func needs(of target: Tree) -> [Tree] {
      let names: [String] = target["dependencies"].items.compactMap {
        ($0["byName"].exists ? $0["byName"] : $0["target"]).items.first?.string
      }
      return targets.filter { names.contains($0["name"].string ?? "") && $0["type"].string != "macro" }
    }
    let own: [Tree] = targets.filter { ["executable", "regular"].contains($0["type"].string) }
    let executables: [Tree] = own.filter { $0["type"].string == "executable" }
    let needed: [String?] = own.flatMap(needs).map { $0["name"].string }
    let candidates: [Tree] = executables.isEmpty ? own.filter { !needed.contains($0["name"].string) } : executables
    let chosen: [Tree] = wanted == nil ? candidates : own.filter { $0["name"].string == wanted }
    guard chosen.count == 1 else {
      throw Failure(choosingAmong: candidates.compactMap { $0["name"].string }, wanted: wanted)
    }

    var ordered: [Tree] = []
    func add(_ target: Tree, depth: Int) {
      for other in needs(of: target) where depth < 32 { add(other, depth: depth + 1) }
      if !ordered.contains(where: { $0["name"].string == target["name"].string }) { ordered.append(target) }
    }
    add(chosen[0], depth: 0)
    let modules: [Module] = try ordered.map { try Self.module($0, of: manifest, in: folder) }
    let tests: [Tree] = targets.filter {
      $0["type"].string == "test"
        && needs(of: $0).allSatisfy { modules.map(\.name).contains($0["name"].string?.asIdentifier ?? "") }
    }
    self.init(
      location: folder, libraries: modules.dropLast(), app: modules[modules.count - 1],
      tests: try tests.flatMap { try Self.module($0, of: manifest, in: folder).sources }, info: try AppInfo())
    info.isForPhone = manifest["platforms"].items.map { $0["platformName"].string } == ["ios"]
  }

  /// Evaluating a manifest takes a compiler run, so the result is kept.
  private static func manifest(of folder: URL) throws -> Tree {
    let cache: Cache = try Cache(for: folder)
    let file: URL = cache.folder.appending(path: "manifest.json")
    try cache.make(file, from: [folder.appending(path: "Package.swift").stamp]) {
      let scratch: String = cache.folder.appending(path: "package").path
      let result: Tool.Result = try Tool.capture([
        "swift", "package", "--package-path", folder.path, "--scratch-path", scratch, "dump-package",
      ])
      guard result.succeeded else { throw Failure("\(folder.path)/Package.swift cannot be read: \(result.errors)") }
      try file.update(with: result.output)
    }
    return Tree(try? JSONSerialization.jsonObject(with: Data(contentsOf: file)))
  }

  private static func module(_ target: Tree, of manifest: Tree, in package: URL) throws -> Module {
    let name: String = target["name"].string ?? ""
    let usual: [URL] =
      (target["type"].string == "test" ? ["Tests/\(name)"] : ["Sources/\(name)", "Source/\(name)", "Sources"]).map {
        package.appending(path: $0)
      }
    let folder: URL =
      (target["path"].string.map { package.appending(path: $0) } ?? usual.first(where: \.isFolder) ?? usual[0])
      .standardizedFileURL
    func files(at path: String) -> [URL] {
      let url: URL = folder.appending(path: path).standardizedFileURL
      return url.isFolder && !url.hasExtension("xcassets") ? url.descendants : [url]
    }
    let excluded: Set<URL> = Set(target["exclude"].items.compactMap(\.string).flatMap(files))
    let all: [URL] = (target["sources"].exists ? target["sources"].items.compactMap(\.string) : ["."]).flatMap(files)
      .filter { !excluded.contains($0) }
    var module: Module = Module(name: name.asIdentifier, isInPackage: true)
    module.sources = try all.filter { $0.hasExtension("swift") && $0.lastPathComponent != "Package.swift" }.map(
      SourceFile.init)
    for resource in target["resources"].items {
      let path: String = resource["path"].string ?? ""
      module.resources += resource["rule"]["copy"].exists ? [folder.appending(path: path)] : files(at: path)
    }
    module.resources += all.filter {
      ["xcassets", "xcstrings", "lproj"].contains(where: $0.hasExtension) && !module.resources.contains($0)
    }
    let modes: [String] =
      manifest["swiftLanguageVersions"].strings
      + (manifest["swiftLanguageVersions"].exists ? [] : [manifest["toolsVersion"]["_version"].string ?? ""])
    module.languageMode = modes.contains { $0.hasPrefix("6") } ? "6" : "5"
    module.flags = ["-DSWIFT_PACKAGE", "-package-name", package.lastPathComponent.asIdentifier]
    for kind in target["settings"].items.filter({ $0["tool"].string == "swift" && !$0["condition"].exists }).map({
      $0["kind"]
    }) {
      if let condition = kind["define"]["_0"].string { module.flags.append("-D" + condition) }
      if let feature = kind["enableUpcomingFeature"]["_0"].string {
        module.flags += ["-enable-upcoming-feature", feature]
      }
      if let mode = kind["swiftLanguageMode"]["_0"].string { module.languageMode = mode.hasPrefix("6") ? "6" : "5" }
      if kind["defaultIsolation"]["_0"].string == "MainActor" { module.isMainActorByDefault = true }
    }
    return module
  }
}
