import Foundation

/// What an item of the photo library is.
public enum PHAssetMediaType: Int, Sendable {
  case unknown, image, video, audio
}

/// An item of the photo library. No search finds one.
public final class PHAsset: NSObject, Sendable {
  public let localIdentifier: String = ""
  public let mediaType: PHAssetMediaType = .unknown
  public let pixelWidth: Int = 0
  public let pixelHeight: Int = 0
  public let duration: TimeInterval = 0
  public let creationDate: Date? = nil
  public let modificationDate: Date? = nil
  public let isFavorite: Bool = false

  public static func fetchAssets(with options: PHFetchOptions?) -> PHFetchResult<PHAsset> { PHFetchResult() }

  public static func fetchAssets(with mediaType: PHAssetMediaType, options: PHFetchOptions?) -> PHFetchResult<PHAsset> {
    PHFetchResult()
  }

  public static func fetchAssets(withLocalIdentifiers identifiers: [String], options: PHFetchOptions?) -> PHFetchResult<
    PHAsset
  > { PHFetchResult() }
}

/// Which items to look for, and in what order.
public final class PHFetchOptions: NSObject {
  public var predicate: NSPredicate? = nil
  public var sortDescriptors: [NSSortDescriptor]? = nil
  public var fetchLimit: Int = 0
  public var includeHiddenAssets: Bool = false
}

/// What a search of the photo library found, which is nothing.
public final class PHFetchResult<Object: AnyObject>: Sendable {
  public var count: Int { 0 }
  public var firstObject: Object? { nil }
  public var lastObject: Object? { nil }

  public init() {}

  public subscript(index: Int) -> Object { object(at: index) }

  public func object(at index: Int) -> Object { preconditionFailure("Index out of range.") }
  public func objects(at indexes: IndexSet) -> [Object] { indexes.map(object) }
  public func enumerateObjects(_ block: (Object, Int, UnsafeMutablePointer<ObjCBool>) -> Void) {}
}
