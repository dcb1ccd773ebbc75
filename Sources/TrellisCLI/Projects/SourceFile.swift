import Foundation

/// What can be told of a Swift file without compiling it.
struct SourceFile {
  let url: URL
  /// The code that Linux compiles, with comments and the insides of strings blanked. Lines keep their numbers.
  let code: String
  /// The branches of `#if` that are left out for being meant for Apple's platforms.
  private(set) var skippedBranches: [(line: Int, text: String)] = []

  /// - Parameter conditions: The names for which `#if` is true.
  init(_ url: URL, conditions: [String] = []) throws {
    self.url = url
    guard let data: Data = FileManager.default.contents(atPath: url.path) else {
      throw Failure("\(url.path) cannot be read.")
    }
    var lines: [Substring] = Self.blanked(Array(data)).split(separator: "\n", omittingEmptySubsequences: false)
    var open: [(isActive: Bool, wasTaken: Bool)] = []
    for (index, line) in lines.enumerated() {
      let text: String = line.trimmingCharacters(in: .whitespaces)
      let word: Substring = text.prefix { $0 == "#" || $0.isLetter }
      if word == "#if" { open.append((false, false)) }
      if ["#if", "#elseif", "#else"].contains(word), let last = open.popLast() {
        let isTrue: Bool = word == "#else" || Condition(names: conditions).holds(text.dropFirst(word.count))
        if !isTrue, open.allSatisfy(\.isActive), text.contains("os(") || text.contains("canImport(") {
          skippedBranches.append((index + 1, text))
        }
        open.append((isTrue && !last.wasTaken, isTrue || last.wasTaken))
      } else if word == "#endif" {
        _ = open.popLast()
      } else if !open.allSatisfy(\.isActive) {
        lines[index] = ""
      }
    }
    code = lines.joined(separator: "\n")
  }

  /// The first group of each match of a pattern, with its line.
  func find(_ pattern: String) -> [(line: Int, text: String)] {
    let text: NSString = NSString(string: code)
    let matches: [NSTextCheckingResult] =
      (try? NSRegularExpression(pattern: pattern, options: .anchorsMatchLines))?.matches(
        in: code, range: NSRange(location: 0, length: text.length)) ?? []
    return matches.map { match in
      (
        text.substring(to: match.range(at: 1).location).utf8.count { $0 == 0x0A } + 1,
        text.substring(with: match.range(at: 1))
      )
    }
  }

  var imports: [(line: Int, text: String)] {
    find(
      #"^[ \t]*(?:@\w+\s+|(?:public|internal|package|private|fileprivate)\s+)*import\s+(?:(?:struct|class|enum|func|protocol|typealias|var|let)\s+)?(\w+)"#
    )
  }

  /// The types that are marked as the program's start.
  var mainTypes: [String] {
    find(#"@(?:main|UIApplicationMain|NSApplicationMain)\b[^{]*?\b(?:struct|class|enum)\s+(\w+)"#).map(\.text)
  }
  var isTest: Bool { imports.contains { ["XCTest", "Testing"].contains($0.text) } }
  var isUITest: Bool { code.contains("XCUIApplication") }

  /// Whether the file only starts a UIKit or AppKit app, which an `App` or `--view` does here.
  var isAppleLauncher: Bool {
    !types(conformingTo: "(?:UI|NS)ApplicationDelegate|UI(?:Window)?SceneDelegate").isEmpty
      && types(conformingTo: "App|View").isEmpty
  }

  /// Leaves out the private ones, which no other file can name.
  func types(conformingTo protocols: String) -> [String] {
    find(#"^(?!.*private)[ \t\w@]*?\b(?:struct|class)\s+(\w+)\s*:[^{]*?\b(?:\#(protocols))\b[^{]*\{"#).map(\.text)
  }

  private static func blanked(_ bytes: [UInt8]) -> String {
    var (result, index): ([UInt8], Int) = (bytes.map { $0 == 0x0D ? 0x20 : $0 }, 0)
    func starts(_ text: String) -> Bool { bytes[min(index, bytes.count)...].starts(with: text.utf8) }
    func blank(_ count: Int) {
      for place in index..<min(index + count, bytes.count) where bytes[place] != 0x0A { result[place] = 0x20 }
      index += count
    }
    if starts("\u{FEFF}") { blank(3) }
    while index < bytes.count {
      if bytes[index] == 0x22 {
        let hashes: String = String(repeating: "#", count: bytes[..<index].reversed().prefix { $0 == 0x23 }.count)
        let quote: String = starts("\"\"\"") ? "\"\"\"" : "\""
        blank(quote.count)
        while index < bytes.count, !starts(quote + hashes), quote.count == 3 || bytes[index] != 0x0A {
          blank(starts("\\" + hashes) ? 2 : 1)
        }
        blank(quote.count)
      } else if bytes[index] == 0x2F, starts("//") {
        while index < bytes.count, bytes[index] != 0x0A { blank(1) }
      } else if bytes[index] == 0x2F, starts("/*") {
        var depth: Int = 0
        repeat {
          let step: Int = starts("/*") ? 1 : starts("*/") ? -1 : 0
          depth += step
          blank(step == 0 ? 1 : 2)
        } while depth > 0 && index < bytes.count
      } else {
        index += 1
      }
    }
    return String(decoding: result, as: UTF8.self)
  }
}

/// Works out the condition of an `#if` as a build on Linux does.
private struct Condition {
  let names: [String]

  func holds(_ text: Substring) -> Bool {
    let text: Substring = text.drop(while: \.isWhitespace).dropLast(text.reversed().prefix(while: \.isWhitespace).count)
    for (mark, isOr) in [("||", true), ("&&", false)] {
      var depth: Int = 0
      for index in text.indices {
        depth += text[index] == "(" ? 1 : text[index] == ")" ? -1 : 0
        guard depth == 0, text[index...].hasPrefix(mark) else { continue }
        let (first, second): (Bool, Bool) = (holds(text[..<index]), holds(text[index...].dropFirst(2)))
        return isOr ? first || second : first && second
      }
    }
    if text.hasPrefix("!") { return !holds(text.dropFirst()) }
    if text.hasPrefix("(") { return holds(text.dropFirst().dropLast()) }
    if text.hasPrefix("canImport(") { return Frameworks.available.contains(String(text.dropFirst(10).dropLast())) }
    return (names + ["true", "os(Linux)"]).contains(String(text)) || text.hasPrefix("swift(>")
      || text.hasPrefix("compiler(>")
  }
}
