/// An `.xcstrings` file, which holds a table in all its languages.
struct StringCatalog: Decodable, Sendable {
  private struct Entry: Decodable, Sendable {
    let localizations: [String: Node]?
  }

  private struct Unit: Decodable, Sendable {
    let value: String?
  }

  /// A string, or a choice among further nodes. A substitution has the same shape.
  private struct Node: Decodable, Sendable {
    let stringUnit: Unit?
    let variations: [String: [String: Node]]?
    let substitutions: [String: Node]?
    let argNum: Int?
    let formatSpecifier: String?

    private var forThisDevice: Node? {
      let devices: [String: Node] = variations?["device"] ?? [:]
      return devices["mac"] ?? devices["other"] ?? devices["iphone"] ?? devices.min { $0.key < $1.key }?.value
    }

    /// An empty string is one that is yet to be translated.
    var forms: Translation.Forms {
      if let value: String = stringUnit?.value, !value.isEmpty { return ["other": value] }
      return variations?["plural"]?.compactMapValues { $0.forms["other"] } ?? forThisDevice?.forms ?? [:]
    }

    var variables: [String: Translation.Variable] {
      (substitutions ?? forThisDevice?.substitutions ?? [:]).mapValues { node in
        Translation.Variable(
          position: node.argNum.map { max($0, 1) - 1 },
          forms: node.forms.mapValues { $0.replacing("%arg", with: "%" + (node.formatSpecifier ?? "@")) })
      }
    }
  }

  let sourceLanguage: String
  private let strings: [String: Entry]

  /// As the catalog spells them.
  var languageNames: [String] { Array(Set(strings.values.flatMap { ($0.localizations ?? [:]).keys })) }

  func translations(into language: String) -> [String: Translation] {
    strings.compactMapValues { entry in
      guard let node: Node = entry.localizations?.first(where: { LanguageChoice.tag($0.key) == language })?.value,
        !node.forms.isEmpty
      else { return nil }
      return Translation(language: language, forms: node.forms, variables: node.variables)
    }
  }
}
