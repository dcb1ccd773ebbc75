import Foundation

/// The first view of an app from before `App`, as its delegate makes it.
struct RootView {
  let expression: String
  /// The variables that the expression needs, each after those that it needs itself.
  private(set) var variables: [(name: String, value: String)] = []

  init?(in delegate: SourceFile) {
    let text: String = String(
      decoding: FileManager.default.contents(atPath: delegate.url.path) ?? Data(), as: UTF8.self
    )
    .replacing(/(?m)^\s*\/\/.*$/, with: "")
    guard let label = text.firstMatch(of: /rootView:\s*/) else { return nil }
    expression = Self.expression(in: text[label.range.upperBound...])
    addVariables(of: expression, from: text, depth: 0)
  }

  private mutating func addVariables(of expression: String, from text: String, depth: Int) {
    for name in expression.matches(of: /(?:^|[^.\w])([a-z]\w*)/).map({ String($0.1) }) where depth < 8 {
      let assignments: [Substring] = text.matches(of: /(\w+)\s*(?::[^=\n]+)?=\s*/).filter { $0.1 == name }.map {
        text[$0.range.upperBound...]
      }
      guard let value = assignments.first.map(Self.expression), !variables.contains(where: { $0.name == name }) else {
        continue
      }
      addVariables(of: value, from: text, depth: depth + 1)
      variables.append((name, value))
    }
  }

  /// It ends at a bracket that it did not open, or with a line that the next does not continue.
  private static func expression(in text: Substring) -> String {
    var depth: Int = 0
    let end: String.Index? = text.indices.first { index in
      depth += "([{".contains(text[index]) ? 1 : ")]}".contains(text[index]) ? -1 : 0
      return depth < 0 || depth == 0 && text[index].isNewline && text[index...].first { !$0.isWhitespace } != "."
    }
    return text[..<(end ?? text.endIndex)].replacing("self.", with: "").trimmingCharacters(in: .whitespacesAndNewlines)
  }
}
