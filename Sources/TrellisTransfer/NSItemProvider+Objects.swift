import Foundation
import TrellisCore
import TrellisPlatform
import UniformTypeIdentifiers

/// An object that an `NSItemProvider` can carry.
public protocol NSItemProviderWriting {
  /// The types that it can be written as, best first.
  static var writableTypeIdentifiersForItemProvider: [String] { get }
  /// The types that this one can be written as. By default they are those of its class.
  var writableTypeIdentifiersForItemProvider: [String] { get }

  /// Supplies its data in one of those types.
  func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress?
}

extension NSItemProviderWriting {
  public var writableTypeIdentifiersForItemProvider: [String] { Self.writableTypeIdentifiersForItemProvider }
}

extension NSItemProviderWriting where Self: Transferable {
  public static var writableTypeIdentifiersForItemProvider: [String] { exportedContentTypes().map(\.identifier) }
  public var writableTypeIdentifiersForItemProvider: [String] { NSItemProvider(self).registeredTypeIdentifiers }

  public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    NSItemProvider(self).loadDataRepresentation(forTypeIdentifier: typeIdentifier, completionHandler: completionHandler)
  }
}

/// An object that an `NSItemProvider` can give.
public protocol NSItemProviderReading {
  /// The types that it can be made from, best first.
  static var readableTypeIdentifiersForItemProvider: [String] { get }

  /// Makes one from data in one of those types.
  static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self
}

extension NSItemProviderReading {
  fileprivate static func cast(_ object: AnyObject) throws -> Self {
    guard let object = object as? Self else { throw TransferError("The item cannot be had as \(Self.self).") }
    return object
  }
}

extension NSItemProvider {
  /// Creates a provider of an object, such as a string, a URL or an image.
  public convenience init(object: any NSItemProviderWriting) {
    self.init()
    registerObject(object, visibility: .all)
  }

  /// Creates a provider of a string, a URL or data, under a type of the caller's choice.
  public convenience init(item: (any NSItemProviderWriting)?, typeIdentifier: String?) {
    self.init()
    if let item { registerObject(item, visibility: .all) }
    if let typeIdentifier, let offer: Offer = offers.last {
      offers = [Offer(type: UTType(importedAs: typeIdentifier), load: offer.load)]
    }
  }

  /// Adds the types that an object can be written as.
  public func registerObject(_ object: any NSItemProviderWriting, visibility: NSItemProviderRepresentationVisibility) {
    for identifier: String in object.writableTypeIdentifiersForItemProvider {
      registerDataRepresentation(forTypeIdentifier: identifier, visibility: visibility) {
        object.loadData(withTypeIdentifier: identifier, forItemProviderCompletionHandler: $0)
      }
    }
  }

  /// Returns whether the item can be had as an object of a class.
  public func canLoadObject(ofClass type: any NSItemProviderReading.Type) -> Bool {
    type.readableTypeIdentifiersForItemProvider.contains(where: hasItemConformingToTypeIdentifier)
  }

  /// Returns whether the item can be had as a string or a URL.
  public func canLoadObject<Value: _ObjectiveCBridgeable>(ofClass type: Value.Type) -> Bool
  where Value._ObjectiveCType: NSItemProviderReading {
    canLoadObject(ofClass: Value._ObjectiveCType.self)
  }

  /// Gives the item as an object of a class.
  @discardableResult
  public func loadObject(
    ofClass type: any NSItemProviderReading.Type,
    completionHandler: @escaping ((any NSItemProviderReading)?, (any Error)?) -> Void
  ) -> Progress {
    let readable: [String] = type.readableTypeIdentifiersForItemProvider
    let identifier: String = readable.first(where: hasItemConformingToTypeIdentifier) ?? readable.first ?? "\(type)"
    return load(
      UTType(importedAs: identifier),
      converting: { try type.object(withItemProviderData: $0.data, typeIdentifier: identifier) },
      for: completionHandler)
  }

  /// Gives the item as a string or a URL.
  @discardableResult
  public func loadObject<Value: _ObjectiveCBridgeable>(
    ofClass type: Value.Type, completionHandler: @escaping (Value?, (any Error)?) -> Void
  ) -> Progress where Value._ObjectiveCType: NSItemProviderReading {
    loadObject(ofClass: Value._ObjectiveCType.self) { object, error in
      completionHandler((object as? Value._ObjectiveCType).map(Value._unconditionallyBridgeFromObjectiveC), error)
    }
  }
}

extension Data: NSItemProviderWriting {}
extension String: NSItemProviderWriting {}
extension URL: NSItemProviderWriting {}

extension NSData: NSItemProviderWriting {
  public static var writableTypeIdentifiersForItemProvider: [String] { [UTType.data.identifier] }

  public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    completionHandler(Data(referencing: self), nil)
    return nil
  }
}

extension NSString: NSItemProviderWriting {
  public static var writableTypeIdentifiersForItemProvider: [String] { [UTType.utf8PlainText.identifier] }

  public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    completionHandler(Data(substring(from: 0).utf8), nil)
    return nil
  }
}

extension NSURL: NSItemProviderWriting {
  public static var writableTypeIdentifiersForItemProvider: [String] { [UTType.url.identifier] }
  public var writableTypeIdentifiersForItemProvider: [String] {
    absoluteURL?.writableTypeIdentifiersForItemProvider ?? []
  }

  public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    completionHandler(Data(absoluteString.utf8), nil)
    return nil
  }
}

extension NSString: NSItemProviderReading {
  public static var readableTypeIdentifiersForItemProvider: [String] { [UTType.plainText.identifier] }

  public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self {
    try cast(NSString(string: String(text: data)))
  }
}

extension NSURL: NSItemProviderReading {
  public static var readableTypeIdentifiersForItemProvider: [String] { [UTType.url.identifier] }

  public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self {
    try cast(URL(text: data) as NSURL)
  }
}

extension UIImage: NSItemProviderReading {
  public static var readableTypeIdentifiersForItemProvider: [String] { [UTType.image.identifier] }

  public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self {
    try cast(reading(data))
  }
}
