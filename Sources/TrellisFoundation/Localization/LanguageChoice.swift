import Foundation

/// Chooses among translations. A language is a tag in lower case, such as "pt-br".
package enum LanguageChoice {
  /// Old projects name their folders and their development language in English.
  private static let oldNames: [String: String] = [
    "english": "en", "german": "de", "french": "fr", "spanish": "es", "italian": "it", "dutch": "nl", "japanese": "ja",
  ]

  private static let rightToLeft: Set<Substring> = [
    "ar", "he", "fa", "ur", "ps", "ckb", "dv", "yi", "ug", "sd", "ks", "syr", "nqo", "lrc", "mzn",
  ]

  static func tag(_ name: String) -> String {
    let tag: String = String(name.prefix { $0 != "@" }.lowercased().map { $0 == "_" ? "-" : $0 })
    return oldNames[tag] ?? tag
  }

  /// A locale's name as Apple's platforms list a language, such as "de-DE" or "zh-Hant-TW".
  static func standardTag(_ name: String) -> String {
    let parts: Parts = Parts(tag(name))
    let showsScript: Bool = parts.language == "zh" || tag(name).split(separator: "-").contains { $0.count == 4 }
    let script: String? = showsScript ? parts.script.map { $0.prefix(1).uppercased() + $0.dropFirst() } : nil
    return [String(parts.language), script, parts.region?.uppercased()].compactMap(\.self).joined(separator: "-")
  }

  static func isRightToLeft(_ name: String) -> Bool {
    let parts: Parts = Parts(tag(name))
    return parts.script.map { $0 == "arab" || $0 == "hebr" } ?? rightToLeft.contains(parts.language)
  }

  /// The translations to consult for the first of `wanted` that has any, the closest first.
  package static func matches(for wanted: [String], among available: [String]) -> [String] {
    for name: String in wanted {
      let own: Parts = Parts(tag(name))
      func distance(_ other: String) -> Int {
        let region: Substring? = Parts(tag(other)).region
        return region == own.region ? 0 : region == nil ? 2 : region == own.parentRegion ? 1 : 3
      }
      let found: [String] = available.filter { other in
        let parts: Parts = Parts(tag(other))
        return parts.language == own.language && parts.script == own.script
      }
      if !found.isEmpty { return found.sorted { (distance($0), $0) < (distance($1), $1) } }
    }
    return []
  }

  private struct Parts {
    let language: Substring
    let script: Substring?
    let region: Substring?

    init(_ tag: String) {
      let parts: [Substring] = tag.split(separator: "-")
      let region: Substring? = parts.dropFirst().first { (2...3).contains($0.count) }
      let language: Substring = parts.first == "no" ? "nb" : parts.first == "iw" ? "he" : parts.first ?? ""
      let usualScript: Substring? =
        switch language {
        case "zh": ["tw", "hk", "mo"].contains(region) ? "hant" : "hans"
        case "sr": "cyrl"
        default: nil
        }
      self.language = language
      script = parts.dropFirst().first { $0.count == 4 } ?? usualScript
      self.region = region
    }

    /// The region whose translation is closer than the language's main one: Latin America's for Mexico.
    var parentRegion: Substring? {
      guard let region else { return nil }
      return switch language {
      case "es": region == "es" ? nil : "419"
      case "pt": region == "br" ? nil : "pt"
      case "en": ["us", "ca", "ph"].contains(region) ? nil : "gb"
      default: nil
      }
    }
  }
}
