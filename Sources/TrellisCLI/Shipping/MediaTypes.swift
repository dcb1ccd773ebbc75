import Foundation

/// The media types that every desktop knows.
struct MediaTypes {
  private static let pictures: [String] = ["image/png", "image/jpeg", "image/gif", "image/tiff", "image/webp"]
  private static let sounds: [String] = ["audio/mpeg", "audio/mp4", "audio/x-wav"]
  private static let films: [String] = ["video/mp4", "video/quicktime"]

  /// The desktop's names for Apple's common types. It has none for "any picture", so that is a list.
  static let byIdentifier: [String: [String]] = [
    "public.text": ["text/plain"], "public.plain-text": ["text/plain"], "public.utf8-plain-text": ["text/plain"],
    "public.source-code": ["text/plain"], "public.swift-source": ["text/plain"],
    "net.daringfireball.markdown": ["text/markdown"], "public.comma-separated-values-text": ["text/csv"],
    "public.tab-separated-values-text": ["text/tab-separated-values"], "public.rtf": ["application/rtf"],
    "public.html": ["text/html"], "public.xml": ["application/xml"], "public.yaml": ["application/x-yaml"],
    "public.json": ["application/json"], "public.vcard": ["text/vcard"], "com.apple.ical.ics": ["text/calendar"],
    "com.adobe.pdf": ["application/pdf"], "org.idpf.epub-container": ["application/epub+zip"],
    "public.zip-archive": ["application/zip"], "org.gnu.gnu-zip-archive": ["application/gzip"],
    "public.image": pictures, "public.png": ["image/png"], "public.jpeg": ["image/jpeg"],
    "com.compuserve.gif": ["image/gif"], "public.tiff": ["image/tiff"], "com.microsoft.bmp": ["image/bmp"],
    "public.svg-image": ["image/svg+xml"], "org.webmproject.webp": ["image/webp"], "public.heic": ["image/heif"],
    "public.audio": sounds, "public.mp3": ["audio/mpeg"], "public.mpeg-4-audio": ["audio/mp4"],
    "com.microsoft.waveform-audio": ["audio/x-wav"], "public.movie": films, "public.video": films,
    "public.mpeg-4": ["video/mp4"], "com.apple.quicktime-movie": ["video/quicktime"],
    "public.folder": ["inode/directory"],
  ]

  private(set) var names: Set<String> = []
  private(set) var byExtension: [String: [String]] = [:]

  /// Reads the standard list. The merged one beside it would also have the types of an earlier package of the app.
  init() throws {
    let file: String = "/usr/share/mime/packages/freedesktop.org.xml"
    guard let data: Data = FileManager.default.contents(atPath: file) else {
      throw Failure("The app has document types, which need \(file). Install the package shared-mime-info.")
    }
    var current: String = ""
    for tag in data.split(separator: UInt8(ascii: "<")) {
      func value(after start: String) -> String? {
        guard tag.starts(with: start.utf8) else { return nil }
        return String(decoding: tag.dropFirst(start.utf8.count).prefix { $0 != UInt8(ascii: "\"") }, as: UTF8.self)
      }
      if let name: String = value(after: "mime-type type=\"") {
        current = name
        names.insert(name)
      } else if let name: String = value(after: "alias type=\"") {
        names.insert(name)
      } else if let ending: String = value(after: "glob pattern=\"*.") {
        byExtension[ending.lowercased(), default: []].append(current)
      }
    }
  }
}
