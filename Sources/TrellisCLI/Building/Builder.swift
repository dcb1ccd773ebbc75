import Foundation
import TrellisContainer

/// Compiles a project's modules against the toolkit, and links programs from them.
struct Builder {
  /// The compiler has said what is wrong already.
  struct CompileFailure: Error, CustomStringConvertible {
    var description: String { "The app did not build. `trellis check` sorts what stands in the way." }
  }

  let project: Project
  let cache: Cache
  let folder: URL
  private let toolkit: Toolkit
  let isRelease: Bool

  /// - Parameter isRelease: Whether to compile each module whole, and link so that the program needs no Swift.
  init(_ project: Project, isRelease: Bool = false) throws {
    self.project = project
    self.isRelease = isRelease
    toolkit = try Toolkit()
    cache = try Cache(for: project.location)
    let parts: [String?] = [project.origin.target, project.configuration.name, isRelease ? "whole" : "incremental"]
    folder = cache.folder.appending(path: parts.compactMap { $0?.asIdentifier }.joined(separator: "-"))
  }

  /// What every use of the compiler needs for a module.
  func arguments(for module: Module, standIns: Set<String>) throws -> [String] {
    let identifiers: Set<String> = Set(module.sources.flatMap(\.summary.identifiers))
    func mentions(_ names: String...) -> Bool {
      // Part of a name counts, as in `HTTPURLResponse`.
      identifiers.contains { names.contains(where: $0.contains) }
    }
    // On Apple's platforms these come with Foundation, or with any other file's import.
    let imports: [String] =
      ["SwiftUI"]
      + (mentions("URLSession", "URLRequest", "URLResponse", "URLCache", "AsyncImage") ? ["TrellisNetworking"] : [])
      + (mentions("XMLParser") ? ["FoundationXML"] : [])
    var arguments: [String] = ["swiftc", "-module-name", module.name] + module.languageFlags
    arguments += toolkit.compilerFlags + ["-I", folder.appending(path: "modules").path]
    arguments += imports.flatMap { ["-Xfrontend", "-import-module", "-Xfrontend", $0] }
    arguments += try standIns.sorted().flatMap { ["-I", try standIn(for: $0).path] }
    // Swift Testing would look for its additions to the real UIKit.
    if !standIns.isEmpty { arguments += ["-Xfrontend", "-disable-cross-import-overlays"] }
    if module.isMainActorByDefault { arguments += ["-default-isolation", "MainActor"] }
    if !module.sources.contains(where: { $0.url.lastPathComponent == "main.swift" }) {
      arguments.append("-parse-as-library")
    }
    return arguments + module.conditions.map { "-D" + $0 }
  }

  /// The module's own files, and the one that Xcode or SwiftPM would have written for it.
  func files(of module: Module) throws -> [URL] {
    let generated: URL = folder.appending(path: "\(module.name).build/GeneratedByTrellis.swift")
    let bundles: BundleAccessors = BundleAccessors(for: module, in: project)
    try generated.update(with: bundles.code + AssetSymbols(for: module, bundle: bundles.own).code)
    let files: [URL] = module.sources.map(\.url) + [generated]
    if let twins = Dictionary(grouping: files, by: \.lastPathComponent).values.first(where: { $0.count > 1 }) {
      throw Failure(
        "\(twins[0].shownPath) and \(twins[1].shownPath) have the same name. Point at one app's folder, or use --exclude."
      )
    }
    return files
  }

  /// Returns the objects. The module's `main`, if it has one, is called `NAME_main`.
  func compile(_ module: Module, after earlier: [URL], as label: String? = nil) throws -> [URL] {
    let (files, work): ([URL], URL) = (try files(of: module), folder.appending(path: "\(module.name).build"))
    let interface: URL = folder.appending(path: "modules/\(module.name).swiftmodule")
    var arguments: [String] =
      try arguments(for: module, standIns: project.standIns) + [
        "-c", module.optimization, "-enable-testing", "-emit-module", "-emit-module-path", interface.path,
      ]
    arguments += [
      "-Xfrontend", "-entry-point-function-name", "-Xfrontend", module.name + "_main", "-suppress-warnings",
    ]
    let objects: [URL] =
      isRelease ? [work.appending(path: "all.o")] : files.map { work.appending(path: $0.lastPathComponent + ".o") }
    if isRelease {
      arguments += ["-wmo", "-static-stdlib", "-o", objects[0].path]
    } else {
      var outputs: [String: [String: String]] = [
        "": ["swift-dependencies": work.appending(path: "module.swiftdeps").path]
      ]
      for (file, object) in zip(files, objects) {
        outputs[file.path] = ["object": object.path, "swift-dependencies": object.path + ".swiftdeps"]
      }
      let map: URL = work.appending(path: "outputs.json")
      try map.update(
        with: String(decoding: try JSONSerialization.data(withJSONObject: outputs, options: .sortedKeys), as: UTF8.self)
      )
      arguments += [
        "-g", "-incremental", "-enable-batch-mode", "-j\(ProcessInfo.processInfo.activeProcessorCount)",
        "-output-file-map", map.path,
      ]
    }
    arguments += files.map(\.path)
    // The compiler's own record does not notice a new framework.
    try cache.make(work.appending(path: "GeneratedByTrellis.swift"), from: [toolkit.stamp]) {
      try toolkit.checkCompiler()
      for object in objects { try? FileManager.default.removeItem(at: object) }
    }
    try cache.make(interface, from: arguments + (files + earlier).map(\.stamp) + [toolkit.stamp]) {
      note(
        "Compiling \(label ?? "\(module.name): \(module.sources.count) file\(module.sources.count == 1 ? "" : "s"), Swift \(module.languageMode)")"
      )
      try run(arguments)
    }
    return objects
  }

  func compileProject() throws -> [URL] {
    for file in project.missingFiles { note("\(file.shownPath) is not there, so the app lacks the settings in it.") }
    for file in project.leftOut { note("Leaving out \(file.url.shownPath), which starts a UIKit or AppKit app") }
    return try project.modules.reduce(into: []) { $0 += try compile($1, after: $0) }
  }

  /// Makes a program in a folder of its own, with the resources beside it.
  ///
  /// - Parameters:
  ///   - launcher: What starts the program, if the app's own `@main` does not.
  ///   - identity: Which data the program has.
  ///   - resources: The project's, if the caller has worked them out already.
  func link(_ objects: [URL], launcher: Module?, in place: String, identity: AppIdentity, resources: Resources? = nil)
    throws -> URL
  {
    let resources: Resources = try resources ?? Resources(of: project, launcher: launcher)
    let all: [URL] = try objects + (launcher.map { try compile($0, after: objects, as: "the \(place)") } ?? [])
    // Foundation names an app's file of cookies after the program's folder, up to its last dot.
    let program: URL = folder.appending(path: "\(place)/\(identity.id).app/\(project.app.name)")
    let source: URL = folder.appending(path: "\(place)/identity.c")
    let bytes: String = try identity.json.utf8.map { "\($0), " }.joined()
    try source.update(with: "const unsigned char \(AppIdentity.symbol)[] = {\(bytes)0};\n")
    var arguments: [String] = ["swiftc", "-o", program.path, "-Xclang-linker", source.path]
    arguments += ["-Xlinker", "--export-dynamic-symbol=" + AppIdentity.symbol]
    arguments += ["-Xlinker", "--defsym=main=\((launcher ?? project.app).name)_main"] + toolkit.linkerFlags
    arguments += (isRelease ? ["-static-stdlib", "-Xlinker", "--strip-debug"] : []) + all.map(\.path)
    try cache.make(program, from: arguments + (all + [source]).map(\.stamp) + [toolkit.stamp]) { try run(arguments) }
    try resources.link(into: program.deletingLastPathComponent(), beside: program.lastPathComponent)
    return program
  }

  /// A module of one file, which can use all of the app.
  func launcher(_ name: String, code: String) throws -> Module {
    let file: URL = folder.appending(path: "\(name).build/\(name).swift")
    try file.update(
      with: "import TrellisTesting\n" + project.modules.map { "@testable import \($0.name)\n" }.joined() + code)
    return Module(name: name, sources: [try SourceFile(file)])
  }

  /// The folder of a module that only imports SwiftUI.
  private func standIn(for name: String) throws -> URL {
    let place: URL = cache.folder.appending(path: "stand-ins/\(name)")
    let (source, interface): (URL, URL) = (
      place.appending(path: "\(name).swift"), place.appending(path: "\(name).swiftmodule")
    )
    let parts: [String] = Set(
      (project.sources + project.testSources).flatMap(\.imports).filter { $0.module == name }.compactMap(\.submodule)
    ).sorted()
    try cache.make(interface, from: [toolkit.stamp] + parts) {
      // Only a C module can have parts, as in `import CoreGraphics.CGGeometry`.
      try place.appending(path: "module.modulemap").update(
        with: "module \(name) { \(parts.map { "module \($0) {} " }.joined())}\n")
      try source.update(with: "@_exported import SwiftUI\n@_exported import \(name)\n")
      try run(
        ["swiftc", "-emit-module", "-module-name", name, "-I", place.path, "-o", interface.path, source.path]
          + toolkit.compilerFlags)
    }
    return place
  }

  private func run(_ arguments: [String]) throws {
    let status: Int32 = try Tool.withScratch {
      Tool.wait(for: try Tool.start(arguments, environment: ["TMPDIR": $0.path], output: .standardError))
    }
    guard status == 0 else { throw CompileFailure() }
  }
}
