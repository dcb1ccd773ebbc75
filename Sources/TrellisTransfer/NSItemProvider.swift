import Foundation
import TrellisCore
import UniformTypeIdentifiers

/// Which apps may see a form of an item.
public typealias NSItemProviderRepresentationVisibility = TransferRepresentationVisibility

/// One item that is dragged or copied, in one or more types.
///
/// A completion handler is called before the request returns, unless the item's own code answers later.
public final class NSItemProvider: @unchecked Sendable {
  struct Offer {
    let type: UTType
    var isPrivate: Bool = false
    let load: (@escaping Reply<TransferredData>) -> Void
  }

  /// A name for the item as a file.
  public var suggestedName: String? = nil
  /// They are added before the provider is handed over, which makes it safe to share.
  var offers: [Offer] = []

  /// Creates a provider of nothing, for forms to be registered or for a drag whose delegates know the item themselves.
  public init() {}

  /// Creates a provider of a value, in each form that it can be exported in.
  public convenience init<Item: Transferable>(_ item: Item) {
    self.init()
    register(item)
  }

  /// Creates a provider of a file and of its URL, or `nil` for no URL.
  public convenience init?(contentsOf fileURL: URL?) {
    guard let fileURL else { return nil }
    self.init(fileURL)
    if fileURL.isFileURL, !fileURL.hasDirectoryPath { register(file: fileURL, as: nil) }
  }

  package convenience init(_ data: Data, as type: UTType) {
    self.init()
    register(data, as: type)
  }

  /// The types on offer, best first.
  public var registeredContentTypes: [UTType] { offers.map(\.type) }
  /// The identifiers of the types on offer, best first.
  public var registeredTypeIdentifiers: [String] { offers.map(\.type.identifier) }

  /// Returns the types on offer that are of a kind.
  public func registeredContentTypes(conformingTo contentType: UTType) -> [UTType] {
    registeredContentTypes.filter { $0.conforms(to: contentType) }
  }

  /// Returns whether the item comes in a type, or in a kind of it.
  public func hasItemConformingToTypeIdentifier(_ typeIdentifier: String) -> Bool {
    offer(UTType(importedAs: typeIdentifier)) != nil
  }

  /// One that offers nothing is welcome anywhere, since only the app knows what it stands for.
  package func suits(_ types: [UTType]) -> Bool { offers.isEmpty || types.contains { offer($0) != nil } }

  package func canLoad<Item: Transferable>(_ type: Item.Type) -> Bool { form(for: type) != nil }

  package func load<Item: Transferable>(_ type: Item.Type, reply: @escaping Reply<Item>) {
    guard let form: _TransferForm<Item> = form(for: type), let decode = form.decode else {
      return reply(.failure(missing("\(type)")))
    }
    Conversion<UTType?, TransferredData>(run: load).then(decode).run(form.type, reply)
  }

  /// Loads the best type that other apps may see.
  package func loadShared(reply: @escaping Reply<TransferredData>) {
    guard let offer: Offer = offers.first(where: { !$0.isPrivate }) else {
      return reply(.failure(missing("data that may be shared")))
    }
    offer.load(reply)
  }

  /// With `nil`, it loads the best type.
  package func load(_ type: UTType?, reply: @escaping Reply<TransferredData>) {
    guard let offer: Offer = type == nil ? offers.first : type.flatMap(offer) else {
      return reply(.failure(missing(type?.identifier ?? "data")))
    }
    offer.load { [suggestedName] result in
      reply(result.map { TransferredData(data: $0.data, type: $0.type, name: suggestedName ?? $0.name) })
    }
  }

  private func form<Item: Transferable>(for type: Item.Type) -> _TransferForm<Item>? {
    Item.transferForms.first { $0.decode != nil && offer($0.type) != nil }
  }

  /// A file's URL is data too, but whoever asks for data wants what is in the file.
  private func offer(_ type: UTType) -> Offer? {
    let fitting: [Offer] = offers.filter { $0.type.conforms(to: type) }
    return fitting.first { type.conforms(to: .url) || !$0.type.conforms(to: .url) } ?? fitting.first
  }

  private func missing(_ wanted: String) -> TransferError {
    TransferError("The item cannot be had as \(wanted). Its types are \(registeredTypeIdentifiers).")
  }
}

extension [NSItemProvider] {
  /// Reads the items that can be had as a type, and calls back on the main actor with them all or with the first error.
  @MainActor
  package func load<Item: Transferable>(
    _ type: Item.Type, then finish: @escaping @MainActor (Result<[Item], any Error>) -> Void
  ) {
    gather(filter { $0.canLoad(type) }.map { provider in { provider.load(type, reply: $0) } }) { results in
      finish(Result { try results.map { try $0.get() } })
    }
  }
}
