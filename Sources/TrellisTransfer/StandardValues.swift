import Foundation
import TrellisCore
import TrellisPlatform
import UniformTypeIdentifiers

extension String: Transferable {
  public static var transferRepresentation: some TransferRepresentation<String> {
    DataRepresentation<String>(contentType: .utf8PlainText, exporting: { Data($0.utf8) }, importing: String.init(text:))
    DataRepresentation<String>(importedContentType: .plainText, importing: String.init(text:))
  }

  init(text data: Data) throws {
    guard let text = String(validating: data, as: UTF8.self) else { throw TransferError("The text is not UTF-8.") }
    self = text
  }
}

extension AttributedString: Transferable {
  /// It goes as plain text.
  public static var transferRepresentation: some TransferRepresentation<AttributedString> {
    ProxyRepresentation<AttributedString, String>(
      exporting: { String($0.characters) }, importing: { AttributedString($0) })
  }
}

extension URL: Transferable {
  public static var transferRepresentation: some TransferRepresentation<URL> {
    DataRepresentation<URL>(contentType: .url, exporting: { Data($0.absoluteString.utf8) }, importing: URL.init(text:))
  }

  init(text data: Data) throws {
    guard let url = try URL(string: String(text: data)) else { throw TransferError("It is not a URL.") }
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

extension UIImage {
  /// Throws where `init?(data:)` fails.
  package static func reading(_ data: Data) throws -> UIImage {
    guard let image = UIImage(data: data) else { throw TransferError("The image is in no known format.") }
    return image
  }
}
