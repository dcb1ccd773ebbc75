import SwiftUI
import UniformTypeIdentifiers

/// A file that an intent takes or gives.
public struct IntentFile: Sendable {
  public var filename: String
  public var removedOnCompletion: Bool = false
  public let type: UTType?
  public let fileURL: URL?
  private let contents: Data?

  public var data: Data { contents ?? fileURL.flatMap { try? Data(contentsOf: $0) } ?? Data() }

  public init(data: Data, filename: String, type: UTType? = nil) {
    (contents, fileURL, self.filename, self.type) = (data, nil, filename, type)
  }

  public init(fileURL: URL, filename: String? = nil, type: UTType? = nil) {
    (contents, self.fileURL, self.filename, self.type) = (nil, fileURL, filename ?? fileURL.lastPathComponent, type)
  }
}
