import Foundation

/// Chooses among translations. A language is a tag in lower case, such as "pt-br".
enum LanguageChoice {
  /// The user's languages, the favourite first, as they spelled them.
  static let preferred: [String] = preferred(in: ProcessInfo.processInfo.environment)

  static func preferred(in variables: [String: String]) -> [String] {
    let locale: String? = ["LC_ALL", "LC_MESSAGES", "LANG"].compactMap { variables[$0] }.first { !$0.isEmpty }
    return ((variables["LANGUAGE"] ?? "") + ":" + (locale ?? "")).split(separator: ":")
      .map { String($0.prefix { $0 != "." && $0 != "@" }) }.filter { $0 != "C" && $0 != "POSIX" }
  }

  static func tag(_ name: String) -> String { name.prefix { $0 != "@" }.lowercased().replacing("_", with: "-") }

  /// The translations to consult for the first of `wanted` that has any, the closest first.
  static func matches(for wanted: [String], among available: [String]) -> [String] {
    for name: String in wanted {
      let own: Parts = Parts(tag(name))
      func distance(_ other: Parts) -> Int { other.region == own.region ? 0 : other.region == nil ? 1 : 2 }
      let found: [(tag: String, parts: Parts)] = available.map { ($0, Parts($0)) }
        .filter { $0.1.language == own.language && $0.1.script == own.script }
      if !found.isEmpty {
        return found.sorted { (distance($0.parts), $0.tag) < (distance($1.parts), $1.tag) }.map(\.tag)
      }
    }
    return []
  }

  private struct Parts {
    let language: Substring
    let script: Substring?
    let region: Substring?

    init(_ tag: String) {
      let parts: [Substring] = tag.split(separator: "-")
      let region: Substring? = parts.dropFirst().first { $0.count < 4 }
      let usualScripts: [Substring: Substring] = [
        "zh": ["tw", "hk", "mo"].contains(region) ? "hant" : "hans", "sr": "cyrl",
      ]
      language = parts.first == "no" ? "nb" : parts.first ?? ""
      script = parts.dropFirst().first { $0.count == 4 } ?? usualScripts[language]
      self.region = region
    }
  }
}

extension Locale {
  /// Foundation's current locale ignores the user's variables on Linux, so it stands for them.
  var languages: [String] { self == .current || self == .autoupdatingCurrent ? LanguageChoice.preferred : [identifier] }
}

extension EnvironmentValues {
  /// `nil` unless a view has set one.
  var chosenLocale: Locale? { values[Locale.self, default: Locale?.none] }

  /// The locale whose language `Text` is translated into. By default it is the user's.
  public var locale: Locale {
    get { chosenLocale ?? LanguageChoice.preferred.first.map(Locale.init(identifier:)) ?? .current }
    set { values[Locale.self, default: Locale?.none] = newValue }
  }
}
