import Foundation

/// The framework, built already: where `scripts/install` put it, or where SwiftPM built it beside this command.
struct Toolkit {
  let folder: URL
  /// Where LICENSE and NOTICE are.
  let paperwork: URL
  /// The compiler must find each C target that the framework's modules import.
  private let headerFlags: [String]

  init() throws {
    let bin: URL = URL(filePath: try FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/exe"))
      .deletingLastPathComponent()
    let places: [URL] = [bin.deletingLastPathComponent().appending(path: "lib/trellis"), bin]
    guard
      let found = places.first(where: {
        FileManager.default.fileExists(atPath: $0.appending(path: "libTrellisToolkit.a").path)
      })
    else {
      throw Failure(
        "Trellis's libraries are not in \(places[0].path). Run scripts/install, or in a checkout `swift build`.")
    }
    folder = found
    paperwork = found == bin ? Self.checkout(builtIn: bin) : found
    headerFlags =
      found == bin
      ? Self.headerFlags(ofCheckoutBuiltIn: bin)
      : found.appending(path: "Headers").children.flatMap { ["-I", $0.path] }
  }

  /// The files that SwiftPM last compiled for a target.
  static func sources(of target: String, builtIn build: URL) -> [URL] {
    let map: URL = build.appending(path: "\(target).build/output-file-map.json")
    return Tree(try? JSONSerialization.jsonObject(with: Data(contentsOf: map))).keys.filter { !$0.isEmpty }.map {
      URL(filePath: $0)
    }
  }

  /// Not from `#filePath`, which would put the builder's folder in Trellis's own package.
  private static func checkout(builtIn build: URL) -> URL {
    let main: URL? = sources(of: "TrellisCLI", builtIn: build).first { $0.lastPathComponent == "main.swift" }
    return main?.appending(path: "../../..").standardized ?? build
  }

  /// SwiftPM leaves the headers among the sources, and writes a module map for a target that has none of its own.
  private static func headerFlags(ofCheckoutBuiltIn build: URL) -> [String] {
    checkout(builtIn: build).appending(path: "Sources").children.filter { $0.holds("include") }.flatMap {
      target -> [String] in
      let map: URL = build.appending(path: "\(target.lastPathComponent).build/module.modulemap")
      return ["-I", target.appending(path: "include").path]
        + (map.exists ? ["-Xcc", "-fmodule-map-file=" + map.path] : [])
    }
  }

  private var library: URL { folder.appending(path: "libTrellisToolkit.a") }

  /// Changes whenever what is compiled against the toolkit may have to be compiled again.
  var stamp: String {
    let modules: [URL] = Self.extras.flatMap(\.targets).map { folder.appending(path: "Modules/\($0).swiftmodule") }
    return ([library] + modules).map(\.stamp).joined(separator: " ")
  }

  var compilerFlags: [String] {
    [
      "-I", folder.appending(path: "Modules").path,
      "-load-plugin-executable", folder.appending(path: "TrellisMacros-tool").path + "#TrellisMacros",
      "-module-cache-path", Cache.root.appending(path: "modules").path,
    ] + headerFlags
  }

  /// The whole of each library, since nothing refers to the objects that hold only conformances.
  ///
  /// - Parameter extras: What `extraFiles` gives for the program.
  func linkerFlags(with extras: [URL]) -> [String] {
    let whole: [String] = ["--whole-archive"] + ([library] + extras).map(\.path) + ["--no-whole-archive"]
    return (whole + ["--gc-sections"]).flatMap { ["-Xlinker", $0] } + ["-use-ld=lld"] + Self.wrappingFlags
  }

  /// A module can be read only by the compiler that wrote it.
  func checkCompiler() throws {
    guard let built = try? String(contentsOf: folder.appending(path: "swift-version"), encoding: .utf8) else { return }
    let (needed, found): (Substring, Substring) = (
      built.prefix { $0 != "\n" }, try Tool.capture(["swiftc", "--version"]).output.prefix { $0 != "\n" }
    )
    guard needed == found else {
      throw Failure(
        "This Trellis was built by \(needed), but swiftc is \(found). Use that Swift, or run scripts/install again with this one."
      )
    }
  }
}
