import Foundation

// Each works on scalars, since a combining mark would hide the character before it from a comparison.
extension String {
  /// The words, with one space between them, and no control character.
  var asOneLine: String { words.joined(separator: " ") }

  /// What blank lines separate, each as one line.
  var paragraphs: [String] {
    let lines: [String] = replacingOccurrences(of: "\r\n", with: "\n").components(separatedBy: .newlines)
    return lines.map(\.asOneLine).split(separator: "").map { $0.joined(separator: " ") }
  }

  /// The words in lines of at most `width` characters. A longer word has a line of its own.
  func wrapped(to width: Int) -> [String] {
    words.reduce(into: []) { lines, word in
      if let last: String = lines.last, last.count + 1 + word.count <= width {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append(word)
      }
    }
  }

  /// For an element's text, or an attribute in double quotes.
  var asXML: String { escaping(["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;"]) }

  /// For a string in a desktop entry.
  var asDesktopValue: String { asOneLine.escaping(["\\": "\\\\"]) }

  /// Only lower-case ASCII letters and digits, with hyphens between the runs. It may be empty.
  var asSlug: String {
    let latin: String = NSString(string: self).applyingTransform(.toLatin, reverse: false) ?? self
    let plain: String = NSString(string: latin).applyingTransform(.stripDiacritics, reverse: false) ?? latin
    return plain.lowercased().split { !$0.isASCII || !$0.isLetter && !$0.isNumber }.joined(separator: "-")
  }

  private var words: [String] {
    unicodeScalars.split { scalar in
      scalar.properties.isWhitespace || scalar.properties.generalCategory == .control
        || scalar.properties.isNoncharacterCodePoint
    }.map { String($0) }
  }

  private func escaping(_ escapes: [Unicode.Scalar: String]) -> String {
    unicodeScalars.map { escapes[$0] ?? String($0) }.joined()
  }
}
