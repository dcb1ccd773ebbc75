import Foundation

extension Listing {
  /// - Parameters:
  ///   - command: Its name has no character that would need quoting.
  ///   - types: The media types that the app opens.
  func desktopEntry(command: String, opening types: [String]) -> String {
    let lines: [String] =
      [
        "[Desktop Entry]", "Type=Application", "Name=\(name.asDesktopValue)", "Comment=\(summary.asDesktopValue)",
        "Exec=\(command) %U", "Icon=\(id)", "Terminal=false", "Categories=\(categories.map { $0 + ";" }.joined())",
        "StartupWMClass=\(id)",
      ] + (types.isEmpty ? [] : ["MimeType=\(types.map { $0 + ";" }.joined())"])
    return lines.joined(separator: "\n") + "\n"
  }

  /// The AppStream data, which software centres show.
  func metainfo(command: String, opening types: [String], date: Date) -> String {
    func element(_ name: String, _ text: String?, _ attributes: String = "") -> [String] {
      text.map { ["<\(name)\(attributes)>\($0.asXML)</\(name)>"] } ?? []
    }
    func group(_ name: String, _ lines: [String]) -> [String] {
      ["<\(name)>"] + lines.map { "  " + $0 } + ["</\(name)>"]
    }
    let day: String = date.formatted(.iso8601.year().month().day())
    let parts: [[String]] = [
      element("id", id), element("name", name), element("summary", summary), element("metadata_license", "CC0-1.0"),
      element("project_license", license),
      element("developer_name", maintainer.flatMap { $0.components(separatedBy: " <").first }),
      group("description", paragraphs.flatMap { element("p", $0) }),
      element("launchable", id + ".desktop", " type=\"desktop-id\""), element("url", homepage, " type=\"homepage\""),
      group("provides", element("binary", command) + types.flatMap { element("mediatype", $0) }),
      group("releases", ["<release version=\"\(orderedVersion)\" date=\"\(day)\"/>"]),
    ]
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <component type="desktop-application">
      \(parts.joined().map { "  " + $0 }.joined(separator: "\n"))
      </component>

      """
  }
}
