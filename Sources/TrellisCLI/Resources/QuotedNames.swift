import Foundation

/// The names of files that an app's code may ask for: whatever stands between two quotes in it.
final class QuotedNames {
  private let sources: [SourceFile]
  /// Most projects say what their resources are, and never need this.
  private lazy var names: Set<String> = Set(sources.flatMap(Self.names(in:)))

  init(in sources: [SourceFile]) {
    self.sources = sources
  }

  func contains(_ name: String) -> Bool { names.contains(name) }

  /// Whether the code has the file's whole name, in one piece or in two.
  func names(_ file: URL) -> Bool {
    contains(file.lastPathComponent)
      || contains(file.deletingPathExtension().lastPathComponent) && contains(file.pathExtension)
  }

  private static func names(in source: SourceFile) -> [String] {
    let bytes: [UInt8] = Array(FileManager.default.contents(atPath: source.url.path) ?? Data())
    let pieces: [ArraySlice<UInt8>] = bytes.split(separator: UInt8(ascii: "\"")).filter {
      !$0.contains(UInt8(ascii: "\n"))
    }
    return pieces.flatMap { $0.split(separator: UInt8(ascii: "/")) }.flatMap { part -> [ArraySlice<UInt8>] in
      // A name that is put together, as in "level\(number).map", still shows its extension.
      guard let dot: Int = part.lastIndex(of: UInt8(ascii: ".")) else { return [part] }
      return [part, part[dot...].dropFirst()]
    }.map { String(decoding: $0, as: UTF8.self) }
  }
}
