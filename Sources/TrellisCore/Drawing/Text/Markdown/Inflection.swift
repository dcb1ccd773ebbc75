/// Makes the noun in `^[3 apple](inflect: true)` agree with its number, by the rules of English.
enum Inflection {
  private static let closing: [Unicode.Scalar] = Array("](inflect: true)".unicodeScalars)
  private static let irregular: [String: String] = [
    "person": "people", "child": "children", "man": "men", "woman": "women", "foot": "feet", "tooth": "teeth",
    "mouse": "mice",
    "leaf": "leaves", "life": "lives", "knife": "knives", "shelf": "shelves", "quiz": "quizzes", "hero": "heroes",
    "potato": "potatoes",
    "tomato": "tomatoes", "sheep": "sheep", "fish": "fish", "series": "series", "die": "dice",
  ]

  /// A phrase in another language only loses its markers.
  static func apply(to units: [MarkdownUnit], isEnglish: Bool) -> [MarkdownUnit] {
    var (result, opening, index): ([MarkdownUnit], Int?, Int) = ([], nil, 0)
    while index < units.count {
      if let start = opening, units[index...].lazy.map(\.scalar).starts(with: closing.lazy.map(Optional.some)) {
        let phrase: [MarkdownUnit] = Array(result[(start + 2)...])
        result.replaceSubrange(start..., with: isEnglish ? agreeing(phrase) : phrase)
        (opening, index) = (nil, index + closing.count)
        continue
      }
      if units[index].scalar == "[", result.last?.scalar == "^" { opening = result.count - 1 }
      result.append(units[index])
      index += 1
    }
    return result
  }

  private static func agreeing(_ phrase: [MarkdownUnit]) -> [MarkdownUnit] {
    let words: [Substring] = string(of: phrase[...]).split(separator: " ")
    guard let count = words.dropLast().lazy.compactMap({ Double($0.replacing(",", with: "")) }).first, count != 1,
      let noun = words.last
    else { return phrase }
    // What comes before the noun stays as it is, so that the number is still written in the locale.
    let lastWord: Int = phrase.lastIndex { $0.kind != .space } ?? 0
    let start: Int = phrase[..<lastWord].lastIndex { $0.kind == .space }.map { $0 + 1 } ?? 0
    let stem: Substring = string(of: phrase[start...lastWord]).dropLast(noun.count)
    // A value, so that nothing that was interpolated is read as Markdown.
    return phrase[..<start] + [.value(Text(verbatim: stem + plural(of: String(noun))))]
  }

  private static func string(of units: ArraySlice<MarkdownUnit>) -> String {
    units.map { unit in
      switch unit {
      case .scalar(let scalar): String(scalar)
      case .value(let text): text.string(in: .plain)
      }
    }
    .joined()
  }

  private static func plural(of noun: String) -> String {
    if let known = irregular[noun.lowercased()] { return String(noun.prefix(1) + known.dropFirst()) }
    if ["ss", "us", "x", "z", "ch", "sh"].contains(where: noun.hasSuffix) { return noun + "es" }
    if noun.hasSuffix("y"), noun.dropLast().last.map("aeiou".contains) == false { return noun.dropLast() + "ies" }
    return noun.hasSuffix("s") ? noun : noun + "s"
  }
}
