import SwiftParser
import SwiftSyntax

/// The names of files that an app's code may ask for: whatever its string literals hold, in any branch of an `#if`.
final class QuotedNames {
  /// A shorter beginning would fit too many files by chance.
  private static let leastPrefix: Int = 3
  /// Stands for an interpolation. No file has it in its name.
  fileprivate static let placeholder: String = "\0"

  private let sources: [SourceFile]
  /// Most projects say what their resources are, and never need this.
  private lazy var names: Set<String> = Set(
    sources.flatMap { file in
      SourceCache.value(for: ["quoted names", file.url.path], about: file.contents) { Self.names(in: file) }
    })

  init(in sources: [SourceFile]) {
    self.sources = sources
  }

  /// Whether the code has this as a part of a path, as an extension, or as a name and an extension side by side.
  func contains(_ name: String) -> Bool { names.contains(name) }

  /// Whether the code puts together a name that begins as this one does, as `"scene\(number)"` does for `scene1.txt`.
  func beginsLike(_ name: String) -> Bool {
    name.indices.dropFirst(Self.leastPrefix).contains { contains(name[..<$0] + Self.placeholder) }
  }

  private static func names(in source: SourceFile) -> [String] {
    let literals: LiteralCollector = LiteralCollector(viewMode: .sourceAccurate)
    literals.walk(source.tree)
    // A literal may hold quotes of its own, as a page of HTML does.
    let paths: [Substring] = literals.texts.flatMap { $0.split(separator: "\"") }.filter {
      !$0.contains(where: \.isNewline)
    }
    var names: [String] = []
    for part in paths.flatMap({ $0.split(separator: "/") }) {
      names.append(String(part))
      if let dot: String.Index = part.lastIndex(of: ".") { names.append(String(part[dot...].dropFirst())) }
      if let gap: String.Index = part.firstIndex(of: Character(placeholder)) { names.append(String(part[...gap])) }
    }
    // As in `forResource: "words", withExtension: "txt"`.
    for (path, ending) in literals.neighbors {
      if let stem: Substring = path.split(separator: "/").last { names.append("\(stem).\(ending.trimmingPrefix("."))") }
    }
    return names.filter { !$0.isEmpty }.distinct
  }
}

private final class LiteralCollector: SyntaxVisitor {
  private(set) var texts: [String] = []
  /// Each literal in a list of arguments or an array, with the next.
  private(set) var neighbors: [(String, String)] = []

  override func visitPost(_ node: StringLiteralExprSyntax) { texts.append(text(of: node)) }
  override func visitPost(_ node: LabeledExprListSyntax) { addNeighbors(among: node.map(\.expression)) }
  override func visitPost(_ node: ArrayElementListSyntax) { addNeighbors(among: node.map(\.expression)) }

  private func addNeighbors(among expressions: [ExprSyntax]) {
    guard expressions.count > 1 else { return }
    let texts: [String] = expressions.compactMap { $0.as(StringLiteralExprSyntax.self).map(text) }
    neighbors += zip(texts, texts.dropFirst())
  }

  private func text(of literal: StringLiteralExprSyntax) -> String {
    literal.representedLiteralValue
      ?? literal.segments.map { $0.as(StringSegmentSyntax.self)?.content.text ?? QuotedNames.placeholder }.joined()
  }
}
