import Foundation
import TrellisCore
import UniformTypeIdentifiers

/// A value that can be dragged, copied, shared or exported.
public protocol Transferable {
  associatedtype Representation: TransferRepresentation

  /// The forms that the value can take on the way, best first.
  @TransferRepresentationBuilder<Self> static var transferRepresentation: Representation { get }
}

extension Transferable {
  /// The builder sees to their type. The protocol cannot, since `some TransferRepresentation` would hide it.
  static var transferForms: [_TransferForm<Self>] {
    transferRepresentation._forms.compactMap { $0 as? _TransferForm<Self> }
  }

  /// The forms in which this value can leave.
  var exportForms: [_TransferForm<Self>] { Self.transferForms.filter { $0.encode != nil && $0.isOffered(self) } }

  /// Returns the types that values of this type can be exported as, best first.
  public static func exportedContentTypes(visibility: TransferRepresentationVisibility = .all) -> [UTType] {
    transferForms.filter { $0.encode != nil && $0.isVisible(to: visibility) }.map(\.type)
  }

  /// Returns the types that a value can be made from, best first.
  public static func importedContentTypes() -> [UTType] { transferForms.filter { $0.decode != nil }.map(\.type) }

  /// Returns the types that this value can be exported as, best first.
  public func exportedContentTypes(_ visibility: TransferRepresentationVisibility = .all) -> [UTType] {
    exportForms.filter { $0.isVisible(to: visibility) }.map(\.type)
  }

  /// Returns the types that a value can be made from, best first.
  public func importedContentTypes() -> [UTType] { Self.importedContentTypes() }

  /// A name for the value as a file.
  public var suggestedFilename: String? { exportForms.lazy.compactMap { $0.name(self) }.first }

  /// Returns the value as data of a type, or with `nil` of its best type.
  public func exported(as contentType: UTType?) async throws -> Data {
    try await answer { NSItemProvider(self).load(contentType, reply: $0) }.data
  }

  /// Creates a value from data of a type, or with `nil` of the best type that it can be made from.
  public init(importing data: Data, contentType: UTType?) async throws {
    let type: UTType = contentType ?? Self.importedContentTypes().first ?? .data
    self = try await answer { NSItemProvider(data, as: type).load(Self.self, reply: $0) }
  }

  /// Creates a value from a file of a type, or with `nil` of the type that its name shows.
  public init(importing file: URL, contentType: UTType?) async throws {
    let provider: NSItemProvider = NSItemProvider()
    provider.register(file: file, as: contentType)
    self = try await answer { provider.load(Self.self, reply: $0) }
  }

  /// Writes the value to a new file in a folder, and returns where that is.
  public func export(to destinationDirectory: URL, contentType: UTType?) async throws -> URL {
    try await answer { NSItemProvider(self).load(contentType, reply: $0) }.write(in: destinationDirectory)
  }

  /// Calls `fileHandler` with the value as a file, which is deleted afterwards.
  public func withExportedFile<Result>(contentType: UTType?, fileHandler: (URL) async throws -> Result) async throws
    -> Result
  {
    let folder: ScratchFolder = try ScratchFolder()
    defer { folder.remove() }
    return try await fileHandler(export(to: folder.url, contentType: contentType))
  }
}

extension Never: Transferable {
  public static var transferRepresentation: _TransferForms<Never> { _TransferForms(_forms: []) }
}
