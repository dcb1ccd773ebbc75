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

  static func apply(to units: [MarkdownUnit]) -> [MarkdownUnit] {
    var (result, opening, index): ([MarkdownUnit], Int?, Int) = ([], nil, 0)
    while index < units.count {
      if let start = opening, units[index...].lazy.map(\.scalar).starts(with: closing.lazy.map(Optional.some)) {
        result.replaceSubrange(start..., with: agreeing(Array(result[(start + 2)...])))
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
    let words: [Substring] = phrase.map { unit in
      switch unit {
      case .scalar(let scalar): String(scalar)
      case .value(let text): text.string
      }
    }
    .joined().split(separator: " ")
    guard let count = words.dropLast().lazy.compactMap({ Double($0.replacing(",", with: "")) }).first, count != 1,
      let noun = words.last
    else { return phrase }
    let stem: String = words.dropLast().joined(separator: " ") + " "
    // A value, so that nothing that was interpolated is read as Markdown.
    return [.value(Text(verbatim: stem + plural(of: String(noun))))]
  }

  private static func plural(of noun: String) -> String {
    if let known = irregular[noun.lowercased()] { return String(noun.prefix(1) + known.dropFirst()) }
    if ["ss", "us", "x", "z", "ch", "sh"].contains(where: noun.hasSuffix) { return noun + "es" }
    if noun.hasSuffix("y"), noun.dropLast().last.map("aeiou".contains) == false { return noun.dropLast() + "ies" }
    return noun.hasSuffix("s") ? noun : noun + "s"
  }
}
