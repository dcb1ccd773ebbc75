import Foundation
import TrellisCombine
import TrellisCore
import UniformTypeIdentifiers

/// A value as JSON, or in the format of some coders.
public struct CodableRepresentation<Item: Codable, Encoder: TopLevelEncoder, Decoder: TopLevelDecoder>
where Encoder.Output == Data, Decoder.Input == Data {
  public let _forms: [_TransferForm<Item>]

  /// Creates a form in JSON.
  public init(for itemType: Item.Type = Item.self, contentType: UTType)
  where Encoder == JSONEncoder, Decoder == JSONDecoder {
    self.init(contentType: contentType, encoder: JSONEncoder(), decoder: JSONDecoder())
  }

  /// Creates a form in the format of some coders.
  public init(for itemType: Item.Type = Item.self, contentType: UTType, encoder: Encoder, decoder: Decoder) {
    let data: DataRepresentation<Item> = DataRepresentation(
      contentType: contentType, exporting: { try encoder.encode($0) },
      importing: { try decoder.decode(Item.self, from: $0) })
    _forms = data._forms
  }
}

extension CodableRepresentation: TransferRepresentation {}
