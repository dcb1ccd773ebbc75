import Foundation
import TrellisCore
import UniformTypeIdentifiers

/// A value that can be dragged from one view and dropped on another.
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
}

/// One or more forms that a value can take while it is dragged.
public protocol TransferRepresentation<Item> {
  associatedtype Item

  var _forms: [_TransferForm<Item>] { get }
}

/// How to turn a value into data of one type, and back.
public struct _TransferForm<Item> {
  let type: UTType
  let encode: ((Item) throws -> Data)?
  let decode: ((Data) throws -> Item)?
}

/// Makes one representation from the statements of a closure.
@resultBuilder
public struct TransferRepresentationBuilder<Item> {
  /// Several representations, best first.
  public struct Forms: TransferRepresentation {
    public let _forms: [_TransferForm<Item>]
  }

  public static func buildExpression<Part: TransferRepresentation>(_ part: Part) -> Forms where Part.Item == Item {
    Forms(_forms: part._forms)
  }

  public static func buildBlock(_ parts: Forms...) -> Forms { Forms(_forms: parts.flatMap(\._forms)) }
}

/// A value as data that closures make and read.
public struct DataRepresentation<Item>: TransferRepresentation {
  public let _forms: [_TransferForm<Item>]

  /// Creates a form that can be dragged and dropped.
  public init(
    contentType: UTType, exporting: @escaping (Item) throws -> Data, importing: @escaping (Data) throws -> Item
  ) {
    _forms = [_TransferForm(type: contentType, encode: exporting, decode: importing)]
  }

  /// Creates a form that a dragged value offers.
  public init(exportedContentType: UTType, exporting: @escaping (Item) throws -> Data) {
    _forms = [_TransferForm(type: exportedContentType, encode: exporting, decode: nil)]
  }

  /// Creates a form from which a dropped value can be made.
  public init(importedContentType: UTType, importing: @escaping (Data) throws -> Item) {
    _forms = [_TransferForm(type: importedContentType, encode: nil, decode: importing)]
  }
}

/// A value as JSON.
public struct CodableRepresentation<Item: Codable>: TransferRepresentation {
  public let _forms: [_TransferForm<Item>]

  /// Creates a form that can be dragged and dropped.
  public init(for itemType: Item.Type = Item.self, contentType: UTType) {
    _forms = [
      _TransferForm(
        type: contentType, encode: { try JSONEncoder().encode($0) },
        decode: { try JSONDecoder().decode(Item.self, from: $0) })
    ]
  }
}

/// A value as another one that is transferable.
public struct ProxyRepresentation<Item, Proxy: Transferable>: TransferRepresentation {
  public let _forms: [_TransferForm<Item>]

  /// Creates a form that can be dragged and dropped.
  public init(exporting: @escaping (Item) throws -> Proxy, importing: @escaping (Proxy) throws -> Item) {
    self.init(to: exporting, from: importing)
  }

  /// Creates a form that a dragged value offers.
  public init(exporting: @escaping (Item) throws -> Proxy) {
    self.init(to: exporting, from: nil)
  }

  /// Creates a form from which a dropped value can be made.
  @_disfavoredOverload
  public init(importing: @escaping (Proxy) throws -> Item) {
    self.init(to: nil, from: importing)
  }

  private init(to export: ((Item) throws -> Proxy)?, from make: ((Proxy) throws -> Item)?) {
    _forms = Proxy.transferForms.map { form in
      _TransferForm(
        type: form.type,
        encode: form.encode.flatMap { encode in export.map { export in { try encode(export($0)) } } },
        decode: form.decode.flatMap { decode in make.map { make in { try make(decode($0)) } } })
    }
  }
}

extension String: Transferable {
  public static var transferRepresentation: some TransferRepresentation<String> {
    DataRepresentation<String>(contentType: .utf8PlainText, exporting: { Data($0.utf8) }, importing: String.init(text:))
    DataRepresentation<String>(importedContentType: .plainText, importing: String.init(text:))
  }

  fileprivate init(text data: Data) throws {
    guard let text = String(validating: data, as: UTF8.self) else {
      throw TransferError(description: "The text is not UTF-8.")
    }
    self = text
  }
}

extension URL: Transferable {
  public static var transferRepresentation: some TransferRepresentation<URL> {
    DataRepresentation<URL>(contentType: .url, exporting: { Data($0.absoluteString.utf8) }, importing: URL.init(text:))
  }

  fileprivate init(text data: Data) throws {
    guard let url = try URL(string: String(text: data)) else { throw TransferError(description: "It is not a URL.") }
    self = url
  }
}

extension Data: Transferable {
  public static var transferRepresentation: some TransferRepresentation<Data> {
    DataRepresentation<Data>(contentType: .data, exporting: { $0 }, importing: { $0 })
  }
}

extension Color: Transferable {
  /// A colour that follows the scheme goes as it is in the light one.
  public static var transferRepresentation: some TransferRepresentation<Color> {
    DataRepresentation<Color>(
      contentType: UTType(exportedAs: "org.trellis.color"),
      exporting: { try JSONEncoder().encode($0.resolve(in: EnvironmentValues())) },
      importing: { Color(try JSONDecoder().decode(Color.Resolved.self, from: $0)) })
  }
}

struct TransferError: Error, CustomStringConvertible {
  let description: String
}
