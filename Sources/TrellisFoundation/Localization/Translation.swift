/// What a table has for one key in one language.
package struct Translation: Sendable {
  /// Formats by plural category.
  package typealias Forms = [String: String]

  package struct Variable: Sendable {
    /// Which argument is counted, where the table says.
    var position: Int? = nil
    let forms: Forms
  }

  package let language: String
  /// The first number among the arguments chooses one. Most translations have only "other".
  package let forms: Forms
  var variables: [String: Variable]

  package init(language: String, forms: Forms, variables: [String: Variable] = [:]) {
    self.language = language
    self.forms = forms
    self.variables = variables
  }

  var isPlural: Bool { forms.count > 1 || !variables.isEmpty }
  /// The translation with its specifiers, in the form for most numbers.
  package var plainFormat: String { variables.isEmpty ? choice(from: forms, for: nil) : format(for: []) }
  package var isEnglish: Bool { language.prefix { $0 != "-" } == "en" }

  /// Literals and arguments, each with its position, once the plural forms are chosen.
  package func pieces(for numbers: [Double?]) -> [FormatPiece] {
    pieces(of: choice(from: forms, for: numbers.lazy.compactMap { $0 }.first), from: 0, numbers: numbers, depth: 0)
  }

  /// A format for `String(format:)`.
  func format(for numbers: [Double?]) -> String {
    pieces(for: numbers).reduce(into: "") { format, piece in
      if case .literal(let literal) = piece { format += literal.replacing("%", with: "%%") }
      if case .argument(let position?, let specifier) = piece { format += "%\(position + 1)$\(specifier.dropFirst())" }
    }
  }

  private func choice(from forms: Forms, for number: Double?) -> String {
    // With one form there is no choice, and no need to load the language's rules.
    if forms.count == 1, let only: String = forms.first?.value { return only }
    // A form for zero serves in every language.
    let exact: String? = number == 0 ? forms["zero"] : nil
    return exact ?? number.flatMap { forms[PluralCategory(of: $0, in: language).rawValue] } ?? forms["other"]
      ?? forms.min { $0.key < $1.key }?.value ?? ""
  }

  private func pieces(of format: String, from first: Int, numbers: [Double?], depth: Int) -> [FormatPiece] {
    var next: Int = first
    return FormatPiece.all(in: format).flatMap { piece -> [FormatPiece] in
      switch piece {
      case .literal:
        return [piece]
      case .argument(let position, let specifier):
        defer { if position == nil { next += 1 } }
        return [.argument(position: position ?? next, specifier: specifier)]
      case .variable(let position, let name):
        defer { if position == nil { next += 1 } }
        // Variables may refer to each other, even in a circle.
        guard depth < 4, let variable: Variable = variables[name] else { return [.literal("%#@\(name)@")] }
        let index: Int = variable.position ?? position ?? next
        let form: String = choice(from: variable.forms, for: numbers.indices.contains(index) ? numbers[index] : nil)
        return pieces(of: form, from: index, numbers: numbers, depth: depth + 1)
      }
    }
  }
}
