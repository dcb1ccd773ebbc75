import Foundation

extension Toolkit {
  /// A library of the system that a part of Foundation needs.
  ///
  /// Linked statically, that part asks for it by a name such as `libcurl.so`, which only a -dev package has. The file
  /// that programs load at run time serves as well.
  struct SystemLibrary {
    static let all: [SystemLibrary] = [
      SystemLibrary(
        name: "curl", file: "libcurl.so.4", package: "libcurl4", use: "URLSession",
        modules: ["FoundationNetworking", "TrellisNetworking", "TrellisStreaming"]),
      SystemLibrary(
        name: "xml2", file: "libxml2.so.2", package: "libxml2", use: "XMLParser", modules: ["FoundationXML"]),
    ]

    let name: String
    let file: String
    /// Its Debian package.
    let package: String
    let use: String
    /// Those that link it.
    let modules: [String]
  }

  /// Returns the linker's flags for a static program that imports some modules.
  ///
  /// - Parameters:
  ///   - folder: Where links to the libraries are put.
  ///   - find: Gives the place of a library's file on this machine.
  static func systemLibraryFlags(
    importing modules: Set<String>, in folder: URL, find: (String) throws -> URL? = findLibrary
  ) throws -> [String] {
    for library in SystemLibrary.all where !modules.isDisjoint(with: library.modules) {
      let link: URL = try folder.appending(path: "lib\(library.name).so").makingFolder()
      guard let found: URL = try find(link.lastPathComponent) ?? find(library.file) else {
        throw Failure(
          "The app uses \(library.use), which needs \(library.file). Install it: on Debian and Ubuntu, the package is "
            + "\(library.package).")
      }
      try? FileManager.default.removeItem(at: link)
      try FileManager.default.createSymbolicLink(at: link, withDestinationURL: found)
    }
    return folder.exists ? ["-L", folder.path] : []
  }

  private static func findLibrary(_ name: String) throws -> URL? {
    // It prints the bare name if it finds none.
    let path: String = String(try Tool.capture(["clang", "-print-file-name=" + name]).output.dropLast())
    return path.hasPrefix("/") ? URL(filePath: path) : nil
  }
}
