import SwiftUI
import UniformTypeIdentifiers

/// A file that the user has chosen in a photo picker.
public struct PhotosPickerItem: Hashable, Sendable {
  /// Whether an item may be converted. Here it is always given as it is.
  public enum EncodingDisambiguationPolicy: Sendable {
    case automatic, current, compatible
  }

  /// The item's name in the photo library, which a file does not have.
  public let itemIdentifier: String?
  private let file: URL?

  public var supportedContentTypes: [UTType] {
    file.map { [UTType(filenameExtension: $0.pathExtension) ?? .data] } ?? []
  }

  /// Names an item in the photo library, which cannot be loaded.
  public init(itemIdentifier: String) {
    self.itemIdentifier = itemIdentifier
    file = nil
  }

  init(file: URL) {
    itemIdentifier = nil
    self.file = file
  }

  /// Returns the file as a value, or `nil` if no such value can be made from a file of its type.
  public func loadTransferable<Value: Transferable>(type: Value.Type) async throws -> Value? {
    guard let file, let contentType: UTType = supportedContentTypes.first else { throw PHPhotosError.denied }
    guard Value.importedContentTypes().contains(where: contentType.conforms) else { return nil }
    return try await Value(importing: file, contentType: contentType)
  }

  /// The same, with a handler that is called off the main thread.
  @discardableResult @preconcurrency
  public func loadTransferable<Value: Transferable & SendableMetatype>(
    type: Value.Type, completionHandler: @escaping @Sendable (Result<Value?, any Error>) -> Void
  ) -> Progress {
    let progress: Progress = Progress(totalUnitCount: 1)
    Task {
      let result: Result<Value?, any Error>
      do {
        result = .success(try await loadTransferable(type: type))
      } catch {
        result = .failure(error)
      }
      progress.completedUnitCount = 1
      completionHandler(result)
    }
    return progress
  }
}
