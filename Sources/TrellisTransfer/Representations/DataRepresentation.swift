import Foundation
import TrellisCore
import UniformTypeIdentifiers

/// A value as data that closures make and read.
public struct DataRepresentation<Item>: TransferRepresentation {
  public let _forms: [_TransferForm<Item>]

  private init(_ type: UTType, encode: Conversion<Item, Data>?, decode: Conversion<Data, Item>?) {
    let form: _TransferForm<Item> = _TransferForm(
      type: type, encode: encode?.then(.immediate { TransferredData(data: $0, type: type) }),
      decode: decode.map(Conversion<TransferredData, Data>.immediate(\.data).then))
    _forms = [form]
  }

  /// Creates a form that is both exported and imported.
  public init(
    contentType: UTType, exporting: @escaping (Item) throws -> Data, importing: @escaping (Data) throws -> Item
  ) {
    self.init(contentType, encode: .immediate(exporting), decode: .immediate(importing))
  }

  /// Creates a form that is only exported.
  public init(exportedContentType: UTType, exporting: @escaping (Item) throws -> Data) {
    self.init(exportedContentType, encode: .immediate(exporting), decode: nil)
  }

  /// Creates a form that is only imported.
  public init(importedContentType: UTType, importing: @escaping (Data) throws -> Item) {
    self.init(importedContentType, encode: nil, decode: .immediate(importing))
  }

  /// Creates a form that is both exported and imported, which may wait.
  public init(
    contentType: UTType, exporting: @escaping @Sendable (Item) async throws -> Data,
    importing: @escaping @Sendable (Data) async throws -> Item
  ) {
    self.init(contentType, encode: .waiting(exporting), decode: .waiting(importing))
  }

  /// Creates a form that is only exported, which may wait.
  public init(exportedContentType: UTType, exporting: @escaping @Sendable (Item) async throws -> Data) {
    self.init(exportedContentType, encode: .waiting(exporting), decode: nil)
  }

  /// Creates a form that is only imported, which may wait.
  public init(importedContentType: UTType, importing: @escaping @Sendable (Data) async throws -> Item) {
    self.init(importedContentType, encode: nil, decode: .waiting(importing))
  }
}
