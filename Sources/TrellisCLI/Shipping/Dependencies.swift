import Foundation

/// The Debian packages that an app opens while it runs. Those that it links are found by reading the program.
struct Dependencies {
  /// The decoders that only some pictures need, by the pictures' extension.
  private static let decoders: KeyValuePairs<String, String> = [
    "webp": "webp-pixbuf-loader", "heic": "heif-gdk-pixbuf", "pdf": "libpoppler-glib8",
  ]

  /// `librsvg2-common` lets GTK read an icon that is an SVG.
  private(set) var required: [String] = [
    "libgtk-4-1 (>= 4.8)", "libpangocairo-1.0-0 (>= 1.50)", "libcairo2", "libgdk-pixbuf-2.0-0", "librsvg2-2",
    "librsvg2-common", "bootstrap-icons", "fonts-inter",
  ]
  private(set) var recommended: [String] = ["fonts-dejavu-core", "fonts-noto-color-emoji"]
  private(set) var suggested: [String] = ["fonts-noto-core", "fonts-noto-cjk", "fonts-quicksand", "xdg-utils"]
  /// The packages of the libraries that Foundation links for this app, for where no tool will read the program.
  let linked: [String]
  let usesNetwork: Bool
  /// The targets of the frameworks that it links.
  let frameworks: [String]

  /// - Parameters:
  ///   - modules: All that the app imports.
  ///   - files: The paths of its resources.
  init(importing modules: Set<String>, files: [String]) {
    let libraries: [Toolkit.SystemLibrary] = Toolkit.SystemLibrary.all.filter { !modules.isDisjoint(with: $0.modules) }
    linked = libraries.map(\.package)
    usesNetwork = libraries.contains { $0.name == "curl" }
    frameworks = Framework.needed(by: modules).map(\.target)
    if usesNetwork { required.append("ca-certificates") }
    if modules.contains("SwiftData") { required.append("libsqlite3-0") }
    required += Framework.needed(by: modules).flatMap(\.packages).distinct
    for (ending, package) in Self.decoders {
      if files.contains(where: { $0.lowercased().hasSuffix("." + ending) }) {
        required.append(package)
      } else if usesNetwork, ending == "webp" {
        // Many of the web's pictures are.
        recommended.append(package)
      } else {
        suggested.append(package)
      }
    }
  }

  /// What `apt install` must be given.
  var names: [String] { required.map { String($0.prefix { $0 != " " }) } + linked }
}
