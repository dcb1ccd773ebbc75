// Without this, the compiler cannot see all of Bundle, and allows no subclass.
internal import CoreFoundation
import Foundation
import TrellisGraph

/// Keeps Foundation's own methods, for `super`.
class UnchangedBundle: Bundle, @unchecked Sendable {}

/// What every `Bundle` does in place of Foundation's, which knows neither the user's language nor string catalogs.
/// There is never an instance: `MethodTable` copies these methods into `Bundle` itself.
final class LocalizedBundle: UnchangedBundle, @unchecked Sendable {
  /// Returns false, and changes nothing, if this toolchain's class is laid out otherwise.
  static func install() -> Bool {
    MethodTable.copy(8, overridesOf: LocalizedBundle.self, into: Bundle.self, unchanged: UnchangedBundle.self)
  }

  private static var wanted: [String] { ProcessLocale.standard.user.languages }

  override var localizations: [String] { BundleLanguages.of(self).all }
  override var preferredLocalizations: [String] { BundleLanguages.of(self).preferred(for: Self.wanted) }
  override var developmentLocalization: String? { BundleLanguages.of(self).development }

  override func localizedString(forKey key: String, value: String?, table: String?) -> String {
    guard let found: Translation = StringsTable.named(table, in: self)?.translation(of: key, into: Self.wanted) else {
      return value.flatMap { $0.isEmpty ? nil : $0 } ?? key
    }
    return PluralFormats.format(of: found)
  }

  // Foundation's other ways to find a resource all come to these two.

  override func url(forResource name: String?, withExtension ending: String?, subdirectory: String?) -> URL? {
    let found: [URL] = languageFolders.compactMap {
      url(forResource: name, withExtension: ending, subdirectory: subdirectory, localization: $0)
    }
    // Each language falls back on the base folder, which must not hide a translation further down the list.
    return found.first { !$0.pathComponents.contains("Base.lproj") && isWanted($0) } ?? found.first
      ?? super.url(forResource: name, withExtension: ending, subdirectory: subdirectory)
  }

  override func urls(forResourcesWithExtension ending: String?, subdirectory: String?) -> [NSURL]? {
    let folders: [String] = languageFolders
    if folders.isEmpty { return super.urls(forResourcesWithExtension: ending, subdirectory: subdirectory) }
    var names: Set<String?> = []
    return (folders + ["Base"]).flatMap {
      urls(forResourcesWithExtension: ending, subdirectory: subdirectory, localization: $0) ?? []
    }
    .filter { names.insert($0.lastPathComponent).inserted }
  }

  override var localizedInfoDictionary: [String: Any]? {
    StringsTable.named("InfoPlist", in: self)?.translations(into: Self.wanted).mapValues(\.plainFormat)
  }

  override func object(forInfoDictionaryKey key: String) -> Any? {
    localizedInfoDictionary?[key] ?? infoDictionary?[key]
  }

  /// The folders to search: the user's language, and then the development language.
  private var languageFolders: [String] {
    let languages: BundleLanguages = BundleLanguages.of(self)
    let source: String = languages.development ?? "en"
    let chosen: [String] = LanguageChoice.matches(for: Self.wanted, among: Array(Set(languages.folders + [source])))
    return (chosen + LanguageChoice.matches(for: [source], among: languages.folders))
      .filter(languages.folders.contains)
  }

  private func isWanted(_ url: URL) -> Bool {
    let folders: [String] = url.pathComponents.filter { $0.hasExtension(".lproj") }.map { String($0.dropLast(6)) }
    return !LanguageChoice.matches(for: Self.wanted, among: folders).isEmpty
  }
}

extension Bundle {
  /// Takes the place of `preferredLocalizations(from:)`, through the linker's `--wrap`, since a class method is called
  /// without the table. It is sound because it has the signature that its name spells.
  @_silgen_name("__wrap_$s10Foundation6BundleC22preferredLocalizations4fromSaySSGAF_tFZ")
  package static func usersPreferredLocalizations(from localizations: [String]) -> [String] {
    preferredLocalizations(from: localizations, forPreferences: ProcessLocale.standard.user.languages)
  }

  /// Returns those of some localizations that suit a list of languages best, the closest first.
  ///
  /// A class method is called without the table. The compiler prefers this one, whose list is not optional.
  public static func preferredLocalizations(from localizations: [String], forPreferences preferences: [String])
    -> [String]
  {
    let found: [String] = LanguageChoice.matches(for: preferences + ["en"], among: localizations)
    return found.isEmpty ? [localizations.first ?? "en"] : found
  }
}
