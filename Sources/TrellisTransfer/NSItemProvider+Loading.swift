import Foundation
import TrellisCore
import UniformTypeIdentifiers

extension NSItemProvider {
  /// Gives the item as a transferable value.
  @discardableResult
  public func loadTransferable<Item: Transferable>(
    type: Item.Type, completionHandler: @escaping (Result<Item, any Error>) -> Void
  ) -> Progress {
    let progress: Progress = Progress(totalUnitCount: 1)
    load(type) { result in
      progress.completedUnitCount = 1
      completionHandler(result)
    }
    return progress
  }

  /// Gives the item as data of a type.
  @discardableResult
  public func loadDataRepresentation(
    for contentType: UTType, completionHandler: @escaping (Data?, (any Error)?) -> Void
  ) -> Progress {
    load(contentType, converting: \.data, for: completionHandler)
  }

  /// Gives the item as data of the type with an identifier.
  @discardableResult
  public func loadDataRepresentation(
    forTypeIdentifier typeIdentifier: String, completionHandler: @escaping (Data?, (any Error)?) -> Void
  ) -> Progress {
    loadDataRepresentation(for: UTType(importedAs: typeIdentifier), completionHandler: completionHandler)
  }

  /// Gives the item as a file of a type, which is deleted when `completionHandler` returns.
  @discardableResult
  public func loadFileRepresentation(
    for contentType: UTType, openInPlace: Bool = false, completionHandler: @escaping (URL?, Bool, (any Error)?) -> Void
  ) -> Progress {
    var folder: ScratchFolder? = nil
    func write(_ data: TransferredData) throws -> URL {
      let new: ScratchFolder = try ScratchFolder()
      folder = new
      return try data.write(in: new.url)
    }
    return load(contentType, converting: write) { file, error in
      completionHandler(file, false, error)
      folder?.remove()
    }
  }

  /// Gives the item as a file of the type with an identifier, which is deleted when `completionHandler` returns.
  @discardableResult
  public func loadFileRepresentation(
    forTypeIdentifier typeIdentifier: String, completionHandler: @escaping (URL?, (any Error)?) -> Void
  ) -> Progress {
    loadFileRepresentation(for: UTType(importedAs: typeIdentifier)) { completionHandler($0, $2) }
  }

  /// Gives the item as `Data` of a type.
  public func loadItem(
    forTypeIdentifier typeIdentifier: String, options: [AnyHashable: Any]? = nil,
    completionHandler: @escaping (Any?, (any Error)?) -> Void
  ) {
    loadDataRepresentation(forTypeIdentifier: typeIdentifier) { completionHandler($0, $1) }
  }

  /// Returns the item as `Data` of a type.
  public func loadItem(forTypeIdentifier typeIdentifier: String, options: [AnyHashable: Any]? = nil) async throws
    -> any Sendable
  {
    try await answer { load(UTType(importedAs: typeIdentifier), reply: $0) }.data
  }

  func load<Value>(
    _ type: UTType, converting convert: @escaping (TransferredData) throws -> Value,
    for handler: @escaping (Value?, (any Error)?) -> Void
  ) -> Progress {
    let progress: Progress = Progress(totalUnitCount: 1)
    load(type) { result in
      progress.completedUnitCount = 1
      do { try handler(convert(result.get()), nil) } catch { handler(nil, error) }
    }
    return progress
  }
}
