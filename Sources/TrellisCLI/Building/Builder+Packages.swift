import Foundation

extension Builder {
  /// What the project's packages hold besides Swift modules.
  struct PackageTools {
    /// For each use of the compiler: those that find C modules and macros.
    var compilerFlags: [String] = []
    /// Those of the C targets.
    var headers: [URL] = []
    var objects: [URL] = []
    var linkerFlags: [String] = []
  }

  /// Builds the packages' C targets and macros, and finds the libraries of the system.
  func packageTools() throws -> PackageTools {
    var tools: PackageTools = try cTools()
    let plugins: [URL] = try macroPlugins(using: tools)
    tools.compilerFlags += plugins.flatMap { ["-load-plugin-executable", "\($0.path)#\($0.lastPathComponent)"] }
    // A header or a macro can change what any file means, and a new flag has everything compiled again.
    let stamps: [String] = (tools.headers + plugins).map(\.stamp)
    if !stamps.isEmpty { tools.compilerFlags.append("-DTrellisPackages_" + stamps.joined().digest) }
    if mode == .release {
      tools.linkerFlags += try Toolkit.systemLibraryFlags(
        importing: project.imports, in: folder.appending(path: "system-libraries"))
    }
    return tools
  }
}
