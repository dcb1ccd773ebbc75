import Foundation

extension Builder {
  /// The flags that find a module for each of Apple's that the project imports and one of Trellis's stands in for.
  func standInFlags() throws -> [String] {
    let names: [String] = project.standIns.sorted()
    // Swift Testing would look for its additions to the real UIKit.
    return try names.flatMap { ["-I", try standIn(for: $0).path] }
      + (names.isEmpty ? [] : ["-Xfrontend", "-disable-cross-import-overlays"])
  }

  /// The folder of a module that only imports its provider.
  private func standIn(for name: String) throws -> URL {
    let place: URL = cache.folder.appending(path: "stand-ins/\(name)")
    let source: URL = place.appending(path: "\(name).swift")
    let interface: URL = place.appending(path: "\(name).swiftmodule")
    let imports: [Import] = (project.sources + project.testSources).flatMap(\.imports).filter { $0.module == name }
    let parts: [String] = Set(imports.compactMap(\.submodule)).sorted()
    try cache.make(interface, from: [toolkit.stamp] + parts) {
      // Only a C module can have parts, as in `import CoreGraphics.CGGeometry`.
      try place.appending(path: "module.modulemap").update(
        with: "module \(name) { \(parts.map { "module \($0) {} " }.joined())}\n")
      try source.update(with: "@_exported import \(Frameworks.provider(of: name))\n@_exported import \(name)\n")
      try run(
        ["swiftc", "-emit-module", "-module-name", name, "-I", place.path, "-o", interface.path, source.path]
          + toolkit.compilerFlags)
    }
    return place
  }
}
