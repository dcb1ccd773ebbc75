import Foundation

/// The pictures of an app's icon, from which an icon theme is made.
struct AppIcon {
  /// The theme's folder, from that of the program.
  static let themePath: String = "icons/hicolor"
  private static let sides: [Int] = [16, 24, 32, 48, 64, 128, 256, 512]

  /// One icon, in one size or several.
  let files: [URL]

  /// Returns the theme's files by their paths from the program's folder. They are kept in `folder`.
  func theme(named name: String, in folder: URL, cache: Cache) throws -> [String: URL] {
    try cache.make(folder, from: files.map(\.stamp)) { try writeSizes(in: folder) }
    let pairs: [(String, URL)] = folder.children.map { file in
      ("\(Self.themePath)/\(file.deletingPathExtension().lastPathComponent)/apps/\(name).png", file)
    }
    return Dictionary(uniqueKeysWithValues: pairs)
  }

  /// Writes `16x16.png` and so on, each from the smallest picture that is large enough.
  func writeSizes(in folder: URL) throws {
    let images: [IconImage] = try files.map(IconImage.init).sorted { $0.side < $1.side }
    guard let largest: IconImage = images.last else { return }
    try? FileManager.default.removeItem(at: folder)
    // Whatever shows the icon can enlarge it as well as this could.
    for side in Self.sides where side <= largest.side || side == Self.sides[0] {
      let image: IconImage = images.first { $0.side >= side } ?? largest
      try image.write(to: folder.appending(path: "\(side)x\(side).png").makingFolder(), side: side)
    }
  }
}

extension AppIcon {
  /// Fails if the app's catalogs have no icon set, or one with no picture, as in Xcode's templates.
  init?(of project: Project) throws {
    let catalogs: [URL] = project.app.resources.filter { $0.isShipped && $0.source.hasExtension("xcassets") }
      .map(\.source)
    let sets: [URL] = catalogs.distinct.flatMap(Self.sets)
    let named: [URL] = [project.info.text("CFBundleIconName"), "AppIcon"].compactMap { name in
      sets.first { $0.deletingPathExtension().lastPathComponent.lowercased() == name?.lowercased() }
    }
    guard let set: URL = named.first ?? (sets.count == 1 ? sets[0] : nil) else { return nil }
    let list: URL = set.appending(path: "Contents.json").ignoringCase
    guard let json: Any = try? JSONSerialization.jsonObject(with: Data(contentsOf: list)) else {
      throw Failure("\(list.shownPath) is missing or damaged: it must be JSON.")
    }
    let images: [Tree] = Tree(json)["images"].items.filter { $0["filename"].string?.isEmpty == false }
    // Dark and tinted versions are for backgrounds that a desktop does not have.
    let light: [Tree] = images.filter { $0["appearances"].items.isEmpty }
    // Only a Mac's icon has its own outline and margin, as a desktop's icons do.
    let forMac: [Tree] = light.filter { $0["idiom"].string == "mac" }
    guard let chosen: [Tree] = [forMac, light, images].first(where: { !$0.isEmpty }) else { return nil }
    let listed: [URL] = chosen.compactMap { $0["filename"].string }.distinct.map {
      set.appending(path: $0).ignoringCase
    }
    // As in Xcode, a size whose file has gone stops nothing, while there is another.
    files = listed.contains(where: \.exists) ? listed.filter(\.exists) : listed
  }

  private static func sets(in group: URL) -> [URL] {
    group.folders(depth: 8).filter { $0.hasExtension("appiconset") }
  }
}
