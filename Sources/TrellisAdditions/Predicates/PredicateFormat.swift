import Foundation
import TrellisFoundation

extension NSPredicate {
  /// Creates a predicate from comparisons of `SELF`, stored properties, literals and arguments, joined by `AND`, `OR`
  /// and `NOT`. Evaluating a format with anything else gives a diagnostic, and false.
  public convenience init(format predicateFormat: String, _ args: Any...) {
    self.init(format: predicateFormat, argumentArray: args)
  }

  public convenience init(format predicateFormat: String, argumentArray arguments: [Any]?) {
    var reader: PredicateFormat = PredicateFormat(predicateFormat, arguments: arguments ?? [])
    let test: PredicateFormat.Test? = reader.readAll()
    self.init { object, _ in
      if let answer: Bool = test?(object) { return answer }
      StrayDiagnostics.report(
        Diagnostic(
          summary: "The predicate \(predicateFormat.debugDescription) cannot be evaluated, and gave false.",
          hint: "Only comparisons of SELF and of stored properties work here. Use `#Predicate` or a closure."))
      return false
    }
  }
}

/// Reads a predicate's format. A test gives `nil` where it cannot tell.
private struct PredicateFormat {
  typealias Test = (Any?) -> Bool?
  /// The outer `nil` is for a property that the object does not store.
  private typealias Operand = (Any?) -> Any??

  private var tokens: ArraySlice<String>
  private var arguments: ArraySlice<Any>

  init(_ format: String, arguments: [Any]) {
    let token: Regex<Substring> = /'[^']*'|"[^"]*"|%\w+|%@|-?[\w.]+|\[\w+\]|[<>=!&|]+|\S/
    tokens = ArraySlice(format.matches(of: token).map { String($0.output) })
    self.arguments = arguments[...]
  }

  mutating func readAll() -> Test? {
    let test: Test? = tokens.count <= 1000 ? joined(by: ["OR", "||"]) : nil
    return tokens.isEmpty ? test : nil
  }

  private mutating func take(_ words: [String]) -> Bool {
    guard let first: String = tokens.first, words.contains(first.uppercased()) else { return false }
    tokens.removeFirst()
    return true
  }

  private mutating func joined(by words: [String]) -> Test? {
    let isOr: Bool = words[0] == "OR"
    var parts: [Test] = []
    repeat {
      guard let part: Test = isOr ? joined(by: ["AND", "&&"]) : single() else { return nil }
      parts.append(part)
    } while take(words)
    return { object in
      let answers: [Bool?] = parts.map { $0(object) }
      return answers.contains(isOr) ? isOr : answers.contains(nil) ? nil : !isOr
    }
  }

  private mutating func single() -> Test? {
    if take(["NOT", "!"]) { return single().map { test in { test($0).map(!) } } }
    if take(["TRUEPREDICATE"]) { return { _ in true } }
    if take(["FALSEPREDICATE"]) { return { _ in false } }
    if take(["("]) {
      let test: Test? = joined(by: ["OR", "||"])
      return take([")"]) ? test : nil
    }
    guard let left: Operand = operand(), let name: String = tokens.popFirst()?.uppercased() else { return nil }
    let flags: String = tokens.first?.first == "[" ? tokens.removeFirst() : ""
    guard let right: Operand = operand() else { return nil }
    return { object in
      guard let first: Any? = left(object), let second: Any? = right(object) else { return nil }
      return Self.compare(first, name, second, flags: flags)
    }
  }

  private mutating func operand() -> Operand? {
    guard var word: String = tokens.popFirst() else { return nil }
    if word.hasPrefix("%") {
      guard let argument: Any = arguments.popFirst() else { return nil }
      guard word == "%K" else { return { _ in argument } }
      word = "\(argument)"
    }
    if word.count > 1, "'\"".contains(word.prefix(1)) { return { [word] _ in String(word.dropFirst().dropLast()) } }
    let literals: [String: Any?] = ["TRUE": true, "YES": true, "FALSE": false, "NO": false, "NIL": nil, "NULL": nil]
    if let value: Any? = literals[word.uppercased()] { return { _ in .some(value) } }
    if let number: Double = Double(word), number.isFinite { return { _ in number } }
    let names: [Substring] = word.split(separator: ".").filter { $0.uppercased() != "SELF" }
    return { object in names.reduce(.some(object)) { value, name in value.flatMap { Self.property(name, of: $0) } } }
  }

  private static func property(_ name: Substring, of object: Any?) -> Any?? {
    guard let object else { return .some(nil) }
    if let dictionary = object as? [String: Any] { return .some(dictionary[String(name)]) }
    let mirrors = sequence(first: Mirror(reflecting: object), next: \.superclassMirror)
    guard let value: Any = mirrors.flatMap(\.children).first(where: { $0.label == String(name) })?.value else {
      return nil
    }
    let inner: Mirror = Mirror(reflecting: value)
    return .some(inner.displayStyle == .optional ? inner.children.first?.value : value)
  }

  private static func number(_ value: Any?) -> Double? {
    (value as? Date)?.timeIntervalSinceReferenceDate ?? (value as? NSNumber)?.doubleValue
  }

  private static func areEqual(_ first: Any?, _ second: Any?) -> Bool? {
    guard let first, let second else { return first == nil && second == nil }
    if let value = first as? AnyHashable, let other = second as? AnyHashable { return value == other }
    return type(of: first) is AnyClass && type(of: second) is AnyClass
      ? first as AnyObject === second as AnyObject : nil
  }

  private static func compare(_ first: Any?, _ name: String, _ second: Any?, flags: String) -> Bool? {
    if name == "IN" { return compare(second, "CONTAINS", first, flags: flags) }
    if name == "CONTAINS", let items = first as? [Any] {
      return items.contains { compare($0, "=", second, flags: flags) == true }
    }
    var options: String.CompareOptions = flags.contains("c") ? .caseInsensitive : []
    if flags.contains("d") { options.insert(.diacriticInsensitive) }
    var order: Int? = nil
    if let text = first as? String, let other = second as? String {
      let (whole, part): (String, String) = (
        text.folding(options: options, locale: nil), other.folding(options: options, locale: nil)
      )
      switch name {
      case "CONTAINS": return !part.isEmpty && whole.contains(part)
      case "BEGINSWITH": return whole.hasPrefix(part)
      case "ENDSWITH": return whole.hasSuffix(part)
      case "LIKE": return fnmatch(part.replacing("[", with: "\\["), whole, 0) == 0
      case "MATCHES":
        let pattern: NSRegularExpression? = try? NSRegularExpression(
          pattern: "\\A(?:\(other))\\z", options: flags.contains("c") ? .caseInsensitive : [])
        return pattern.map { $0.firstMatch(in: text, range: NSRange(text.startIndex..., in: text)) != nil }
      default: order = whole == part ? 0 : whole < part ? -1 : 1
      }
    } else if let amount: Double = number(first), let other: Double = number(second) {
      order = amount == other ? 0 : amount < other ? -1 : 1
    }
    let isEqual: Bool? = order.map { $0 == 0 } ?? areEqual(first, second)
    switch name {
    case "=", "==": return isEqual
    case "!=", "<>": return isEqual.map(!)
    case _ where first == nil || second == nil: return false
    case "<": return order.map { $0 < 0 }
    case "<=", "=<": return order.map { $0 <= 0 }
    case ">": return order.map { $0 > 0 }
    case ">=", "=>": return order.map { $0 >= 0 }
    default: return nil
    }
  }
}
