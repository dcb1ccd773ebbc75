/// An entry of a set's `Contents.json`, which serves some devices and appearances.
protocol AssetVariant {
  var idiom: String? { get }
  var appearances: [AssetAppearance]? { get }
}

struct AssetAppearance: Decodable {
  let appearance: String
  let value: String
}

extension Array where Element: AssetVariant {
  /// The entry that suits a scheme best. Among equals it is the first.
  func best(for scheme: ColorScheme) -> Element? {
    func misfit(_ entry: Element) -> (Int, Int, Int) {
      let appearances: [AssetAppearance] = entry.appearances ?? []
      let luminosity: String? = appearances.first { $0.appearance == "luminosity" }?.value
      let idioms: [String] = ["universal", "mac", "iphone", "ipad"]
      return (
        appearances.count { $0.appearance != "luminosity" },
        luminosity == nil ? 1 : luminosity == (scheme == .dark ? "dark" : "light") ? 0 : 2,
        idioms.firstIndex(of: entry.idiom ?? "universal") ?? idioms.count
      )
    }
    return self.min { misfit($0) < misfit($1) }
  }
}

extension ResourceFolder {
  /// The path of a set's `Contents.json`.
  func contentsPath() throws(ResourceError) -> String {
    guard let found: String = path(of: "Contents.json") else { throw ResourceError("\(path) has no Contents.json") }
    return found
  }
}
