import Foundation

/// Reads an xcconfig file, with those that it includes.
struct ConfigurationFile {
  private static let includeLimit: Int = 1000

  private(set) var assignments: [BuildSettings.Assignment] = []
  /// Many repositories leave out a file of secrets, or one that CocoaPods writes.
  private(set) var missingFiles: [URL] = []
  private var includeCount: Int = 0

  init(_ url: URL) throws {
    try read(url, isOptional: false, includedBy: [])
  }

  private mutating func read(_ path: URL, isOptional: Bool, includedBy outer: [URL]) throws {
    let url: URL = path.standardizedFileURL.ignoringCase
    includeCount += 1
    guard !outer.contains(url) else { throw Failure("\(url.shownPath) includes itself.") }
    guard includeCount <= Self.includeLimit else {
      throw Failure("\(outer[0].shownPath) includes more than \(Self.includeLimit) files.")
    }
    guard url.exists else {
      if !isOptional { missingFiles.append(url) }
      return
    }
    for (number, line) in try Self.statements(in: url) {
      if let match = line.wholeMatch(of: /#\s*include(\?)?\s*"(.+)"/) {
        let included: URL = URL(filePath: String(match.2), relativeTo: url.deletingLastPathComponent()).absoluteURL
        try read(included, isOptional: match.1 != nil, includedBy: outer + [url])
      } else if let match = line.wholeMatch(of: /(\w+(?:\s*\[[^\]]*\])*)\s*=\s*(.*?)\s*;?/) {
        assignments.append(BuildSettings.Assignment(match.1, String(match.2)))
      } else {
        throw Failure("\(url.shownPath):\(number): \(line.debugDescription) is neither NAME = VALUE nor an #include.")
      }
    }
  }

  /// Without comments and blank lines, and with a line that ends in a backslash joined to the next.
  private static func statements(in url: URL) throws -> [(number: Int, text: String)] {
    let text: String = String(decoding: try Data(contentsOf: url), as: UTF8.self)
    var statements: [(number: Int, text: String)] = []
    var continues: Bool = false
    let lines: [Substring] = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    for (index, whole) in lines.enumerated() {
      // As in Xcode, a comment starts even in the middle of a URL.
      let line: String = whole[..<(whole.firstRange(of: "//")?.lowerBound ?? whole.endIndex)]
        .trimmingCharacters(in: CharacterSet.whitespaces.union(["\u{FEFF}"]))
      let content: String = line.hasSuffix("\\") ? line.dropLast().trimmingCharacters(in: .whitespaces) : line
      if continues {
        statements[statements.count - 1].text += " " + content
      } else {
        statements.append((index + 1, content))
      }
      continues = line.hasSuffix("\\")
    }
    return statements.filter { !$0.text.isEmpty }
  }
}
