import Foundation
import UniformTypeIdentifiers

/// What a drag carries: one item, in one or more types. Its completion handlers are called before it returns.
public final class NSItemProvider {
  private typealias Offer = (type: UTType, load: () throws -> Data)

  private var offers: [Offer] = []

  /// Creates a provider of nothing, for a drag whose delegates keep track of the item themselves.
  public init() {}

  /// Creates a provider of a value, in each form that it can be dragged in.
  public init<Item: Transferable>(_ item: Item) {
    register(item)
  }

  /// Creates a provider of a string or a URL.
  public convenience init(object: any NSItemProviderWriting) {
    self.init()
    object._register(with: self)
  }

  /// Creates a provider of a file's URL, or `nil` for no URL.
  public convenience init?(contentsOf fileURL: URL?) {
    guard let fileURL else { return nil }
    self.init(object: fileURL)
  }

  /// Creates a provider of a string, a URL or data, under a type of the caller's choice.
  public convenience init(item: (any NSItemProviderWriting)?, typeIdentifier: String?) {
    self.init()
    item?._register(with: self)
    if let typeIdentifier, let offer: Offer = offers.last {
      offers = [(UTType(importedAs: typeIdentifier), offer.load)]
    }
  }

  /// Adds the forms that a value can be dragged in.
  public func register<Item: Transferable>(_ item: Item) {
    if let url = item as? URL, url.isFileURL { offers.append((.fileURL, { Data(url.absoluteString.utf8) })) }
    offers += Item.transferForms.compactMap { form in
      form.encode.map { encode in (form.type, { try encode(item) }) }
    }
  }

  /// The types on offer, best first.
  public var registeredTypeIdentifiers: [String] { offers.map(\.type.identifier) }

  /// Returns whether the item comes in a type, or in a kind of it.
  public func hasItemConformingToTypeIdentifier(_ typeIdentifier: String) -> Bool {
    offer(UTType(importedAs: typeIdentifier)) != nil
  }

  /// Returns whether the item can be had as an object of a class.
  public func canLoadObject(ofClass type: any NSItemProviderReading.Type) -> Bool { type._isOffered(by: self) }

  /// Returns whether the item can be had as a string or a URL.
  public func canLoadObject<Value: _ObjectiveCBridgeable>(ofClass type: Value.Type) -> Bool
  where Value._ObjectiveCType: NSItemProviderReading {
    Value._ObjectiveCType._isOffered(by: self)
  }

  /// Gives the item as an object of a class.
  @discardableResult
  public func loadObject(
    ofClass type: any NSItemProviderReading.Type,
    completionHandler: @escaping ((any NSItemProviderReading)?, (any Error)?) -> Void
  ) -> Progress {
    Self.finish({ try type._load(from: self) }, completionHandler)
  }

  /// Gives the item as a string or a URL.
  @discardableResult
  public func loadObject<Value: _ObjectiveCBridgeable>(
    ofClass type: Value.Type, completionHandler: @escaping (Value?, (any Error)?) -> Void
  ) -> Progress where Value._ObjectiveCType: NSItemProviderReading {
    Self.finish(
      {
        try Value._unconditionallyBridgeFromObjectiveC(
          Value._ObjectiveCType._load(from: self) as? Value._ObjectiveCType)
      }, completionHandler)
  }

  /// Gives the item as data of a type.
  @discardableResult
  public func loadDataRepresentation(
    forTypeIdentifier typeIdentifier: String, completionHandler: @escaping (Data?, (any Error)?) -> Void
  ) -> Progress {
    Self.finish({ try data(UTType(importedAs: typeIdentifier)) }, completionHandler)
  }

  /// Gives the item as `Data` of a type.
  public func loadItem(
    forTypeIdentifier typeIdentifier: String, options: [AnyHashable: Any]? = nil,
    completionHandler: @escaping (Any?, (any Error)?) -> Void
  ) {
    loadDataRepresentation(forTypeIdentifier: typeIdentifier) { completionHandler($0, $1) }
  }

  /// Gives the item as a transferable value.
  @discardableResult
  public func loadTransferable<Item: Transferable>(
    type: Item.Type, completionHandler: @escaping (Result<Item, any Error>) -> Void
  ) -> Progress {
    completionHandler(Result { try load(type) })
    return Self.finished
  }

  /// One that offers nothing is welcome anywhere, since only the app knows what it stands for.
  func suits(_ types: [UTType]) -> Bool { offers.isEmpty || types.contains { offer($0) != nil } }

  func canLoad<Item: Transferable>(_ type: Item.Type) -> Bool { form(for: type) != nil }

  func load<Item: Transferable>(_ type: Item.Type) throws -> Item {
    guard let form = form(for: type), let decode = form.decode else { throw missing("\(type)") }
    return try decode(data(form.type))
  }

  private func form<Item: Transferable>(for type: Item.Type) -> _TransferForm<Item>? {
    Item.transferForms.first { $0.decode != nil && offer($0.type) != nil }
  }

  private func offer(_ type: UTType) -> Offer? { offers.first { $0.type.conforms(to: type) } }

  func data(_ type: UTType) throws -> Data {
    guard let offer: Offer = offer(type) else { throw missing(type.identifier) }
    return try offer.load()
  }

  private func missing(_ wanted: String) -> TransferError {
    TransferError(description: "The item cannot be had as \(wanted). Its types are \(registeredTypeIdentifiers).")
  }

  private static var finished: Progress {
    let progress: Progress = Progress(totalUnitCount: 1)
    progress.completedUnitCount = 1
    return progress
  }

  private static func finish<Value>(_ load: () throws -> Value, _ handler: (Value?, (any Error)?) -> Void) -> Progress {
    do { try handler(load(), nil) } catch { handler(nil, error) }
    return finished
  }
}
