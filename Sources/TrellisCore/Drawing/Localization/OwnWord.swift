/// A word or a phrase that Trellis itself shows, such as "Cancel".
///
/// For each of the user's languages in turn, the app's tables come first and then `OwnWordTable`.
struct OwnWord: DeferredString {
  /// A key may begin with its use and a bar, as in "menu|Edit", where one English word has several translations.
  let key: String
  let arguments: [FormatArgument]

  func string(in context: FormatContext) -> String {
    let english: String = String(key.split(separator: "|").last ?? "")
    // An app's own "View" or "Up" may mean something else, so a key with a use is never taken from its usual table.
    let tables: [StringsTable] = [StringsTable.named("Trellis", in: nil), key == english ? .named(nil, in: nil) : nil]
      .compactMap(\.self)
    for wanted: String in context.languages + ["en"] {
      let own: String? = LanguageChoice.matches(for: [wanted], among: ["en"] + OwnWordTable.languages).first
      let apps: Translation? = tables.lazy.compactMap { $0.translation(of: key, into: [wanted]) }
        .first { !LanguageChoice.matches(for: [wanted], among: [$0.language]).isEmpty }
      let builtIn: Translation? = own.map { language in
        Translation(language: language, forms: ["other": OwnWordTable.translation(of: key, into: language) ?? english])
      }
      if let found: Translation = apps ?? builtIn { return found.string(with: arguments, in: context) }
    }
    return english
  }
}

extension LocalizedStringKey {
  /// One of Trellis's own words. Every key that is passed here must have a row in `OwnWordTable`.
  package static func own(_ key: LocalizedStringKey) -> LocalizedStringKey {
    let word: OwnWord = OwnWord(key: key.key, arguments: key.arguments)
    return LocalizedStringKey(key: key.key, arguments: key.arguments, untranslated: Text(deferring: word), isOwn: true)
  }
}
