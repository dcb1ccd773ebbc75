import Foundation

/// Something that stops a command, in words for the user.
struct Failure: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) {
    self.description = description
  }
}

/// Sources that are compiled together.
struct Module {
  var name: String
  var sources: [SourceFile] = []
  /// Files and folders that go beside the program.
  var resources: [URL] = []
  var languageMode: String = "5"
  var isMainActorByDefault: Bool = false
  /// Conditions and features.
  var flags: [String] = []
  /// Whether its code may use `Bundle.module`.
  var isInPackage: Bool = false
}

/// An app, however it was laid out on disk. Nothing is ever written there.
struct Project {
  /// What the user pointed at.
  let location: URL
  /// Each comes after those that it imports.
  var libraries: [Module] = []
  var app: Module
  var tests: [SourceFile] = []
  /// The launchers for Apple's platforms, which were left out.
  var leftOut: [SourceFile] = []
  var info: AppInfo

  var modules: [Module] { libraries + [app] }
  var sources: [SourceFile] { modules.flatMap(\.sources) }

  init(location: URL, libraries: [Module] = [], app: Module, tests: [SourceFile] = [], info: AppInfo) {
    (self.location, self.libraries, self.app, self.tests, self.info) = (location, libraries, app, tests, info)
  }

  /// - Parameters:
  ///   - target: Which of an Xcode project's or a package's targets, if there are several.
  ///   - excluded: Names or paths of files and folders, with `*` for any characters.
  init(at path: String, target: String?, excluded: [String]) throws {
    let url: URL = URL(filePath: path).absoluteURL.standardizedFileURL.resolvingSymlinksInPath()
    guard FileManager.default.fileExists(atPath: url.path) else { throw Failure("There is no \(url.path).") }
    let (xcode, hasManifest): ([URL], Bool) = (try Self.xcodeProjects(at: url), url.holds("Package.swift"))
    if url.lastPathComponent == "Package.swift" {
      self = try Project(package: url.deletingLastPathComponent(), target: target)
    } else if !xcode.isEmpty,
      let project = try Project(xcode: xcode, at: url, target: target, mayHaveNoApp: hasManifest)
    {
      self = project
    } else if hasManifest {
      self = try Project(package: url, target: target)
    } else if let target {
      throw Failure("\(url.path) is no Xcode project or package, so it has no target \(target).")
    } else {
      self = try Project(folder: url)
    }
    if app.isInPackage || !xcode.isEmpty { try addLocalPackages() }
    for pattern in excluded { try exclude(pattern) }
    leftOut = app.sources.filter(\.isAppleLauncher)
    app.sources.removeAll(where: \.isAppleLauncher)
    if info.isForPhone == nil { info.isForPhone = seemsToBeForPhone }
    // The compiler keeps a module's own name for itself.
    if app.name.isEmpty || Frameworks.available.union(Frameworks.standIns).contains(app.name) { app.name += "App" }
    guard sources.contains(where: { $0.imports.contains { ["SwiftUI", "Trellis"].contains($0.text) } }) else {
      throw Failure(
        "No Swift file in \(url.path) imports SwiftUI. Give the path of an app's Xcode project, package, sources or one file."
      )
    }
  }

  private init(folder url: URL) throws {
    let files: [URL] = url.isFolder ? url.descendants : [url]
    let all: [SourceFile] = try files.filter { $0.hasExtension("swift") && $0.lastPathComponent != "Package.swift" }
      .map(SourceFile.init)
    func isInTests(_ file: URL) -> Bool {
      file.pathComponents.dropFirst(url.pathComponents.count).dropLast().contains { $0.hasSuffix("Tests") }
    }
    var app: Module = Module(name: url.deletingPathExtension().lastPathComponent.asIdentifier)
    app.sources = all.filter { !$0.isTest && !isInTests($0.url) }
    app.resources = files.filter { $0.isResource && !isInTests($0) }
    self.init(
      location: url, app: app, tests: all.filter { ($0.isTest || isInTests($0.url)) && !$0.isUITest },
      info: try AppInfo(file: files.first { $0.lastPathComponent == "Info.plist" && !isInTests($0) }))
    // The tests know what the app is called.
    if let name = tests.flatMap({ $0.find(#"@testable\s+import\s+(\w+)"#) }).first?.text { self.app.name = name }
  }

  private mutating func exclude(_ pattern: String) throws {
    let name: String = String(pattern.trimmingPrefix("./")).trimmingCharacters(in: CharacterSet(charactersIn: "/"))
    var count: Int = 0
    func isMatch(_ url: URL) -> Bool {
      let isMatch: Bool = ["*/\(name)", "*/\(name)/*"].contains { (pattern: String) in
        fnmatch(pattern, url.path, 0) == 0
      }
      count += isMatch ? 1 : 0
      return isMatch
    }
    func filtered(_ module: Module) -> Module {
      var module: Module = module
      module.sources.removeAll { isMatch($0.url) }
      module.resources.removeAll(where: isMatch)
      return module
    }
    (libraries, app, tests) = (libraries.map(filtered), filtered(app), tests.filter { !isMatch($0.url) })
    guard count > 0 else { throw Failure("--exclude \(pattern) matches none of the app's files.") }
  }
}

extension String {
  /// As Xcode makes a module's name from a product's.
  var asIdentifier: String {
    (first?.isNumber == true ? "_" : "") + String(map { $0.isLetter || $0.isNumber ? $0 : "_" })
  }
}
