import Foundation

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
        let url: URL = resource.source
        let isWanted: Bool =
          resource.origin == .listed || patterns.contains(where: url.matches)
          || (folder?.seemsToBeResource(url, quoted: quoted) ?? !FileKind.isKey(url)) || quoted.names(url)
        if isWanted { kept.append(resource) } else { others.append(url) }
      }
      module.resources = folder?.arrange(kept, quoted: quoted) ?? kept
    }
    otherFiles = others.distinct
  }
}
