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

  /// Returns whether the item can be had as a string or a URL.
  public func canLoadObject<Object: NSItemProviderReading>(ofClass type: Object.Type) -> Bool {
    canLoad(Object._Form.self)
  }

  /// Gives the item as a string or a URL.
  @discardableResult
  public func loadObject<Object: NSItemProviderReading>(
    ofClass type: Object.Type, completionHandler: @escaping (Object._Loaded?, (any Error)?) -> Void
  ) -> Progress {
    Self.finish({ try Object._loaded(from: load(Object._Form.self)) }, completionHandler)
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

  private func data(_ type: UTType) throws -> Data {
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

/// A string, a URL or data, which an `NSItemProvider` can carry.
public protocol NSItemProviderWriting {
  func _register(with provider: NSItemProvider)
}

/// A string or a URL, which an `NSItemProvider` can give.
public protocol NSItemProviderReading {
  associatedtype _Form: Transferable
  associatedtype _Loaded

  static func _loaded(from form: _Form) -> _Loaded
}

extension NSItemProviderWriting where Self: Transferable {
  public func _register(with provider: NSItemProvider) { provider.register(self) }
}

extension Data: NSItemProviderWriting {}

extension String: NSItemProviderWriting, NSItemProviderReading {
  public static func _loaded(from form: String) -> String { form }
}

extension URL: NSItemProviderWriting, NSItemProviderReading {
  public static func _loaded(from form: URL) -> URL { form }
}

extension NSData: NSItemProviderWriting {
  public func _register(with provider: NSItemProvider) { provider.register(Data(referencing: self)) }
}

extension NSString: NSItemProviderWriting, NSItemProviderReading {
  public func _register(with provider: NSItemProvider) { provider.register(substring(from: 0)) }
  // The caller casts it, as it would Apple's.
  public static func _loaded(from form: String) -> Any { NSString(string: form) }
}

extension NSURL: NSItemProviderWriting, NSItemProviderReading {
  public func _register(with provider: NSItemProvider) { absoluteURL.map(provider.register) }
  public static func _loaded(from form: URL) -> Any { form as NSURL }
}
