import Foundation

/// What a package says of its app. No text in it has a line break or a control character.
struct Listing {
  /// The options of `trellis package`, and the keys of an Info.plist that they stand for.
  static let keys: [String: String] = [
    "--id": "CFBundleIdentifier", "--name": "CFBundleDisplayName", "--version": "CFBundleShortVersionString",
    "--summary": "TrellisSummary", "--description": "TrellisDescription", "--maintainer": "TrellisMaintainer",
    "--license": "TrellisLicense", "--homepage": "TrellisHomepage",
  ]
  /// Debian demands an address. The builder's own is not ours to publish, and this one can never be anybody's.
  static let noMaintainer: String = "Unknown maintainer <nobody@maintainer.invalid>"

  /// The application id.
  let id: String
  let name: String
  let version: String
  /// `nil` if the project does not count its builds.
  let build: String?
  let summary: String
  let paragraphs: [String]
  /// As `Name <address>`.
  let maintainer: String?
  /// An SPDX expression.
  let license: String?
  let homepage: String?
  let copyright: String?
  /// The desktop's categories.
  let categories: [String]

  /// - Parameter program: The name of the app's program.
  init(_ info: BundleInfo, id: String, program: String) throws {
    func line(_ key: String) -> String? { (info.text(key)?.asOneLine).flatMap { $0.isEmpty ? nil : $0 } }
    self.id = id
    name = line("CFBundleDisplayName") ?? line("CFBundleName") ?? program
    version = line("CFBundleShortVersionString") ?? "1.0"
    build = line("CFBundleVersion")
    summary = line("TrellisSummary") ?? "Desktop application"
    let given: [String] = info.text("TrellisDescription")?.paragraphs ?? []
    let usual: String = "This is \(name), an application that opens in a window, or in a terminal where there is none."
    paragraphs = given.isEmpty ? [usual] : given
    maintainer = line("TrellisMaintainer")
    license = line("TrellisLicense")
    homepage = line("TrellisHomepage")
    copyright = line("NSHumanReadableCopyright")
    categories = Categories.names(for: line("LSApplicationCategoryType"))
    try Self.check(maintainer, of: "--maintainer", is: /[^<>]+ <[^<>@ ]+@[^<>@ ]+\.[^<>@ ]+>/, "Name <address>")
    try Self.check(license, of: "--license", is: /[A-Za-z0-9.+() -]+/, "an SPDX name, such as MIT")
    try Self.check(homepage, of: "--homepage", is: /https?:\/\/[^ ]+/, "a URL that starts with https://")
  }

  /// The name of the package and of its folders. Unlike the app's name, it is not also one of the system's packages.
  var package: String {
    let name: Substring = id.lowercased().replacing("_", with: "-").drop { !$0.isLetter && !$0.isNumber }
    return name.count > 1 ? String(name) : "app." + name
  }

  /// The version and the build as dpkg orders them: `2.0-beta` comes before `2.0`.
  var orderedVersion: String {
    func ordered(_ text: String) -> String {
      text.replacing(/[- ]+(?=[A-Za-z])/, with: "~").replacing(/[^A-Za-z0-9.+~]+/, with: ".")
        .trimmingCharacters(in: CharacterSet(charactersIn: ".+~"))
    }
    let main: String = ordered(version.replacing(/^[vV](?=[0-9])/, with: ""))
    let numbered: String = main.first?.isNumber == true ? main : main.isEmpty ? "0" : "0~" + main
    let count: String = build == version ? "" : ordered(build ?? "")
    return count.isEmpty ? numbered : numbered + "+" + count
  }

  private static func check(_ text: String?, of option: String, is form: Regex<Substring>, _ wording: String) throws {
    guard let text, text.wholeMatch(of: form) == nil else { return }
    throw Failure(
      "\(option), or \(keys[option] ?? "") in Info.plist, must be \(wording). It is \(text.debugDescription).")
  }
}
