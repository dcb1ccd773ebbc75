import Foundation

/// The build settings of one target in one configuration, with their variables filled in as Xcode does.
struct BuildSettings {
  /// One `NAME[condition=pattern] = value`, from a project or an xcconfig file.
  struct Assignment {
    let name: String
    let conditions: [(name: String, pattern: String)]
    let value: String

    init(_ key: some StringProtocol, _ value: String) {
      let key: String = String(key.filter { !$0.isWhitespace })
      name = String(key.prefix { $0 != "[" })
      conditions = key.matches(of: /[\[,](\w+)=([^\],]*)/).map { (String($0.1), String($0.2)) }
      self.value = value
    }
  }

  private var values: [String: String] = [:]
  /// The xcconfig files that should have had a say, and are not there.
  var missingFiles: [URL] = []

  /// - Parameters:
  ///   - assignments: From the weakest to the strongest.
  ///   - facts: What conditions are tested against: `sdk`, `config` and the like.
  init(_ assignments: [Assignment], facts: [String: String]) throws {
    var expander: Expander = Expander()
    for assignment in assignments
    where assignment.conditions.allSatisfy({ fnmatch($0.pattern, facts[$0.name] ?? "", 0) == 0 }) {
      expander.definitions[assignment.name, default: []].append(assignment.value)
    }
    for name in expander.definitions.keys.sorted() {
      values[name] = try expander.value(of: name).trimmingCharacters(in: .whitespaces)
    }
  }

  /// `nil` if the setting is empty.
  subscript(name: String) -> String? {
    guard let value: String = values[name], !value.isEmpty else { return nil }
    return value
  }

  var names: [String] { values.keys.sorted() }

  func isOn(_ name: String) -> Bool { ["yes", "true", "1"].contains(self[name]?.lowercased()) }

  /// The words of a setting that is a list. Quotes and backslashes keep a space inside a word.
  func list(_ name: String) -> [String] {
    (self[name] ?? "").matches(of: /(?:"[^"]*"|'[^']*'|\\.|[^\s"'\\])+/).map { word in
      String(word.output).replacing(/"([^"]*)"|'([^']*)'|\\(.)/) { $0.1 ?? $0.2 ?? $0.3 ?? "" }
    }
  }

  /// Fills in the variables of a text from outside the settings, such as a value in Info.plist.
  func expanding(_ text: String) throws -> String {
    var expander: Expander = Expander(finished: values)
    return try expander.expand(text, inside: nil)
  }
}

/// Fills in `$(NAME)`, `${NAME}`, `$(NAME_$(OTHER))` and `$(NAME:operator)`. An unknown name gives nothing.
private struct Expander {
  private static let depthLimit: Int = 100
  /// A few settings that each repeat the last can stand for more text than there is memory.
  private static let workLimit: Int = 2_000_000

  var finished: [String: String] = [:]
  /// Each setting's values, from the weakest to the strongest.
  var definitions: [String: [String]] = [:]
  /// For the settings that are being expanded, which of their values. A setting that refers to itself, or to
  /// `inherited`, gets the value before that one.
  var levels: [String: Int] = [:]
  var depth: Int = 0
  var work: Int = 0

  mutating func value(of name: String) throws -> String {
    if let value: String = finished[name] { return value }
    let outer: Int? = levels[name]
    let level: Int = (outer ?? definitions[name]?.count ?? 0) - 1
    guard level >= 0, let text: String = definitions[name]?[level] else { return "" }
    levels[name] = level
    defer { levels[name] = outer }
    return try expand(text, inside: name)
  }

  mutating func expand(_ text: String, inside owner: String?) throws -> String {
    depth += 1
    defer { depth -= 1 }
    work += text.utf8.count + 1
    guard depth <= Self.depthLimit, work <= Self.workLimit else {
      throw Failure("The build setting \(owner ?? text) has too many variables inside one another.")
    }
    // The text outside any variable, and then that of each variable which is open.
    var open: [(start: String, text: String)] = [("", "")]
    var rest: Substring = text[...]
    while let character: Character = rest.popFirst() {
      if character == "$", let bracket: Character = rest.first, "({".contains(bracket) {
        open.append(("$\(rest.removeFirst())", ""))
      } else if character == "$", let name: String = bareName(atStartOf: rest, inside: owner) {
        rest = rest.dropFirst(name.count)
        open[open.count - 1].text += try resolve(name, inside: owner)
      } else if ["$()", "${}"].contains(open[open.count - 1].start + String(character)) {
        let reference: String = open.removeLast().text
        open[open.count - 1].text += try resolve(reference, inside: owner)
      } else {
        open[open.count - 1].text.append(character)
      }
    }
    return open.map { $0.start + $0.text }.joined()
  }

  /// `$NAME` with no brackets counts only in a setting, and only if there is such a name.
  private func bareName(atStartOf text: Substring, inside owner: String?) -> String? {
    let name: String = String(text.prefix { $0.isLetter || $0.isNumber || $0 == "_" })
    return owner != nil && (name == "inherited" || definitions[name] != nil) ? name : nil
  }

  private mutating func resolve(_ reference: String, inside owner: String?) throws -> String {
    let parts: [Substring] = reference.split(separator: ":", omittingEmptySubsequences: false)
    let name: String = parts[0] == "inherited" ? owner ?? "" : String(parts[0])
    return try parts.dropFirst().reduce(value(of: name), Self.apply)
  }

  private static func apply(_ value: String, _ operation: Substring) -> String {
    let path: NSString = NSString(string: value)
    switch operation {
    case "lower": return value.lowercased()
    case "upper": return value.uppercased()
    case "identifier", "c99extidentifier": return value.asIdentifier
    case "rfc1034identifier": return value.replacing(/[^A-Za-z0-9.-]/, with: "-")
    case "dir": return path.deletingLastPathComponent + "/"
    case "file": return path.lastPathComponent
    case "base": return NSString(string: path.lastPathComponent).deletingPathExtension
    case "suffix": return path.pathExtension.isEmpty ? "" : "." + path.pathExtension
    case "standardizepath": return path.standardizingPath
    case "quote": return value.replacing(/[\s"'\\]/) { "\\" + $0.output }
    case _ where operation.hasPrefix("default=") && value.isEmpty: return String(operation.trimmingPrefix("default="))
    default: return value
    }
  }
}
