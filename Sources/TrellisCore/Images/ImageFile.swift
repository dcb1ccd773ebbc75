import Foundation
import TrellisGraph

/// Why an image cannot be shown, as the end of a sentence.
package struct ImageError: Error, Equatable {
  let reason: String

  package init(_ reason: String) {
    self.reason = reason
  }
}

/// An image file whose header has been read.
package struct ImageFile: Hashable, Sendable {
  private static let extensions: [String] = ["png", "jpg", "jpeg", "svg", "gif", "webp", "bmp", "tiff", "tif"]
  private static let resources: Locked<[Image.Source: URL]> = Locked([:])

  package let path: String
  package let header: ImageHeader
  /// So that a file which has been replaced is decoded again.
  private let modified: Date?

  init(_ source: Image.Source) throws(ImageError) {
    let url: URL = try Self.locate(source)
    guard url.isFileURL else { throw ImageError("it is not a file URL") }
    path = url.path
    guard let attributes = try? FileManager.default.attributesOfItem(atPath: url.resolvingSymlinksInPath().path) else {
      throw ImageError("there is no such file")
    }
    guard attributes[.type] as? FileAttributeType == .typeRegular, let file = FileHandle(forReadingAtPath: path) else {
      throw ImageError("it is not a file that can be read")
    }
    modified = attributes[.modificationDate] as? Date
    header = try ImageHeader { offset, count in
      try? file.seek(toOffset: UInt64(offset))
      return Array((try? file.read(upToCount: count)) ?? Data())
    }
  }

  /// In points. A name that ends in "@2x" or "@3x" has that many pixels to each.
  var size: CGSize {
    let stem: Substring = path[..<(path.lastIndex(of: ".") ?? path.endIndex)]
    let scale: CGFloat = stem.hasSuffix("@3x") ? 3 : stem.hasSuffix("@2x") ? 2 : 1
    return CGSize(width: header.size.width / scale, height: header.size.height / scale)
  }

  private static func locate(_ source: Image.Source) throws(ImageError) -> URL {
    if case .file(let url) = source { return url }
    if let url: URL = resources.withValue({ $0[source] }) { return url }
    guard case .named(let name, let bundle) = source, let folder: URL = (bundle ?? .main).resourceURL,
      let url: URL = resource(named: name, in: folder)
    else { throw ImageError("the bundle has no file of that name") }
    resources.withValue { $0[source] = url }
    return url
  }

  /// Prefers the sharpest that there is. SwiftPM puts a target's resources in a folder beside the program.
  private static func resource(named name: String, in folder: URL) -> URL? {
    let nested: [String] = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? [])
      .filter { $0.hasSuffix(".resources") }.sorted()
    let endings: [String] = extensions + extensions.map { $0.uppercased() }
    let names: [String] = ["@3x", "@2x", ""].flatMap { scale in endings.map { "\(name)\(scale).\($0)" } }
    for place: URL in [folder] + nested.map(folder.appendingPathComponent) {
      let candidates: [String] = (name.contains(".") ? [name] : []) + names
      if let found = candidates.first(where: { FileManager.default.fileExists(atPath: "\(place.path)/\($0)") }) {
        return place.appendingPathComponent(found)
      }
    }
    return nil
  }
}
