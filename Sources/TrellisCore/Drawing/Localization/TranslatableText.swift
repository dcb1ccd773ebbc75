/// What a text needs to be translated again, when the environment has a locale of its own.
final class TranslatableText: Equatable, Sendable {
  private let key: LocalizedStringKey
  private let table: StringsTable

  init(_ key: LocalizedStringKey, table: StringsTable) {
    (self.key, self.table) = (key, table)
  }

  func text(in languages: [String]) -> Text {
    table.translation(of: key.key, into: languages)?.text(with: key.arguments) ?? key.untranslated
  }

  static func == (first: TranslatableText, second: TranslatableText) -> Bool {
    first.table === second.table && first.key == second.key
  }
}
