import UniformTypeIdentifiers

/// A value that can be read from a file and written to one.
@preconcurrency
public protocol FileDocument: Sendable {
  typealias ReadConfiguration = FileDocumentReadConfiguration
  typealias WriteConfiguration = FileDocumentWriteConfiguration

  /// The types that it can be read from.
  static var readableContentTypes: [UTType] { get }
  /// The types that it can be written as: by default, the same.
  static var writableContentTypes: [UTType] { get }

  /// Reads a document.
  init(configuration: ReadConfiguration) throws

  /// Returns what to write.
  func fileWrapper(configuration: WriteConfiguration) throws -> FileWrapper
}

extension FileDocument {
  public static var writableContentTypes: [UTType] { readableContentTypes }
}

/// What a document is read from.
public struct FileDocumentReadConfiguration {
  public let contentType: UTType
  public let file: FileWrapper

  /// Creates a configuration, for reading a file that `fileImporter` has chosen. SwiftUI has no such initializer.
  public init(contentType: UTType, file: FileWrapper) {
    self.contentType = contentType
    self.file = file
  }
}

/// What a document is asked to write.
public struct FileDocumentWriteConfiguration {
  public let contentType: UTType
  /// The file as it was last saved. An export has none.
  public let existingFile: FileWrapper?
  /// Whether the user has not asked for it.
  package var isForDraft: Bool = false
}
