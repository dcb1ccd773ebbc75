import Foundation
import Testing

/// A bundle of files that a test makes. It goes when this does.
final class ScratchBundle {
  static let samples: URL = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "../Images/Samples")

  private let folder: ScratchFolder
  let bundle: Bundle

  /// A value that starts with "<-" names one of the sample images.
  init(_ files: [String: String], data: [String: Data] = [:]) throws {
    folder = try ScratchFolder()
    let texts: [String: Data] = try files.mapValues {
      $0.hasPrefix("<-") ? try Data(contentsOf: Self.samples.appending(path: $0.dropFirst(2))) : Data($0.utf8)
    }
    for (path, contents) in texts.merging(data, uniquingKeysWith: { $1 }) {
      let url: URL = URL(fileURLWithPath: folder.url.path + "/" + path)
      try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
      try contents.write(to: url)
    }
    bundle = try #require(Bundle(url: folder.url))
  }

  /// A message with the bundle's own path taken out.
  func relative(_ message: String) -> String { message.replacing(bundle.bundleURL.path + "/", with: "") }
}
