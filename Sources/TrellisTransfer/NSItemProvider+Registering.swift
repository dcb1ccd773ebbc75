import Foundation
import TrellisCore
import UniformTypeIdentifiers

/// How a file is handed over. The receiver always gets a copy here.
public struct NSItemProviderFileOptions: OptionSet, Sendable {
  public static let openInPlace: NSItemProviderFileOptions = NSItemProviderFileOptions(rawValue: 1)

  public let rawValue: Int

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }
}

extension NSItemProvider {
  /// Adds the forms that a value can be exported in.
  public func register<Item: Transferable>(_ item: Item) {
    if let url = item as? URL, url.isFileURL { register(Data(url.absoluteString.utf8), as: .fileURL) }
    suggestedName = suggestedName ?? item.suggestedFilename
    for form: _TransferForm<Item> in item.exportForms {
      offers.append(Offer(type: form.type, isPrivate: form.isPrivate) { form.encode?.run(item, $0) })
    }
  }

  /// Adds a type, whose data `loadHandler` supplies when it is asked for.
  public func registerDataRepresentation(
    for contentType: UTType, visibility: NSItemProviderRepresentationVisibility = .all,
    loadHandler: @escaping (@escaping @Sendable (Data?, (any Error)?) -> Void) -> Progress?
  ) {
    let offer: Offer = Offer(type: contentType, isPrivate: visibility != .all) { reply in
      let reply: Handover<Reply<TransferredData>> = Handover(reply)
      _ = loadHandler { data, error in
        reply.value(Result(data, error).map { TransferredData(data: $0, type: contentType) })
      }
    }
    offers.append(offer)
  }

  /// Adds the type with an identifier, whose data `loadHandler` supplies when it is asked for.
  public func registerDataRepresentation(
    forTypeIdentifier typeIdentifier: String, visibility: NSItemProviderRepresentationVisibility,
    loadHandler: @escaping (@escaping @Sendable (Data?, (any Error)?) -> Void) -> Progress?
  ) {
    registerDataRepresentation(
      for: UTType(importedAs: typeIdentifier), visibility: visibility, loadHandler: loadHandler)
  }

  /// Adds a type, for which `loadHandler` supplies a file when it is asked for.
  public func registerFileRepresentation(
    for contentType: UTType, visibility: NSItemProviderRepresentationVisibility = .all, openInPlace: Bool = false,
    loadHandler: @escaping (@escaping @Sendable (URL?, Bool, (any Error)?) -> Void) -> Progress?
  ) {
    let offer: Offer = Offer(type: contentType, isPrivate: visibility != .all) { reply in
      let reply: Handover<Reply<TransferredData>> = Handover(reply)
      _ = loadHandler { file, _, error in
        reply.value(Result { try TransferredData(contentsOf: Result(file, error).get(), type: contentType) })
      }
    }
    offers.append(offer)
  }

  /// Adds the type with an identifier, for which `loadHandler` supplies a file when it is asked for.
  public func registerFileRepresentation(
    forTypeIdentifier typeIdentifier: String, fileOptions: NSItemProviderFileOptions = [],
    visibility: NSItemProviderRepresentationVisibility,
    loadHandler: @escaping (@escaping @Sendable (URL?, Bool, (any Error)?) -> Void) -> Progress?
  ) {
    registerFileRepresentation(
      for: UTType(importedAs: typeIdentifier), visibility: visibility, loadHandler: loadHandler)
  }

  func register(_ data: Data, as type: UTType) {
    offers.append(Offer(type: type) { $0(.success(TransferredData(data: data, type: type))) })
  }

  /// With no type, the file's name tells.
  func register(file: URL, as type: UTType?) {
    let type: UTType = type ?? UTType(filenameExtension: file.pathExtension) ?? .data
    offers.append(Offer(type: type) { $0(Result { try TransferredData(contentsOf: file, type: type) }) })
  }
}

extension Result where Failure == any Error {
  /// From the two arguments of a completion handler.
  fileprivate init(_ value: Success?, _ error: (any Error)?) {
    self = value.map { .success($0) } ?? .failure(error ?? TransferError("The item's handler gave nothing."))
  }
}
