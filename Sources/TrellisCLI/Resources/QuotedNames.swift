import Foundation

/// The names of files that an app's code may ask for: whatever stands between two quotes in it.
final class QuotedNames {
  /// A shorter beginning would fit too many files by chance.
  private static let leastPrefix: Int = 3
  private static let interpolation: String = "\\("

  private let sources: [SourceFile]
  /// Most projects say what their resources are, and never need this.
  private lazy var names: Set<String> = Set(sources.flatMap(Self.names(in:))).subtracting([""])

  init(in sources: [SourceFile]) {
    self.sources = sources
  }

  /// Whether the code has this as a part of a path, as an extension, or as a name and an extension side by side.
  func contains(_ name: String) -> Bool { names.contains(name) }

  /// Whether the code puts together a name that begins as this one does, as `"scene\(number)"` does for `scene1.txt`.
  func beginsLike(_ name: String) -> Bool {
    name.indices.dropFirst(Self.leastPrefix).contains { contains(name[..<$0] + Self.interpolation) }
  }

  private static func names(in source: SourceFile) -> [String] {
    let bytes: [UInt8] = Array(FileManager.default.contents(atPath: source.url.path) ?? Data())
    let pieces: [String] = bytes.split(separator: UInt8(ascii: "\""), omittingEmptySubsequences: false).map {
      String(decoding: $0, as: UTF8.self)
    }
    var names: [String] = []
    for (index, piece) in pieces.enumerated() where !piece.utf8.contains(UInt8(ascii: "\n")) {
      let parts: [Substring] = piece.split(separator: "/")
      for part in parts {
        names.append(String(part))
        if let dot: String.Index = part.lastIndex(of: ".") { names.append(String(part[dot...].dropFirst())) }
        if let start: Range<String.Index> = part.firstRange(of: interpolation) {
          names.append(String(part[..<start.upperBound]))
        }
      }
      // As in `forResource: "words", withExtension: "txt"`.
      if let stem: Substring = parts.last, index + 2 < pieces.count, pieces[index + 1].hasPrefix(",") {
        names.append("\(stem).\(pieces[index + 2].trimmingPrefix("."))")
      }
    }
    return names
  }
}
