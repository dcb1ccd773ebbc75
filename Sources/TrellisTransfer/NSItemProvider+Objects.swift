import Foundation
import TrellisCore
import UniformTypeIdentifiers

/// A string, a URL or data, which an `NSItemProvider` can carry.
public protocol NSItemProviderWriting {
  func _register(with provider: NSItemProvider)
}

/// A string, a URL or an image, which an `NSItemProvider` can give.
public protocol NSItemProviderReading {
  static func _isOffered(by provider: NSItemProvider) -> Bool
  static func _load(from provider: NSItemProvider) throws -> any NSItemProviderReading
}

extension NSItemProviderWriting where Self: Transferable {
  public func _register(with provider: NSItemProvider) { provider.register(self) }
}

extension Data: NSItemProviderWriting {}
extension String: NSItemProviderWriting {}
extension URL: NSItemProviderWriting {}

extension NSData: NSItemProviderWriting {
  public func _register(with provider: NSItemProvider) { provider.register(Data(referencing: self)) }
}

extension NSString: NSItemProviderWriting, NSItemProviderReading {
  public func _register(with provider: NSItemProvider) { provider.register(substring(from: 0)) }
  public static func _isOffered(by provider: NSItemProvider) -> Bool { provider.canLoad(String.self) }
  public static func _load(from provider: NSItemProvider) throws -> any NSItemProviderReading {
    NSString(string: try provider.load(String.self))
  }
}

extension NSURL: NSItemProviderWriting, NSItemProviderReading {
  public func _register(with provider: NSItemProvider) { absoluteURL.map(provider.register) }
  public static func _isOffered(by provider: NSItemProvider) -> Bool { provider.canLoad(URL.self) }
  public static func _load(from provider: NSItemProvider) throws -> any NSItemProviderReading {
    try provider.load(URL.self) as NSURL
  }
}

extension UIImage: NSItemProviderReading {
  public static func _isOffered(by provider: NSItemProvider) -> Bool {
    provider.hasItemConformingToTypeIdentifier(UTType.image.identifier)
  }

  public static func _load(from provider: NSItemProvider) throws -> any NSItemProviderReading {
    guard let image = UIImage(data: try provider.data(.image)) else {
      throw TransferError(description: "The image is in no known format.")
    }
    return image
  }
}
