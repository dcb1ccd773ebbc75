import Foundation

/// Finds a family from any of the names by which apps ask for a font: "Noto Serif", "Noto Serif Bold" or
/// "NotoSerif-BoldItalic".
struct FontNames {
  struct Match: Equatable {
    let family: String
    var weight: Int = 400
    var isItalic: Bool = false
  }

  private static let weights: [String: Int] = [
    "thin": 100, "hairline": 100, "extralight": 200, "ultralight": 200, "light": 300, "": 400, "regular": 400,
    "roman": 400, "book": 400, "medium": 500, "semibold": 600, "demibold": 600, "bold": 700, "extrabold": 800,
    "ultrabold": 800, "heavy": 800, "black": 900,
  ]

  private let families: [String: String]

  init(families: [String]) {
    self.families = Dictionary(families.map { (Self.key($0), $0) }, uniquingKeysWith: min)
  }

  func match(_ name: String) -> Match? {
    var key: String = Self.key(name)
    if let family: String = families[key] { return Match(family: family) }
    let slant: String? = ["italic", "oblique"].first(where: key.hasSuffix)
    key.removeLast(slant?.count ?? 0)
    for (suffix, weight) in Self.weights.sorted(by: { $0.key.count < $1.key.count }) where key.hasSuffix(suffix) {
      if let family: String = families[String(key.dropLast(suffix.count))] {
        return Match(family: family, weight: weight, isItalic: slant != nil)
      }
    }
    return nil
  }

  /// The font files that lie in a folder, or anywhere in its `Fonts` folder and its resource bundles.
  static func files(in folder: URL?) -> [URL] {
    guard let folder else { return [] }
    let entries: [URL] =
      (try? FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)) ?? []
    let nested: [URL] =
      entries
      .filter { ["resources", "bundle"].contains($0.pathExtension) || $0.lastPathComponent == "Fonts" }
      .flatMap { inner in
        ((try? FileManager.default.subpathsOfDirectory(atPath: inner.path)) ?? []).map(inner.appendingPathComponent)
      }
    return (entries + nested).filter { ["ttf", "otf", "ttc"].contains($0.pathExtension.lowercased()) }
  }

  private static func key(_ name: String) -> String {
    name.lowercased().filter { $0.isLetter || $0.isNumber }
  }
}
