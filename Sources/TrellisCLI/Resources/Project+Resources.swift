import Foundation

/// The names of files that an app's code may ask for: whatever stands between two quotes in it.
struct QuotedNames {
  private var names: Set<String> = []

  init(in sources: [SourceFile]) {
    for data in sources.compactMap({ FileManager.default.contents(atPath: $0.url.path) }) {
      let pieces: [Data] = data.split(separator: UInt8(ascii: "\"")).filter { !$0.contains(UInt8(ascii: "\n")) }
      for part in pieces.flatMap({ $0.split(separator: UInt8(ascii: "/")) }) {
        names.insert(String(decoding: part, as: UTF8.self))
        // A name that is put together, as in "level\(number).map", still shows its extension.
        guard let dot: Int = part.lastIndex(of: UInt8(ascii: ".")) else { continue }
        names.insert(String(decoding: part[dot...].dropFirst(), as: UTF8.self))
      }
    }
  }

  func contains(_ name: String) -> Bool { names.contains(name) }

  /// Whether the code has the file's whole name, in one piece or in two.
  func names(_ file: URL) -> Bool {
    contains(file.lastPathComponent)
      || contains(file.deletingPathExtension().lastPathComponent) && contains(file.pathExtension)
  }
}

extension Project {
  /// Leaves out keys, and in a plain folder whatever else is not for the app, unless the app or the user asks for it.
  mutating func chooseResources() throws {
    let patterns: [String] = included
    let all: [Resource] = (modules + tests).flatMap(\.resources)
    // A folder that is kept whole may hold a match.
    for pattern in patterns
    where !all.contains(where: { ([$0.source] + $0.source.descendants).contains { $0.matches(pattern) } }) {
      throw Failure("--include \(pattern) matches none of the app's files.")
    }
    guard !all.isEmpty else { return }
    let folder: PlainFolder? = all.contains { $0.origin == .loose } ? PlainFolder(of: self) : nil
    let quoted: QuotedNames = QuotedNames(in: sources + testSources)
    var others: [URL] = []
    changeModules { module in
      var kept: [Resource] = []
      for resource in module.resources {
        let isWanted: Bool =
          resource.origin == .listed || patterns.contains(where: resource.source.matches)
          || quoted.names(resource.source)
          || folder?.seemsToBeResource(resource.source, quoted: quoted) ?? (FileKind(of: resource.source) != .key)
        if isWanted { kept.append(resource) } else { others.append(resource.source) }
      }
      module.resources = folder?.arrange(kept, quoted: quoted) ?? kept
    }
    otherFiles = others.distinct
  }
}
