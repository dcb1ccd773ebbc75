import Foundation

/// What a file among an app's sources seems to be.
enum FileKind {
  /// A private key, or a store of them.
  case key
  /// Something that its name or its folder marks as private, or as being about the project and not for the app.
  case notForTheApp
  /// A picture, a sound, a font, a catalog or a common kind of data.
  case content
  case unknown

  private static let keyExtensions: Set<String> = [
    "p8", "p12", "pfx", "key", "ppk", "jks", "keystore", "keychain", "keychain-db", "kdbx", "gpg", "env",
    "mobileprovision", "provisionprofile",
  ]
  private static let keyNames: Set<String> = [".env", ".netrc", ".npmrc", ".pypirc", ".git-credentials", ".htpasswd"]
  /// A key in text is a few thousand bytes.
  private static let keySizeLimit: Int = 100_000

  private static let mediaExtensions: Set<String> = [
    "png", "jpg", "jpeg", "gif", "webp", "heic", "bmp", "tif", "tiff", "svg", "ico", "icns", "pdf", "ttf", "otf", "ttc",
    "mp3", "m4a", "aac", "wav", "aif", "aiff", "caf", "flac", "ogg", "mid", "mp4", "m4v", "mov", "webm", "usdz",
    "xcassets", "xcstrings", "strings", "stringsdict", "bundle",
  ]
  private static let dataExtensions: Set<String> = [
    "json", "geojson", "plist", "txt", "csv", "tsv", "xml", "md", "rtf", "html", "css",
  ]
  private static let paperwork: Set<String> = ["readme", "changelog", "contributing", "makefile", "dockerfile"]
  private static let secretWords: [String] = ["secret", "credential", "password", "token", "apikey", "serviceaccount"]
  private static let privateFolders: Set<String> = [
    "private", "secret", "secrets", "credentials", "fastlane", "scripts", "ci_scripts", "docs", "screenshots", "build",
  ]

  /// - Parameter folders: The names of those between the app's folder and the file.
  init(of url: URL, in folders: [String] = []) {
    let ending: String = url.pathExtension.lowercased()
    let name: String = url.lastPathComponent.lowercased()
    let isMedia: Bool = Self.mediaExtensions.contains(ending)
    let isPaperwork: Bool = Self.paperwork.contains(String(name.prefix(while: \.isLetter))) && !isMedia
    let soundsSecret: Bool = !isMedia && Self.secretWords.contains(where: name.filter(\.isLetter).contains)
    if Self.isKey(url) {
      self = .key
    } else if isPaperwork || soundsSecret || folders.contains(where: { Self.privateFolders.contains($0.lowercased()) })
    {
      self = .notForTheApp
    } else {
      self = isMedia || Self.dataExtensions.contains(ending) ? .content : .unknown
    }
  }

  static func isKey(_ url: URL) -> Bool {
    let ending: String = url.pathExtension.lowercased()
    let name: String = url.lastPathComponent.lowercased()
    return keyExtensions.contains(ending) || keyNames.contains(name) || name.hasPrefix(".env.")
      || !mediaExtensions.contains(ending) && holdsPrivateKey(url)
  }

  private static func holdsPrivateKey(_ url: URL) -> Bool {
    let facts: URLResourceValues? = try? url.resolvingSymlinksInPath().resourceValues(forKeys: [
      .isRegularFileKey, .fileSizeKey,
    ])
    guard facts?.isRegularFile == true, facts?.fileSize ?? 0 <= keySizeLimit,
      let data: Data = FileManager.default.contents(atPath: url.path)
    else { return false }
    return ["PRIVATE KEY-----", "PRIVATE KEY BLOCK-----"].contains { data.range(of: Data($0.utf8)) != nil }
  }
}
